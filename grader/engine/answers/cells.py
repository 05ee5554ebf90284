"""A file of any kind as cells of Python text: scripts, notebooks and Colab's exports."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

import msgspec
from msgspec import Struct

from grader.core.files import decode
from grader.findings import LabelledError

MAX_CODE_KB = 500

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_RUNS_ITS_BODY = {"time", "timeit", "capture", "prun", "python", "python3"}
_WRITES_ITS_BODY = {"writefile", "file"}
_COLAB_COMMENTED_CELL = re.compile(
    r"(?<=^# Commented out IPython magic to ensure Python compatibility\.\n)# %%.*\n(?:#.*\n?)*",
    re.MULTILINE,
)


class Unreadable(LabelledError):
    """The file holds no code that can be read."""


@dataclass(frozen=True)
class Cell:
    file: str
    module: str
    text: str
    # Counted among all of a notebook's cells, from 1; None in a script.
    number: int | None = None
    first_line: int = 1


class _NotebookCell(Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    input: str | list[str] = ""


class _Worksheet(Struct):
    cells: list[_NotebookCell] = []


class _Notebook(_Worksheet):
    """Only the code is decoded: outputs are large, and Colab's metadata is not valid."""

    worksheets: list[_Worksheet] = []


def module_name(file: str) -> str:
    """`Gini (1).PY.txt` was saved as gini.py, and is imported by that name."""
    name = PurePosixPath(file).name.lower()
    return re.sub(r"(\s*\(\d+\)|-\d+)?(\.(py|ipynb|txt))+$", "", name)


def read_cells(file: str, data: bytes) -> list[Cell]:
    is_notebook = ".ipynb" in file.lower()[-10:]
    if not is_notebook and len(data) > 2 * MAX_CODE_KB * 1024:
        raise Unreadable("too_much_code", file=file, limit=MAX_CODE_KB)
    text = decode(data)
    if text is None or "\0" in text:
        raise Unreadable("not_text", file=file)
    if not text.strip():
        raise Unreadable("empty_file", file=file)
    # A notebook renamed to .py is still a notebook.
    if is_notebook or (text.lstrip().startswith("{") and '"cell_type"' in text):
        cells = _notebook_cells(file, text)
    else:
        cells = _script_cells(file, _lines(text))
    if sum(len(cell.text) for cell in cells) > MAX_CODE_KB * 1024:
        raise Unreadable("too_much_code", file=file, limit=MAX_CODE_KB)
    return [python for cell in cells if (python := _without_cell_magic(cell))]


def _lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _notebook_cells(file: str, text: str) -> list[Cell]:
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable("broken_notebook", file=file) from error
    cells = [cell for sheet in (notebook, *notebook.worksheets) for cell in sheet.cells]
    return [
        Cell(file, module_name(file), _lines("".join(cell.source or cell.input)), number)
        for number, cell in enumerate(cells, start=1)
        if cell.cell_type == "code"
    ]


def _script_cells(file: str, text: str) -> list[Cell]:
    """One cell, except that Colab's export comments out each `%%` cell whole."""
    cells, start, line = [], 0, 1
    for match in _COLAB_COMMENTED_CELL.finditer(text):
        before, body = text[start : match.start()], re.sub(r"(?m)^# ?", "", match[0])
        for piece in (before, body):
            cells.append(Cell(file, module_name(file), piece, first_line=line))
            line += piece.count("\n")
        start = match.end()
    return [*cells, Cell(file, module_name(file), text[start:], first_line=line)]


def _without_cell_magic(cell: Cell) -> Cell | None:
    """IPython would turn the body into a string, and so hide the functions in it."""
    magic = _CELL_MAGIC.match(cell.text)
    if magic is None:
        return cell
    name, words = magic[1], magic[2].split()
    if name in _WRITES_ITS_BODY and words:
        module = module_name(words[-1])
    elif name in _RUNS_ITS_BODY:
        module = cell.module
    else:
        return None
    line = cell.first_line + magic[0].count("\n")
    return Cell(cell.file, module, cell.text[magic.end() :], cell.number, line)
