"""Who is in the class, according to the roster and the LMS's grade sheet."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from grader.classroom.gradebook.tables import Row
from grader.classroom.gradebook.times import UnclearTime, parse_time


@dataclass(eq=False)
class Person:
    student_id: str = ""
    name: str = ""
    # User names and mail addresses, as `id_key`s.
    logins: frozenset[str] = frozenset()
    # The LMS that `lms_id` belongs to.
    lms: str = ""
    lms_id: str = ""
    submitted_at: datetime | None = None
    time_source: str = ""
    sheet_row: Row | None = None

    @property
    def label(self) -> str:
        number = self.student_id or self.lms_id or min(self.logins, default="")
        return "_".join(filter(None, (number, self.name)))


def id_key(identifier: str) -> str:
    """Excel drops leading zeros, and people drop the hyphen of 2027-12345."""
    digits = identifier.replace("-", "")
    return digits.lstrip("0") or "0" if digits.isdecimal() else identifier.strip().casefold()


def name_keys(name: str) -> set[str]:
    """Moodle writes 홍길동 as "홍 길동", or in older versions as "길동 홍"."""
    words = re.findall(r"[^\W_]+", name.casefold())
    return {"".join(words), "".join(reversed(words))} - {""}


def logins_of(*cells: str) -> frozenset[str]:
    return frozenset(id_key(cell.removeprefix("@")) for cell in cells if cell)


def time_in(row: Row, column: str) -> datetime | None:
    if row[column] in ("", "-", "미제출"):
        return None
    try:
        return parse_time(row[column])
    except UnclearTime as problem:
        raise row.error(problem.finding.label, **problem.finding.values) from problem


class Index:
    """People by their keys of one kind."""

    def __init__(self, people: Iterable[Person], keys: Callable[[Person], Iterable[str]]) -> None:
        self._people: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            for key in filter(None, keys(person)):
                self._people[key].append(person)

    def find(self, keys: Iterable[str]) -> list[Person]:
        return list(dict.fromkeys(p for key in sorted(keys) for p in self._people.get(key, ())))


def identifiers(person: Person) -> set[str]:
    """A login, or the start of a mail address, is often the student number."""
    mailboxes = {id_key(login.partition("@")[0]) for login in person.logins}
    return {id_key(person.student_id), *person.logins, *filter(str.isdecimal, mailboxes)} - {""}


def joined(roster: list[Person], sheet: list[Person]) -> list[Person]:
    """One person for a roster row and a sheet row that point at each other and no one else."""
    pairs: dict[Person, Person] = {}
    for keys in (identifiers, lambda person: name_keys(person.name)):
        paired = set(pairs.values())
        ours = Index((person for person in roster if person not in pairs), keys)
        theirs = Index((person for person in sheet if person not in paired), keys)
        for person in roster:
            found = theirs.find(keys(person))
            if len(found) == 1 and ours.find(keys(found[0])) == [person]:
                numbers = {id_key(p.student_id) for p in (person, found[0])} - {""}
                if keys is identifiers or len(numbers) < 2:
                    pairs[person] = found[0]
    for person, row in pairs.items():
        row.student_id, row.name = person.student_id or row.student_id, person.name or row.name
        row.logins |= person.logins
        if person.submitted_at:
            row.submitted_at, row.time_source = person.submitted_at, person.time_source
    return sheet + [person for person in roster if person not in pairs]
