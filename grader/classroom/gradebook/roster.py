"""The instructor's list of students."""

import re
from pathlib import Path

from grader.classroom.gradebook.people import Person, id_key, logins_of, name_keys
from grader.classroom.gradebook.tables import Columns, columns_named, read_tables
from grader.findings import UserError

STUDENT_ID = ("학번", "학생번호", "studentid", "studentnumber", "studentno", "idnumber", "id번호")
NAME = ("이름", "성명", "학생명", "학생이름", "name", "fullname", "studentname", "전체이름")
_COLUMNS = {
    "id": (*STUDENT_ID, "sisuserid", "id"),
    "name": NAME,
    "login": ("github", "githubid", "깃허브", "username", "아이디", "login", "사용자이름"),
    "email": ("이메일", "email", "e-mail", "emailaddress", "이메일주소", "메일"),
    "time": ("제출시각", "제출일시", "제출시간", "제출수정일", "submittedat"),
}


def _find_columns(headings: list[str]) -> Columns | None:
    columns = columns_named(_COLUMNS, headings)
    return columns if "id" in columns else None


def read_roster(path: Path) -> list[Person]:
    people: dict[str, Person] = {}
    for table in read_tables(path, _find_columns, "gradebook.no_roster_header"):
        for row in table.rows:
            number, name = row.identifier("id"), row["name"]
            if not re.fullmatch(r"[A-Za-z0-9][\w.@-]*", number, re.ASCII):
                # A footer such as "총 40명" fills one cell; a student's row has a name too.
                if name and not re.search(r"\d", name):
                    raise row.error("no_student_id", name=name, given=number)
                continue
            logins = logins_of(row["login"], row["email"])
            person = Person(number, name, logins, roster_row=row)
            first = people.setdefault(id_key(number), person)
            assert first.roster_row
            if name_keys(first.name) != name_keys(name) or first.roster_row["time"] != row["time"]:
                raise row.error("repeated_student_id", given=number)
    if not people:
        raise UserError("gradebook.nobody", path=str(path))
    return list(people.values())
