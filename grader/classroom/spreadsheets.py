"""A table as the bytes of a CSV or an xlsx file."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from grader.core.templating import say
from grader.core.text import visible, width

SheetValue = str | float | None
_FROZEN_COLUMNS = 3


def _csv_cell(cell: SheetValue) -> str:
    if isinstance(cell, str):
        # A spreadsheet would run a cell that starts like a formula.
        is_formula = cell.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{visible(cell)}" if is_formula else visible(cell)
    return "" if cell is None else f"{cell:.10g}"


def as_csv(table: Iterable[Iterable[SheetValue]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_csv_cell, row) for row in table)
    # Korean Excel reads UTF-8 only with the mark.
    return sheet.getvalue().encode("utf-8-sig")


def as_xlsx(table: list[list[SheetValue]]) -> bytes:
    import xlsxwriter

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        # Or the same grades would give other bytes every time.
        book.set_properties({"created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet(say("sheets.title"))
        sheet.set_row(0, None, book.add_format({"bold": True, "bg_color": "#e8ebf0"}))
        as_text = book.add_format({"num_format": "@"})
        for place, column in enumerate(zip(*table[:200])):
            widest = max(width(str(cell or "")) for cell in column)
            sheet.set_column(place, place, min(widest + 3, 40), as_text if place == 1 else None)
        for line, row in enumerate(table):
            for place, cell in enumerate(row):
                if isinstance(cell, str) and cell:
                    sheet.write_string(line, place, visible(cell))
                elif isinstance(cell, int | float):
                    sheet.write_number(line, place, cell)
        sheet.freeze_panes(1, _FROZEN_COLUMNS)
        sheet.autofilter(0, 0, len(table) - 1, len(table[0]) - 1)
    return buffer.getvalue()
