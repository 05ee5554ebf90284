"""The grade sheet downloaded from Moodle, Canvas or Blackboard: who is in it, and filling it in."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from grader.classroom.gradebook.people import Person, logins_of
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
            "time": ("lastmodified(submission)", "마지막수정됨(제출)", "제출수정일"),
            "graded_at": ("lastmodified(grade)", "마지막수정됨(성적)", "채점수정일"),
            "status": ("status", "상태"),
            "due": ("duedate", "마감일시"),
            "group": ("group", "그룹"),
            "scale": ("scale", "척도"),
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
# Canvas's `HW1 (731)`, or Blackboard's `HW [Week 3] [Total Pts: 100 Score] |4455`.
_ASSIGNMENT = re.compile(
    r"(?P<title>.+?)\s*(\(\d+\)|(\[[^\[\]:]*:[^\d\[\]]*(?P<most>[\d.,]*)[^\[\]]*\])?\s*\|\d+)"
)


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

    @property
    def is_a_scale(self) -> bool:
        """Moodle would read points as the place of a word in the scale."""
        return "scale" in self.table.columns

    def _cell(self, person: Person) -> str:
        cells = person.sheet_row.cells if person.sheet_row else []
        return heading(cells[self.column]) if self.column < len(cells) else ""

    def takes_points(self, person: Person) -> bool:
        """Not a student who is excused (EX), nor one whose cell holds any other words."""
        is_free = self._cell(person) in ("", "-", "needsgrading", "채점필요")
        has_room = is_free or self.grade_of(person) is not None
        return person.sheet_row is not None and has_room and not self.is_a_scale

    def grade_of(self, person: Person) -> float | None:
        """What the sheet already holds."""
        number = _number(self._cell(person))
        return None if number is None else round(number, 2)

    def upload(self, scores: dict[Person, float]) -> bytes:
        """What should not change is blank for Moodle. Canvas would take a blank for a change."""
        is_moodle, header = self.lms == "moodle", self.table.header
        grades = {
            person.sheet_row.line: f"{score:.2f}".replace(".", self.decimal_mark)
            for person, score in scores.items()
            if person.sheet_row and score != self.grade_of(person)
        }
        columns = list(range(len(header)))
        if is_moodle:
            # With the comments' column, Moodle would erase those typed since the download.
            needed = ("lms_id", "grade", "graded_at")
            columns = [self.table.columns[name] for name in needed if name in self.table.columns]
        # Moodle's import form expects commas unless told otherwise, and Canvas takes no tabs.
        keeps_semicolons = self.lms == "canvas" and self.table.separator == ";"
        quoting = csv.QUOTE_ALL if self.lms == "blackboard" else csv.QUOTE_MINIMAL
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if keeps_semicolons else ",", quoting=quoting)  # type: ignore[arg-type]
        writer.writerow([header[column] for column in columns])
        for row in self.table.rows:
            cells = row.cells + [""] * (len(header) - len(row.cells))
            cells[self.column] = grades.get(row.line, "" if is_moodle else cells[self.column])
            writer.writerow([cells[column] for column in columns])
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
    number = _number(maximum or "0")
    if number is None:
        raise UserError("gradebook.bad_maximum", path=str(path), given=maximum)
    return number or None


def _number(cell: str) -> float | None:
    is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", cell)
    number = cell.replace(",", "" if is_grouped else ".")
    return float(number) if re.fullmatch(r"\d+(\.\d+)?(e\+?\d\d?)?", number) else None


def _person(lms: str, row: Row) -> Person | None:
    lms_id = re.sub(r"\D", "", row.identifier("lms_id"))
    if not (row["login"] if lms == "blackboard" else lms_id):
        return None
    name = f"{row['name']} {row['given_name']}".strip()
    logins = logins_of(row.identifier("login"), row["email"])
    return Person(row.identifier("id"), name, logins, lms, lms_id, sheet_row=row)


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
