"""A file of any kind as cells of Python text: scripts, notebooks, and their `.py` exports."""

import ast
import posixpath
import re
import warnings
from dataclasses import dataclass, replace

import msgspec
from msgspec import Struct

from grader.engine.reading import MAX_CODE_KB
from grader.findings import LabelledError

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
# The others, such as %%timeit and %%bash, define nothing in the notebook.
_RUNS_ITS_BODY = {"time", "capture", "prun"}
_WRITES_ITS_BODY = {"writefile", "file"}

_COLAB_REMARK = "# Commented out IPython magic to ensure Python compatibility.\n"
_COLAB_LINE_MAGIC = re.compile(r"(?m)^# (?=[ \t]*%[^%])")
_EXPORTED_CELL_MAGIC = re.compile(
    rf"(?<=^{re.escape(_COLAB_REMARK)})(?P<colab># %%.*\n(?:#.*\n?)*)"
    r"|^get_ipython\(\)\.run_cell_magic(?P<jupyter>\(.*\))$",
    re.MULTILINE,
)


class Unreadable(LabelledError):
    """The file holds no code that can be read."""


@dataclass(frozen=True)
class Cell:
    file: str
    # The file whose code this is: another one than `file` for a %%writefile cell.
    path: str
    text: str
    # Counted among all of a notebook's cells, from 1; None in a script.
    number: int | None = None
    first_line: int = 1
    # Jupyter's export folds the whole of a %% cell into one line of the file.
    is_folded: bool = False


class _NotebookCell(Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    input: str | list[str] = ""


class _Worksheet(Struct):
    cells: list[_NotebookCell] = []


class _Notebook(_Worksheet):
    """Only the code is decoded: outputs are large, and Colab's metadata is not valid."""

    worksheets: list[_Worksheet] = []


def read_cells(file: str, text: str) -> list[Cell]:
    if "\0" in text:
        raise Unreadable("not_text", file=file)
    if not text.strip():
        raise Unreadable("empty_file", file=file)
    if _is_a_notebook(file, text):
        cells = [cell for kind, cell in _notebook_cells(file, text) if kind == "code"]
    else:
        cells = _script_cells(file, _lines(text))
    if sum(len(cell.text) for cell in cells) > MAX_CODE_KB * 1024:
        raise Unreadable("too_much_code", file=file, limit=MAX_CODE_KB)
    return [cell for cell in map(_without_cell_magic, cells) if cell]


def cells_of_any_kind(file: str, text: str) -> list[tuple[str, str]]:
    """Each one's kind and text: a notebook's text cells too, and a script as one of code."""
    if not _is_a_notebook(file, text):
        return [("code", text)]
    return [(kind, cell.text) for kind, cell in _notebook_cells(file, text)]


def _is_a_notebook(file: str, text: str) -> bool:
    """One that was renamed to .py is still a notebook."""
    is_json = text.lstrip().startswith("{") and '"cell_type"' in text
    return is_json or ".ipynb" in file.lower()[-10:]


def _lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _notebook_cells(file: str, text: str) -> list[tuple[str, Cell]]:
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable("broken_notebook", file=file) from error
    cells = [cell for sheet in (notebook, *notebook.worksheets) for cell in sheet.cells]
    return [
        (cell.cell_type, Cell(file, file, _lines("".join(cell.source or cell.input)), number))
        for number, cell in enumerate(cells, start=1)
    ]


def _script_cells(file: str, text: str) -> list[Cell]:
    """One cell, but for the %% cells that an export has turned into comments or a string."""
    is_from_colab = _COLAB_REMARK in text
    cells, start, line = [], 0, 1

    def add_plain(code: str) -> None:
        code = _COLAB_LINE_MAGIC.sub("", code) if is_from_colab else code
        cells.append(Cell(file, file, code, first_line=line))

    for match in _EXPORTED_CELL_MAGIC.finditer(text):
        add_plain(text[start : match.start()])
        line += text.count("\n", start, match.start())
        if match["colab"]:
            cells.append(Cell(file, file, re.sub(r"(?m)^# ?", "", match[0]), first_line=line))
        else:
            code = _unfolded(match["jupyter"])
            cells.append(Cell(file, file, code, first_line=line, is_folded=True))
        line += match[0].count("\n")
        start = match.end()
    add_plain(text[start:])
    return cells


def _unfolded(arguments: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            name, options, body = ast.literal_eval(arguments)
        return _lines(f"%%{name} {options}\n{body}").encode(errors="replace").decode()
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return ""


def _without_cell_magic(cell: Cell) -> Cell | None:
    magic = _CELL_MAGIC.match(cell.text)
    if magic is None:
        return cell
    name, words = magic[1], magic[2].split()
    if name in _WRITES_ITS_BODY and words:
        written = posixpath.join(posixpath.dirname(cell.file), words[-1].strip("'\"/"))
        cell = replace(cell, path=posixpath.normpath(written))
    elif name not in _RUNS_ITS_BODY:
        return None
    line = cell.first_line + magic[0].count("\n")
    return replace(cell, text=cell.text[magic.end() :], first_line=line)
