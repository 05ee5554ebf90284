"""Reads a table as people save it: CSV or xlsx, under any title, with any separator."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from grader.core.files import decode
from grader.findings import UserError

MAX_MB = 20
MAX_ROWS = 50_000
_MAX_COLUMNS = 2000
_MAX_CELLS = 5_000_000
_TITLE_ROWS = 30

Columns = dict[str, int]
# Given a row's cells as `heading`s: where the wanted columns are, or None if it is no header.
FindColumns = Callable[[list[str]], Columns | None]


@dataclass
class Row:
    path: Path
    line: int
    cells: list[str]
    columns: Columns

    def __getitem__(self, column: str) -> str:
        index = self.columns.get(column, len(self.cells))
        cell = self.cells[index] if index < len(self.cells) else ""
        return " ".join(unicodedata.normalize("NFKC", cell).replace("\u200b", "").split())

    def error(self, label: str, **values: object) -> UserError:
        return UserError(f"gradebook.{label}", path=str(self.path), line=self.line, **values)

    def identifier(self, column: str) -> str:
        """A student number as it was before a spreadsheet had its way."""
        cell = self[column]
        power = re.fullmatch(r"(\d)(?:[.,](\d+))?[Ee]\+(\d\d?)", cell)
        if power:
            if len(power[2] or "") != int(power[3]):
                raise self.error("rounded_number", given=cell)
            return power[1] + (power[2] or "")
        cell = cell.removeprefix("'").removeprefix('="').removesuffix('"')
        number = re.fullmatch(r"(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:[.,]0{1,2})?", cell)
        return re.sub(r"\D", "", number[1]) if number else cell


@dataclass
class Table:
    header: list[str]
    columns: Columns
    rows: list[Row]
    separator: str


def heading(cell: str) -> str:
    return re.sub(r"[\s_*\ufeff]", "", unicodedata.normalize("NFKC", cell)).casefold()


def columns_named(names: dict[str, tuple[str, ...]], headings: list[str]) -> Columns:
    """Of a column's names the first is preferred. A remark in brackets is no part of one."""
    bare = [re.sub(r"[(\[].*", "", text) for text in headings]
    places = {
        column: [row.index(name) for name in spellings for row in (headings, bare) if name in row]
        for column, spellings in names.items()
    }
    return {column: found[0] for column, found in places.items() if found}


def read_tables(path: Path, find: FindColumns, no_header: str) -> list[Table]:
    """One for each sheet that has the header. `no_header` labels the error if none has."""
    if not path.is_file():
        raise UserError("no_such_path", path=str(path))
    if path.stat().st_size > MAX_MB << 20:
        raise _too_large(path)
    data = path.read_bytes()
    is_workbook = data.startswith(b"PK")
    tables = []
    for separator, grid in _sheets(path, data) if is_workbook else _separated(path, data):
        if table := _table(path, grid, find, separator):
            tables.append(table)
    if not tables:
        raise UserError(no_header, path=str(path))
    # With the wrong separator a one-column header may be found too.
    return tables if is_workbook else [max(tables, key=lambda table: len(table.columns))]


def _too_large(path: Path) -> UserError:
    return UserError("gradebook.too_large", path=str(path), mb=MAX_MB, rows=MAX_ROWS)


def _table(
    path: Path, grid: Iterator[list[str]], find: FindColumns, separator: str
) -> Table | None:
    filled = ((line, cells) for line, cells in enumerate(grid, 1) if "".join(cells).strip())
    candidates = list(islice(filled, _TITLE_ROWS))
    found = [(find(list(map(heading, cells))) or {}, cells) for _, cells in candidates]
    # A title such as "이름: 기계학습" may look like a header with fewer columns.
    place = max(range(len(found)), key=lambda index: len(found[index][0]), default=None)
    if place is None or not found[place][0]:
        return None
    columns, header = found[place]
    below = [*candidates[place + 1 :], *islice(filled, MAX_ROWS)]
    if len(below) > MAX_ROWS:
        raise _too_large(path)
    rows = [Row(path, line, cells, columns) for line, cells in below if cells != header]
    return Table(header, columns, rows, separator)


def _separated(path: Path, data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    text = decode(data)
    if "\0" in text or data.startswith(b"\xd0\xcf\x11\xe0") or text.lstrip().startswith("<"):
        raise UserError("gradebook.not_a_table", path=str(path))

    has_odd_quote = text.count('"') % 2

    def rows(separator: str) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline="")
        reader = csv.reader(lines, delimiter=separator)
        try:
            for cells in reader:
                # A quote that is never closed swallows the rows below it.
                if has_odd_quote and cells and re.search("[\r\n]", cells[-1]):
                    raise csv.Error
                yield cells
        except csv.Error as error:
            raise UserError("gradebook.open_quote", path=str(path)) from error

    return ((separator, rows(separator)) for separator in ",\t;|")


def _sheets(path: Path, data: bytes) -> list[tuple[str, Iterator[list[str]]]]:
    import openpyxl

    sheets, room = [], _MAX_CELLS
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > 10 * MAX_MB << 20:
                raise _too_large(path)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                # Some exporters declare a size of one cell.
                sheet.reset_dimensions()
                grid = []
                for cells in sheet.iter_rows():
                    if (room := room - 1 - len(cells)) < 0:
                        raise _too_large(path)
                    grid.append([_text(c.value, c.number_format) for c in cells[:_MAX_COLUMNS]])
                sheets.append((",", iter(grid)))
    except UserError:
        raise
    # openpyxl passes on whatever the zip and XML parsers raise.
    except Exception as error:
        raise UserError("gradebook.not_a_table", path=str(path)) from error
    return sheets


def _text(value: object, number_format: str | None) -> str:
    """As the spreadsheet shows it: a number formatted 00000000 keeps its zeros."""
    if isinstance(value, int | float) and "%" in (number_format or ""):
        return f"{value:.0%}"
    if type(value) is int or (type(value) is float and value.is_integer()):
        zeros = len(number_format or "") if set(number_format or "") == {"0"} else 0
        return str(int(value)).zfill(zeros)
    return "" if value is None else str(value)
