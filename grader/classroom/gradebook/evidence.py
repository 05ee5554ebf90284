"""Whom a handin points at, by exact evidence alone. What is in doubt comes with its candidates."""

from dataclasses import dataclass, field

from grader.classroom.gradebook.people import (
    Directory,
    Person,
    group_key,
    id_key,
    identifiers,
    identifiers_in,
    name_keys,
    names_in,
)
from grader.classroom.intake.names import (
    LISTED,
    NAMESAKE,
    may_be_a_date,
    numbers_in,
    student_number,
    words_in,
)
from grader.core.submission import Handin


@dataclass
class Evidence:
    # A label of messages/matching.toml. One that starts with `by_` is proof.
    how: str
    people: list[Person] = field(default_factory=list)

    @property
    def is_proof(self) -> bool:
        return self.how.startswith("by_")


def _only(how: str, people: list[Person]) -> Evidence:
    if len(people) == 1:
        return Evidence(how, people)
    return Evidence("several" if people else "nobody", people)


def text_of(handin: Handin) -> str:
    """Where its number and name are. An LMS's own id for a student is no student number."""
    spelt_out = f"{handin.student_id} {handin.name}".strip()
    return handin.clue or spelt_out or handin.label.removesuffix(f"_{handin.lms_id}")


def pointed_at(directory: Directory, text: str) -> str:
    """For telling a student's folder from a section's: something that stands for that student."""
    found = directory.by_identifier.find(identifiers_in(text))
    if not found:
        if number := student_number(text):
            return number
        found = directory.by_name.find(names_in(text))
    if not found:
        return ""
    return (NAMESAKE if len(found) > 1 else LISTED) + found[0].key


def evidence(directory: Directory, handin: Handin) -> Evidence:
    """Against the roster and the LMS's sheet."""
    text = text_of(handin)
    named = directory.by_name.find(names_in(text))
    if handin.layout == "moodle":
        # The number of a group's folder is the group's, and may be a participant's too.
        members = directory.by_group.find([group_key(handin.label.rpartition("_")[0])])
        if members:
            return Evidence("by_group", members)
    if handin.lms_id and handin.layout == directory.lms:
        found = directory.by_lms_id.find([f"{handin.layout} {handin.lms_id}"])
        # The sheet of another Moodle assignment has other ids for the same students.
        if found and handin.layout == "moodle" and not _bears_name(handin, found[0], named):
            return Evidence("id_and_name_differ", [*found, *named])
        return _only("by_lms_id", found) if found else Evidence("not_in_sheet", named)
    found = directory.by_identifier.find([id_key(handin.login)])
    if found:
        return _only("by_login", found)
    numbered = directory.by_identifier.find({*identifiers_in(text), id_key(handin.student_id)})
    if numbered:
        return _by_number(directory, text, numbered, named)
    if any(_has_another_number(person, text) for person in named):
        return Evidence("unknown_id", named)
    return _only("by_name", _longest(named))


def _bears_name(handin: Handin, person: Person, named: list[Person]) -> bool:
    assert person.sheet_row
    in_sheet = name_keys(person.sheet_row["name"])
    return not in_sheet or person in named or bool(in_sheet & names_in(handin.label))


def _by_number(
    directory: Directory, text: str, numbered: list[Person], named: list[Person]
) -> Evidence:
    confirmed = [person for person in numbered if person in named]
    if confirmed:
        # Beside a number that the name confirms, a date is not a classmate's number.
        others = [p for p in numbered if p not in confirmed and not may_be_a_date(p.student_id)]
        return _only("by_student_id", confirmed + others)
    # A slip of one digit can give a classmate's number, so a name inside a word counts here.
    parts = {w[i:j] for w in words_in(text) if not w.isascii() for i, j in _spans(len(w))}
    mentioned = _longest(named or directory.by_name.find(parts))
    if mentioned and not set(mentioned) & set(numbered):
        return Evidence("id_and_name_differ", [*numbered, *mentioned])
    return _only("by_student_id", numbered)


def _spans(length: int) -> list[tuple[int, int]]:
    return [(start, start + size) for start in range(min(length, 30)) for size in (3, 4, 5)]


def _longest(people: list[Person]) -> list[Person]:
    """In "김 예 시" there is 김예시, and not 김예 as well."""
    names = {key for person in people for key in name_keys(person.name)}
    parts = {name for name in names if any(name in other and name != other for other in names)}
    return [person for person in people if not name_keys(person.name) & parts]


def _has_another_number(person: Person, text: str) -> bool:
    has_number = any(key.isdecimal() for key in identifiers(person))
    return has_number and any(len(n) > 6 and not may_be_a_date(n) for n in numbers_in(text))
