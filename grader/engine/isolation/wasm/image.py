"""An image: Pyodide, some files, and a snapshot of Python's memory once it has imported them.

From a snapshot Python starts with numpy in a tenth of the time. An image holds no secret.
"""

import contextlib
import json
import os
import shutil
import subprocess
from itertools import accumulate, pairwise
from pathlib import Path, PurePosixPath

from grader.core.files import Files, files_under
from grader.core.locations import cache_folder
from grader.core.progress import ProgressBar
from grader.core.templating import say
from grader.engine.isolation.wasm.downloads import Runtime, pins
from grader.engine.isolation.wasm.folders import fill_once, version_of
from grader.findings import UserError

PACKAGES = "/packages"
_SCRIPTS = ("boot.js", "sandbox.js", "snapshot.js")
# Each takes 80 MB, and a new version of the engine or of a toolkit makes a new one.
_IMAGES_KEPT = 6
_NOT_FOR_ANSWERS = ("/tests/", "_tests.", "/_pyinstaller/", "/_simd.")


def deno_command(runtime: Runtime, *options: str) -> list[str]:
    """Nothing but what `options` allow. By default, Deno imports modules from a few hosts."""
    closed = ["--no-prompt", "--no-config", "--no-lock", "--no-npm", "--no-remote", "--deny-import"]
    return [str(runtime.deno), "run", "--quiet", "--no-code-cache", *closed, *options]


def deno_environment(folder: Path) -> dict[str, str]:
    """Deno keeps caches and web storage without asking. Under a file, it can keep none."""
    nowhere = str(folder / "index.json" / "nowhere")
    names = ("DENO_DIR", "TMPDIR", "TMP", "TEMP")
    passed_on = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    switches = dict.fromkeys(("DENO_NO_UPDATE_CHECK", "DENO_NO_PACKAGE_JSON", "NO_COLOR"), "1")
    return dict.fromkeys(names, nowhere) | {"HOME": str(folder)} | switches | passed_on


def image(runtime: Runtime, files: Files, preparation: str, progress: ProgressBar) -> Path:
    """Its folder. `files` are by their paths inside Pyodide, and `preparation` is Python."""
    scripts = {name: Path(__file__).with_name(name).read_bytes() for name in _SCRIPTS}
    parts = {**scripts, **files, "image.py": Path(__file__).read_bytes()}
    images = cache_folder("images")
    folder = images / version_of(parts, pins(), preparation)[:16]

    def fill(work: Path, whole: Path) -> None:
        _forget_old_images(images, work)
        contents = scripts | _pyodide(runtime) | _packed(_numpy(runtime) | files)
        _build(runtime, contents, preparation, whole)

    if not folder.is_dir():
        with progress(say("wasm.preparing"), 1):
            fill_once(folder, fill)
    with contextlib.suppress(OSError):
        os.utime(folder)
    return folder


def _pyodide(runtime: Runtime) -> Files:
    """Some web hosts do not serve `.mjs` as a script, and a check would open a kit's `.zip`."""
    files = files_under(runtime.pyodide)
    return {name.replace(".mjs", ".js").replace(".zip", ".bin"): files[name] for name in files}


def _numpy(runtime: Runtime) -> Files:
    """With msgspec."""
    files: Files = {}
    for wheel in runtime.wheels:
        files |= files_under(wheel, f"{PACKAGES}/")
    return {
        name: data
        for name, data in files.items()
        if (name.endswith((".py", ".so")) or "/licenses/" in name)
        and not any(part in name for part in _NOT_FOR_ANSWERS)
    }


def _packed(files: Files) -> Files:
    spans = pairwise(accumulate(map(len, files.values()), initial=0))
    index = {
        "environment": {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"},
        "folders": sorted({str(PurePosixPath(name).parent) for name in files}),
        "files": dict(zip(files, spans)),
        "libraries": [name for name in files if name.endswith(".so")],
    }
    return {"index.json": json.dumps(index).encode(), "files.bin": b"".join(files.values())}


def _build(runtime: Runtime, contents: Files, preparation: str, folder: Path) -> None:
    folder.mkdir()
    for name, data in (contents | {"preparation.py": preparation.encode()}).items():
        (folder / name).write_bytes(data)
    done = subprocess.run(
        deno_command(runtime, "--allow-read=.", "--allow-write=.", "snapshot.js"),
        cwd=folder,
        env=deno_environment(folder),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        told = [line[:200] for line in done.stderr.splitlines() if not line.startswith("    at ")]
        lines = [line for line in told if line][-8:] or [f"exit code {done.returncode}"]
        raise UserError("wasm.cannot_start", lines=lines)


def _forget_old_images(images: Path, work: Path) -> None:
    earlier = set(images.glob("*/")) - {work}
    last_used_first = sorted(earlier, key=lambda folder: -folder.stat().st_mtime)
    for folder in last_used_first[_IMAGES_KEPT:]:
        # In one step, since a part of an image would be taken for a whole one.
        with contextlib.suppress(OSError):
            shutil.rmtree(folder.rename(folder.with_suffix(".old")))
