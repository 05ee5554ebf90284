"""Fetches what pins.toml names, once, through pip and Deno. So the user's own mirrors hold."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from grader.core.files import digest
from grader.core.locations import cache_folder
from grader.core.progress import ProgressBar
from grader.core.settings_files import read_toml
from grader.core.templating import say
from grader.engine.isolation.wasm.folders import Fill, fill_once
from grader.findings import UserError

_DENO = "deno.exe" if os.name == "nt" else "deno"


class WheelPin(Struct, frozen=True):
    version: str
    hashes: tuple[str, ...]
    # pip's options for another platform than this one.
    target: tuple[str, ...] = ()


class NpmPin(Struct, frozen=True):
    version: str
    # By path in the package, its hash. No other file is kept.
    files: dict[str, str]


class Pins(Struct, frozen=True):
    wheels: dict[str, WheelPin] = {}
    npm: dict[str, NpmPin] = {}


class Runtime(Struct, frozen=True):
    deno: Path
    pyodide: Path
    # Unpacked.
    wheels: list[Path]


@cache
def pins() -> Pins:
    return read_toml(Path(__file__).with_name("pins.toml"), Pins)


def runtime(progress: ProgressBar) -> Runtime:
    wanted = pins()
    places = {name: _place(name, pin) for name, pin in wanted.wheels.items()}
    deno, pyodide = places["deno"] / "bin" / _DENO, _place("pyodide", wanted.npm)
    steps = {places[name]: partial(_fetch_wheel, name, pin) for name, pin in wanted.wheels.items()}
    _fetch_once(steps | {pyodide: partial(_fetch_from_npm, deno, wanted.npm)}, progress)
    return Runtime(deno, pyodide / "pyodide", [places["numpy"], places["msgspec"]])


def from_npm(name: str, packages: dict[str, NpmPin], progress: ProgressBar) -> Path:
    """A folder that holds one for each package."""
    place, deno = _place(name, packages), runtime(progress).deno
    _fetch_once({place: partial(_fetch_from_npm, deno, packages)}, progress)
    return place


def _place(name: str, pin: object) -> Path:
    try:
        return cache_folder("downloads") / f"{name}-{digest(repr(pin).encode())[:12]}"
    except OSError as error:
        raise UserError("cache_unwritable", path=str(error.filename)) from error


def _fetch_once(steps: dict[Path, Fill], progress: ProgressBar) -> None:
    missing = [place for place in steps if not place.is_dir()]
    if not missing:
        return
    with progress(say("wasm.downloading"), len(missing)) as advance:
        for place in missing:
            fill_once(place, steps[place])
            advance()


def _fetch_wheel(name: str, pin: WheelPin, work: Path, whole: Path) -> None:
    hashes = [f"--hash=sha256:{value}" for value in pin.hashes]
    (work / "wanted.txt").write_text(" ".join([f"{name}=={pin.version}", *hashes]))
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-input", "--no-deps"]
    options = ["--only-binary=:all:", "--require-hashes", "--requirement=wanted.txt", *pin.target]
    _run([name], [*pip, *options], work, {})
    [wheel] = work.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(whole)
    for scripts in whole.glob("*.data/scripts"):
        for script in scripts.rename(whole / "bin").iterdir():
            script.chmod(0o755)


def _fetch_from_npm(deno: Path, packages: dict[str, NpmPin], work: Path, whole: Path) -> None:
    versions = {name: pin.version for name, pin in packages.items()}
    (work / "package.json").write_text(json.dumps({"dependencies": versions}))
    # A campus proxy's certificate is in the system's store.
    settings = {"DENO_DIR": str(work / "deno"), "DENO_TLS_CA_STORE": "system,mozilla"}
    settings |= {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    _run(packages, [str(deno), "install", "--quiet", "--no-lock"], work, settings)
    for name, pin in packages.items():
        for file, due in pin.files.items():
            fetched, kept = work / "node_modules" / name / file, whole / name / file
            if not fetched.is_file() or hashlib.sha256(fetched.read_bytes()).hexdigest() != due:
                raise UserError("wasm.wrong_hash", file=f"{name}/{file}")
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(fetched, kept)


def _run(names: Iterable[str], command: list[str], work: Path, settings: dict[str, str]) -> None:
    done = subprocess.run(
        command,
        cwd=work,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        lines = done.stderr.strip().splitlines()[-6:] or [f"exit code {done.returncode}"]
        raise UserError("wasm.cannot_download", name=next(iter(names)), lines=lines)
