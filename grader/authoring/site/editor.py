"""CodeMirror as its makers publish it. An import map takes the place of a bundler."""

from pathlib import Path

from grader.core.files import Files
from grader.core.progress import ProgressBar
from grader.core.settings_files import read_toml
from grader.engine.isolation.wasm.downloads import Pins, from_npm


def editor_files(progress: ProgressBar) -> tuple[Files, dict[str, str]]:
    """The files, and by each package's name the address of its module."""
    packages = read_toml(Path(__file__).with_name("pins.toml"), Pins).npm
    fetched = from_npm("codemirror", packages, progress)
    files, imports, licences = {}, {}, []
    for name, pin in packages.items():
        module = f"editor/{name.removeprefix('@').replace('/', '-')}.js"
        files[module] = (fetched / name / next(iter(pin.files))).read_bytes()
        imports[name] = f"./{module}"
        licences += [f"{name} {pin.version}".encode(), (fetched / name / "LICENSE").read_bytes()]
    return files | {"editor/LICENSES": b"\n\n".join(licences)}, imports
