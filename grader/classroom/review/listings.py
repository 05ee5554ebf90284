"""One answer's code with its line numbers, and the faulty lines marked."""

import re
from dataclasses import dataclass

from grader.classroom.batch.cache import Record
from grader.core.results import ExerciseResult, Line
from grader.engine.answers.cells import Cell

# The stub's statement, which is longer than most answers.
_DOCSTRING = re.compile(r':[ \t]*\n[ \t]*r?""".*?"""', re.DOTALL)
_MOST_LINES = 400


@dataclass
class Listing:
    file: str
    cell: int | None
    # Each line's number, its text, and whether it is faulty. None stands for lines left out.
    rows: list[tuple[int, str, bool] | None]


def listings(record: Record, cells: list[Cell], result: ExerciseResult) -> list[Listing]:
    place = result.verdict.place
    stopped = [Line(place.file, place.line, place.cell)] if place else []
    marked = result.lines or (stopped if result.status != "failed" else [])
    saved = record.exercises.get(result.id)
    found = []
    for start, length in saved.answer.spans if saved else ():
        cell = _cell_with(cells, start)
        if cell and not cell.is_folded:
            found.append(_listing(cell, start.line, length, marked))
    if found:
        return found
    # Code that could not be run, or whose grading the cache has lost.
    definition = re.compile(rf"\b(def|class)[ \t]+{result.id}\b")
    own = [_cell_with(cells, line) for line in stopped]
    own = own or [cell for cell in cells if definition.search(cell.text)]
    return [_listing(cell, cell.first_line, _length(cell), marked) for cell in own[-3:] if cell]


def _length(cell: Cell) -> int:
    return cell.text.count("\n") + 1


def _cell_with(cells: list[Cell], line: Line) -> Cell | None:
    before = [c for c in cells if (c.file, c.number) == (line.file, line.cell)]
    return next((cell for cell in reversed(before) if cell.first_line <= line.line), None)


def _listing(cell: Cell, first: int, length: int, marked: list[Line]) -> Listing:
    skipped = first - cell.first_line
    text = "\n".join(cell.text.split("\n")[skipped : skipped + length]).rstrip()
    faulty = {line.line for line in marked if (line.file, line.cell) == (cell.file, cell.number)}
    hidden: set[int] = set()
    for match in _DOCSTRING.finditer(text):
        start = first + text.count("\n", 0, match.start())
        hidden.update(range(start + 2, start + match[0].count("\n") + 1))
    rows: list[tuple[int, str, bool] | None] = []
    for number, line in enumerate(text.split("\n"), first):
        if number in faulty or (number not in hidden and len(rows) < _MOST_LINES):
            rows.append((number, line[:500], number in faulty))
        elif rows[-1]:
            rows.append(None)
    return Listing(cell.file, cell.number, rows)
