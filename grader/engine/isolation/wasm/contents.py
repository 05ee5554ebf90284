"""The files that go into an image, by their paths there."""

from collections.abc import Iterable
from pathlib import Path

from grader.core.course import Course
from grader.core.files import Files, files_under
from grader.core.locations import PACKAGE
from grader.engine.isolation.packages import files_needed_by
from grader.engine.isolation.wasm.image import PACKAGES
from grader.findings import UserError

COURSE = "/course"
_COMPILED = (".so", ".pyd", ".dll", ".dylib")
_FOR_A_WORKER = ("*.py", "core/**/*.py", "engine/*.py", "engine/isolation/**/*.py", "verdicts/*.py")


def worker_files(course: Course, packages: tuple[str, ...]) -> Files:
    """The worker's code, what the exercises share in public, and the allowed packages."""
    code = sorted(path for pattern in _FOR_A_WORKER for path in PACKAGE.glob(pattern))
    files = {
        f"{PACKAGES}/{path.relative_to(PACKAGE.parent).as_posix()}": path.read_bytes()
        for path in code
    }
    for folder in sorted(course.public.glob("*/")):
        if folder.name not in (*course.ids, *course.orphans, "__pycache__"):
            files |= files_under(folder, f"{COURSE}/exercises/{folder.name}/")
    for path in sorted(course.public.glob("*.py")):
        files[f"{COURSE}/exercises/{path.name}"] = path.read_bytes()
    return files | allowed_packages(course, packages)


def allowed_packages(course: Course, packages: Iterable[str]) -> Files:
    """Only numpy comes compiled for WebAssembly. A package of plain Python runs as it is."""
    homes = {name: _without_numpy(files_needed_by((name,), course.root)) for name in packages}
    refused = [name for name, paths in homes.items() if any(map(_has_compiled_code, paths))]
    if refused:
        raise UserError("wasm.no_wheel", names=sorted(refused))
    return plain_python(path for paths in homes.values() for path in paths)


def plain_python(installed: Iterable[Path]) -> Files:
    files: Files = {}
    for path in installed:
        name = f"{PACKAGES}/{path.name}"
        files |= files_under(path, f"{name}/") if path.is_dir() else {name: path.read_bytes()}
    return {name: data for name, data in files.items() if not name.endswith(_COMPILED)}


def _without_numpy(paths: list[Path]) -> list[Path]:
    return [p for p in paths if p.name != "numpy" and not p.name.startswith(("numpy.", "numpy-"))]


def _has_compiled_code(path: Path) -> bool:
    return any(file.suffix in _COMPILED for file in (path, *path.rglob("*")))
