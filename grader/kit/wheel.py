"""The engine as a wheel, made from the installed package, with a given course as its data."""

import base64
import hashlib
import io
import re
import zipfile
from collections.abc import Collection
from importlib import metadata
from pathlib import Path

from grader.locations import PACKAGE, TEMPLATES

Files = dict[str, bytes]

_STUDENT_COMMANDS = {"__init__", "check", "watch", "hint", "figure", "list", "pack", "doctor"}
_INSTRUCTOR_ONLY = (
    *("batch/", "gradebook/", "insights/", "intake/", "outputs/", "repositories/"),
    *("authoring/", "kit/", "packs/record.py", "platforms/gradescope.py"),
    *("data/templates/kit/", "data/templates/scaffold/"),
)
_STUDENT_NEEDS = {
    *("charset-normalizer", "ipython", "jinja2", "msgspec", "numpy", "platformdirs", "psutil"),
    *("py-landlock", "pyseccomp", "pytest", "rich", "watchfiles"),
}


def files_under(folder: Path, prefix: str = "") -> Files:
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    named = {path.relative_to(folder).as_posix(): path for path in paths}
    return {
        prefix + name: path.read_bytes()
        for name, path in named.items()
        if "__pycache__" not in name and not path.name.startswith(".")
    }


def engine_files() -> Files:
    """The package with its templates and no course."""
    code = {n: data for n, data in files_under(PACKAGE).items() if not n.startswith("data/")}
    return code | files_under(TEMPLATES, "data/templates/")


def student_engine_files() -> Files:
    return {
        name: data
        for name, data in engine_files().items()
        if not name.startswith(_INSTRUCTOR_ONLY)
        and (not name.startswith("cli/commands/") or Path(name).stem in _STUDENT_COMMANDS)
    }


def requirements(extra_packages: Collection[str], for_students: bool) -> list[str]:
    """Ours as declared, and whatever else the course lets students import."""
    declared = [line for line in metadata.requires("grader") or () if "extra ==" not in line]
    named = {re.split(r"[^\w-]", line)[0]: line for line in declared}
    owners = metadata.packages_distributions() if set(extra_packages) - set(named) else {}
    extras = [owners.get(name, [name])[0] for name in extra_packages if name not in named]
    return [x for name, x in named.items() if name in _STUDENT_NEEDS or not for_students] + extras


def zipped(files: Files) -> bytes:
    """The same files give the same bytes, so that git sees no change where there is none."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def build_wheel(package: Files, needs: list[str], label: str) -> tuple[str, bytes]:
    """Its file name and content. The version follows the content, so pip sees every change."""
    digest = hashlib.sha256(repr((package, needs)).encode()).hexdigest()[:8]
    # An instructor who has tried a kit has that kit's version installed, label and all.
    version = f"{metadata.version('grader').partition('+')[0]}+{label}{digest}"
    info = f"grader-{version}.dist-info"
    headers = ["Metadata-Version: 2.1", "Name: grader", f"Version: {version}"]
    headers += ["Requires-Python: >=3.11", *(f"Requires-Dist: {need}" for need in needs)]
    files = {f"grader/{name}": data for name, data in package.items()} | {
        f"{info}/METADATA": "\n".join([*headers, ""]).encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": b"[console_scripts]\ngrader = grader.cli.main:program\n",
    }
    rows = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    return f"grader-{version}-py3-none-any.whl", zipped(files)


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
