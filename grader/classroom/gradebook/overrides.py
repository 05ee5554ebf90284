"""Scores that the instructor sets by hand, in a sheet that the grader never rewrites."""

import re
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.gradebook.roster import NAME
from grader.classroom.gradebook.tables import Columns, Row, columns_named, heading, read_tables

_COLUMNS = {
    "student": ("학생", "학번", "student", "studentid", "이름", "name"),
    "exercise": ("문제", "exercise"),
    "score": ("점수", "score"),
    "reason": ("사유", "이유", "reason"),
}
_TOTAL = ("", "총점", "합계", "전체", "total")


@dataclass
class Override:
    # None for the total.
    exercise: str | None
    score: float
    reason: str


@dataclass
class OverrideRow(Override):
    student: str
    row: Row


def parse_score(text: str) -> float | None:
    # No sign: a spreadsheet turns "+2" into 2, which would then mean something else.
    score = re.fullmatch(r"(\d+(?:[.,]\d\d?0*)?|\.\d\d?)\s*점?", text)
    if not score or re.fullmatch(r"\d+,\d{3}", score[1]):
        return None
    return float(score[1].replace(",", "."))


def _find_columns(headings: list[str]) -> Columns | None:
    columns = columns_named(_COLUMNS | {"name": NAME}, headings)
    return columns if columns.keys() >= _COLUMNS.keys() else None


def read_overrides(path: Path) -> list[OverrideRow]:
    tables = read_tables(path, _find_columns, "gradebook.no_overrides_header")
    return [_override(row, len(table.header)) for table in tables for row in table.rows]


def _override(row: Row, width: int) -> OverrideRow:
    score = parse_score(row["score"])
    if score is None:
        raise row.error("bad_score", given=row["score"])
    # An unquoted 7,5 in a CSV file spills into the next cell.
    if not re.search(r"[^\W\d]", row["reason"]):
        raise row.error("bad_score" if len(row.cells) > width else "no_reason", given=row["score"])
    exercise = None if heading(row["exercise"]) in _TOTAL else row["exercise"].lower()
    return OverrideRow(exercise, score, row["reason"], row.identifier("student"), row)
