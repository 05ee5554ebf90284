"""What a running notebook can tell of itself: the cells that were run, and its saved file."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from grader.core.submission import Submission
from grader.engine.reading import MAX_CODE_KB
from grader.findings import UserError

# The name under which the cells that have been run are handed to the grader.
HISTORY = "In.ipynb"
COLAB_FILE = "notebook.ipynb"


def shell() -> Any:
    """IPython's, or None outside it."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def names_of(function: object) -> list[str]:
    """The notebook's variables that hold this function."""
    names = shell().user_ns if shell() else {}
    return [name for name, value in names.items() if value is function and name[0] != "_"]


def work_holding(function: Callable[..., Any], name: str) -> tuple[Submission, str]:
    """The code that made this function, and the file at whose end `name` holds it."""
    variables = names_of(function)
    if variables:
        alias = [] if name in variables else [f"{name} = {variables[0]}"]
        return _history(alias), HISTORY
    # A class has no code of its own, but its methods do.
    own = function.__init__ if isinstance(function, type) else function  # type: ignore[misc]
    path = Path(getattr(own, "__globals__", {}).get("__file__") or _file_of(own))
    if not path.is_file():
        raise UserError("check.no_source")
    files = _own_files(path.parent) | {path.name: path.read_bytes()}
    return Submission("script", files), path.name


def saved_work() -> tuple[Submission, str] | None:
    """The notebook as it would be handed in, and its name, if its file can be found."""
    notebook = _from_colab() or _from_disk()
    if notebook is None:
        return None
    return Submission("notebook", _own_files(Path()) | dict([notebook])), notebook[0]


def cells_so_far() -> Submission:
    return _history([])


def variable(name: str) -> object:
    return shell().user_ns.get(name) if shell() else None


def _file_of(function: object) -> str:
    return getattr(getattr(function, "__code__", None), "co_filename", "")


def _cells_run() -> list[str]:
    cells: list[str] = shell().history_manager.input_hist_raw[1:]
    return cells


def _history(more: list[str]) -> Submission:
    cells, seen, room = [], set(), MAX_CODE_KB * 1024
    # A long session is cut to the limit on code: old repeats go first, then old large cells.
    for text in reversed(_cells_run() + more):
        is_dropped = len(text) > room // 4 or (text in seen and room < MAX_CODE_KB * 1024 * 0.8)
        cells.append({"cell_type": "code", "source": "" if is_dropped else text})
        room -= 0 if is_dropped else len(text)
        seen.add(text)
    notebook = msgspec.json.encode({"cells": cells[::-1]})
    return Submission("notebook", _own_files(Path()) | {HISTORY: notebook})


def _own_files(folder: Path) -> dict[str, bytes]:
    """The scripts in that folder, and the student's own modules that were imported from others."""
    paths = {path.name: path for path in folder.glob("*.py")}
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if hasattr(module, "__dict__") else None
        if isinstance(file, str) and file.endswith(".py") and not _is_library(name, file):
            depth = name.count(".") + (2 if file.endswith("__init__.py") else 1)
            paths.setdefault("/".join(Path(file).parts[-depth:]), Path(file))
    return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}


def _is_library(name: str, file: str) -> bool:
    is_installed = "-packages" in file or file.startswith((sys.prefix, sys.base_prefix))
    return is_installed or name.partition(".")[0] in ("grader", "exercises", "solutions")


def _from_colab() -> tuple[str, bytes] | None:
    colab = sys.modules.get("google.colab")
    try:
        reply = colab._message.blocking_request("get_ipynb", timeout_sec=20) if colab else None
        return (COLAB_FILE, msgspec.json.encode(reply["ipynb"])) if reply else None
    # Colab does not document this request.
    except Exception:
        return None


def _from_disk() -> tuple[str, bytes] | None:
    # VS Code's word for it, and Jupyter's. Neither follows a rename or Save As.
    told = Path(str(variable("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")))
    paths = {path for path in (told, Path(told.name), *Path().glob("*.ipynb")) if path.is_file()}
    for path in sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True):
        data = path.read_bytes()
        if path.name == told.name or _starts_with_a_cell_that_was_run(data):
            return path.name, data
    return None


def _starts_with_a_cell_that_was_run(notebook: bytes) -> bool:
    try:
        cells = msgspec.json.decode(notebook)["cells"]
        first = next("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    except (msgspec.DecodeError, LookupError, TypeError, StopIteration):
        return False
    return first.strip() in map(str.strip, _cells_run())
