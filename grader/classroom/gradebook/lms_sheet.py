"""The grade sheet downloaded from Moodle, Canvas or Blackboard: who is in it, and filling it in."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from grader.classroom.gradebook.people import Person, logins_of, time_in
from grader.classroom.gradebook.roster import STUDENT_ID
from grader.classroom.gradebook.tables import (
    Columns,
    Row,
    Table,
    columns_named,
    heading,
    read_tables,
)
from grader.findings import UserError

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
    # The assignment's full marks, if the sheet has them, and the decimal mark they came with.
    full_marks: float | None
    decimal_mark: str

    def is_excused(self, person: Person) -> bool:
        cells = person.sheet_row.cells if person.sheet_row else []
        return list(map(heading, cells[self.column : self.column + 1])) == ["ex"]

    def filled(self, scores: dict[Person, float], max_score: float) -> bytes:
        """Scaled to the sheet's full marks. Every other cell stays as it was."""
        scale = (self.full_marks or max_score) / max_score
        grades = {
            person.sheet_row.line: f"{score * scale:.2f}".replace(".", self.decimal_mark)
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
        column = table.columns["grade"]
        maxima = [person.sheet_row["maximum"] for person in people if person.sheet_row]
    else:
        column, in_header = _assignment_column(path, table, column_name)
        points_rows = [row for row in table.rows if "pointspossible" in map(heading, row.cells)]
        maxima = [*(c for row in points_rows for c in row.cells[column : column + 1]), in_header]
    maximum = next(filter(None, map(heading, maxima)), "")
    mark = "," if re.search(r",\d\d?$", maximum) else "."
    return LmsSheet(lms, table, column, people, _full_marks(path, maximum), mark)


def _full_marks(path: Path, maximum: str) -> float | None:
    is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", maximum)
    number = maximum.replace(",", "" if is_grouped else ".") or "0"
    if not re.fullmatch(r"\d+(\.\d+)?(e\+?\d\d?)?", number):
        raise UserError("gradebook.bad_maximum", path=str(path), given=maximum)
    return float(number) or None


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
    matches = {
        i: _ASSIGNMENT.fullmatch(normalize("NFKC", cell).strip())
        for i, cell in enumerate(table.header)
    }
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
