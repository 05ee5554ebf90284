"""Who is in the class, and how a number, a login or a name leads to them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime

from grader.classroom.gradebook.tables import Row
from grader.classroom.gradebook.times import UnclearTime, parse_time
from grader.classroom.intake.names import words_in

_MOST_WORDS_IN_A_NAME = 5
# What a table has in place of a time.
NO_TIME = ("", "-", "미제출")


@dataclass(eq=False)
class Person:
    student_id: str = ""
    name: str = ""
    # User names and mail addresses, as `id_key`s.
    logins: frozenset[str] = frozenset()
    # The LMS that `lms_id` belongs to.
    lms: str = ""
    lms_id: str = ""
    roster_row: Row | None = None
    sheet_row: Row | None = None
    # What tells apart someone of whom nothing above is known: a file's name.
    known_as: str = ""
    # The ids of the open questions that touch this person.
    held_by: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        number = self.student_id or self.lms_id or min(self.logins, default="")
        return self.known_as or "_".join(filter(None, (number, self.name)))

    @property
    def key(self) -> str:
        """What answers attach to."""
        return id_key(self.student_id) or self.lms_id or min(self.logins, default=self.known_as)

    @property
    def known_by(self) -> list[str]:
        """What a score attaches to: all of them, since a roster may later add a number."""
        names = [f"number {id_key(self.student_id)}"] if self.student_id else []
        names += [f"{self.lms} {self.lms_id}"] if self.lms_id else []
        names += [f"login {login}" for login in sorted(self.logins)]
        return names or [f"file {self.known_as or self.name}"]

    @property
    def is_listed(self) -> bool:
        return bool(self.roster_row or self.sheet_row)


def id_key(identifier: str) -> str:
    """Excel drops leading zeros, and people drop the hyphen of 2027-12345."""
    digits = identifier.replace("-", "")
    if digits.isdecimal():
        return digits.lstrip("0") or "0"
    return identifier.strip().casefold()


def name_keys(name: str) -> set[str]:
    """Moodle writes 홍길동 as "홍 길동", or in English as "길동 홍"."""
    words = words_in(name)
    return {"".join(words[start:] + words[:start]) for start in (0, 1, -1)} - {""}


def names_in(text: str) -> set[str]:
    """Every run of whole words, to be looked up among the class's own names."""
    words = words_in(text)[:40]
    return {
        "".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _MOST_WORDS_IN_A_NAME + 1)
    }


def logins_of(*cells: str) -> frozenset[str]:
    return frozenset(id_key(cell.removeprefix("@")) for cell in cells if cell)


def time_in(row: Row | None, column: str, text: str | None = None) -> datetime | None:
    """Of that cell, or of `text` taken from it."""
    if row is None or row[column] in NO_TIME:
        return None
    try:
        return parse_time(text or row[column])
    except UnclearTime as problem:
        raise row.error(problem.finding.label, **problem.finding.values) from problem


def identifiers(person: Person) -> set[str]:
    """A login, or the start of a mail address, is often the student number."""
    mailboxes = {id_key(login.partition("@")[0]) for login in person.logins}
    return {id_key(person.student_id), *person.logins, *filter(str.isdecimal, mailboxes)} - {""}


def identifiers_in(text: str) -> set[str]:
    words = re.findall(r"\d{4}-\d{5}|\d{5,}", text) + re.findall(r"[A-Za-z]{1,3}\d{4,}", text)
    return set(map(id_key, [*words, text]))


class Index:
    """People by their keys of one kind."""

    def __init__(self, people: Iterable[Person], keys: Callable[[Person], Iterable[str]]) -> None:
        self._people: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            for key in filter(None, keys(person)):
                self._people[key].append(person)

    def find(self, keys: Iterable[str]) -> list[Person]:
        return list(dict.fromkeys(p for key in sorted(keys) for p in self._people.get(key, ())))


class Directory:
    def __init__(self, people: list[Person]) -> None:
        self.lms = next((person.lms for person in people if person.sheet_row), "")
        self.by_lms_id = Index(people, lambda p: [f"{p.lms} {p.lms_id}"] if p.lms_id else [])
        self.by_identifier = Index(people, identifiers)
        self.by_name = Index(people, lambda p: name_keys(p.name))
        self.by_group = Index(people, lambda p: name_of_group(p.sheet_row))
        self._by_label = Index(people, lambda p: [id_key(p.label)])

    def called(self, who: str) -> list[Person]:
        """Whom the instructor means by a student number, a login, a row's label or a name."""
        found = self.by_identifier.find([id_key(who)]) or self._by_label.find([id_key(who)])
        return found or ([] if re.search(r"\d", who) else self.by_name.find(name_keys(who)))


def group_key(name: str) -> str:
    """A folder's name has spaces for the group's underscores."""
    return re.sub(r"[\W_]", "", name).casefold()


def name_of_group(row: Row | None) -> list[str]:
    return [group_key(row["group"])] if row else []
