"""The grade sheet downloaded from Moodle, Canvas or Blackboard: who is in it, and filling it in."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from grader.findings import UserError
from grader.gradebook.people import Person, logins_of, time_in
from grader.gradebook.roster import STUDENT_ID
from grader.gradebook.tables import Columns, Row, Table, columns_named, heading, read_tables

# For each LMS the columns that tell its sheet, and then all that we read.
_LAYOUTS: dict[str, tuple[set[str], dict[str, tuple[str, ...]]]] = {
    "moodle": (
        {"lms_id", "grade"},
        {
            "lms_id": ("identifier", "식별자"),
            "grade": ("grade", "성적"),
            "maximum": ("maximumgrade", "최대성적"),
            "name": ("fullname", "전체이름", "이름"),
            "id": STUDENT_ID,
            "login": ("username", "사용자이름", "아이디"),
            "email": ("emailaddress", "이메일주소"),
            "time": ("lastmodified(submission)", "마지막수정됨(제출)"),
        },
    ),
    "canvas": (
        {"lms_id", "section"},
        {
            "lms_id": ("id",),
            "section": ("section",),
            "name": ("student", "lastname"),
            "given_name": ("firstname",),
            "id": ("sisuserid",),
            "login": ("sisloginid",),
        },
    ),
    "blackboard": (
        {"login", "name"},
        {
            "login": ("username", "사용자명", "사용자이름"),
            "name": ("lastname", "성"),
            "given_name": ("firstname", "이름"),
            "id": STUDENT_ID,
        },
    ),
}
_ASSIGNMENT = re.compile(r"(?P<title>.+?)\s*(\(\d+\)|(\[[^\d\]]*(?P<most>[\d.,]*).*\])?\s*\|\d+)")


def _layout(headings: list[str]) -> tuple[str, Columns | None]:
    for lms, (telling, names) in _LAYOUTS.items():
        if telling <= (columns := columns_named(names, headings)).keys():
            return lms, columns
    return "", None


@dataclass
class LmsSheet:
    lms: str
    table: Table
    column: int
    people: list[Person]
    # The assignment's full marks as the sheet spells them, if it does.
    maximum: str

    @property
    def full_marks(self) -> float | None:
        grouped = re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", self.maximum)
        number = self.maximum.replace(",", "" if grouped else ".")
        return float(number) or None if re.fullmatch(r"\d+(\.\d+)?", number) else None

    def filled(self, scores: dict[Person, float], max_score: float) -> bytes:
        """Scaled to the sheet's full marks. Every other cell stays as it was."""
        scale = (self.full_marks or max_score) / max_score
        mark = "," if re.search(r",\d\d?$", self.maximum) else "."
        grades = {
            person.sheet_row.line: f"{score * scale:.2f}".replace(".", mark)
            for person, score in scores.items()
            if person.sheet_row
        }
        header = self.table.header
        # Moodle's import form expects commas unless told otherwise, and Canvas takes no tabs.
        keeps_semicolons = self.lms == "canvas" and self.table.separator == ";"
        quoting = csv.QUOTE_ALL if self.lms == "blackboard" else csv.QUOTE_MINIMAL
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if keeps_semicolons else ",", quoting=quoting)  # type: ignore[arg-type]
        writer.writerow(header)
        for row in self.table.rows:
            cells = row.cells + [""] * (len(header) - len(row.cells))
            cells[self.column] = grades.get(row.line, cells[self.column])
            writer.writerow(cells)
        return text.getvalue().encode("utf-8-sig")


def read_lms_sheet(path: Path, column_name: str | None) -> LmsSheet:
    table = read_tables(path, lambda row: _layout(row)[1], "gradebook.not_an_lms_sheet")[0]
    lms = _layout(list(map(heading, table.header)))[0]
    people = [person for row in table.rows if (person := _person(lms, row))]
    if not people:
        raise UserError("gradebook.nobody", path=str(path))
    if lms == "moodle":
        maximum = next((row["maximum"] for row in table.rows if row["maximum"]), "")
        return LmsSheet(lms, table, table.columns["grade"], people, maximum)
    column, maximum = _assignment_column(path, table, column_name)
    for row in table.rows:
        if heading(row.cells[0]) == "pointspossible" and column < len(row.cells):
            maximum = row.cells[column].strip()
    return LmsSheet(lms, table, column, people, maximum)


def _person(lms: str, row: Row) -> Person | None:
    lms_id = re.sub(r"\D", "", row.identifier("lms_id"))
    if not (row["login"] if lms == "blackboard" else lms_id):
        return None
    name = f"{row['name']} {row['given_name']}".strip()
    logins = logins_of(row.identifier("login"), row["email"])
    return Person(
        row.identifier("id"), name, logins, lms, lms_id, time_in(row, "time"), "sheet", row
    )


def _assignment_column(path: Path, table: Table, wanted: str | None) -> tuple[int, str]:
    matches = {i: _ASSIGNMENT.fullmatch(cell.strip()) for i, cell in enumerate(table.header)}
    assignments = {index: match for index, match in matches.items() if match}
    chosen = [
        (index, match["most"] or "")
        for index, match in assignments.items()
        if not wanted or heading(wanted) in (heading(match[0]), heading(match["title"]))
    ]
    if len(chosen) != 1:
        titles = [match[0] for match in assignments.values()]
        raise UserError("gradebook.which_column", path=str(path), given=wanted, titles=titles)
    return chosen[0]
