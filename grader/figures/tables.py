"""A figure's tables: the values as text, each compared with the one that the lecture printed."""

import math
from dataclasses import dataclass

from grader.core.templating import say
from grader.core.text import visible
from grader.figures.model import Column, Figure, Value


@dataclass(frozen=True)
class ShownValue:
    text: str
    # Empty where the lecture printed nothing.
    lecture: str
    differs: bool
    asked: bool
    # Counted from 1 in the figure's notes; 0 for none.
    note: int


@dataclass(frozen=True)
class ShownColumn:
    heading: str
    cells: list[ShownValue]

    @property
    def is_compared(self) -> bool:
        return any(cell.lecture for cell in self.cells)


class ShownTables:
    """All the tables of a figure, as (caption, columns), and their numbered notes."""

    def __init__(self, figure: Figure, marks_asked: bool = True) -> None:
        self._marks_asked = marks_asked
        columns = [column for table in figure.tables for column in table.columns]
        self.notes = list(dict.fromkeys(note for c in columns for note in c.notes.values()))
        self.tables = [
            (visible(table.caption), [self._shown(column) for column in table.columns])
            for table in figure.tables
        ]
        self.cells = [cell for _, table in self.tables for column in table for cell in column.cells]
        self.compared = [cell for cell in self.cells if cell.lecture]
        self.unexplained = [cell for cell in self.compared if cell.differs and not cell.note]

    def _shown(self, column: Column) -> ShownColumn:
        cells = []
        for row, value in enumerate(column.values):
            lecture = visible((column.lecture[row] if column.lecture else None) or "")
            text, same = _compare(value, lecture, column.decimals)
            note = self.notes.index(column.notes[row]) + 1 if row in column.notes else 0
            asked = self._marks_asked and row in column.asked
            cells.append(ShownValue(text, lecture, not same, asked, note))
        return ShownColumn(visible(column.heading), cells)


def _compare(value: Value, lecture: str, decimals: int) -> tuple[str, bool]:
    """The value in the lecture's format, and whether it rounds to what the lecture printed."""
    try:
        due = float(lecture)
    except ValueError:
        due = math.nan
    if value is None or isinstance(value, bool | str):
        text = visible(value) if isinstance(value, str) else say(f"figure.{str(value).lower()}")
        return text, lecture in ("", text)
    if math.isfinite(due):
        decimals = min(len(lecture.partition(".")[2]), 12)
        # A value on the very edge between two roundings may have gone either way.
        if abs(value - due) <= 0.5000001 * 10**-decimals and (decimals or value == due):
            return lecture, True
        return _number(value, decimals or (0 if float(value).is_integer() else 6)), False
    return _number(value, 0 if isinstance(value, int) else decimals), not lecture


def _number(value: float, decimals: int) -> str:
    return f"{value:.3e}" if abs(value) >= 1e9 else f"{value:z.{decimals}f}"
