"""Joins the roster and the LMS's sheet into one person per student."""

from collections.abc import Callable, Iterable

from grader.classroom.gradebook.people import (
    Directory,
    Index,
    Person,
    identifiers,
    name_keys,
)
from grader.classroom.gradebook.questions import Questions, question_id
from grader.core.results import Question

_LISTED = 10


def joined(roster: list[Person], sheet: list[Person], questions: Questions) -> list[Person]:
    if roster and sheet and not any(person.name or identifiers(person) for person in sheet):
        questions.point_out("anonymous", "")
        return sheet
    pairs: dict[Person, Person] = {}
    _pair(roster, sheet, identifiers, pairs)
    directory, unlisted = Directory(roster), set()

    def unpaired_student(words: str) -> Person | None:
        found = directory.called(words)
        return found[0] if len(found) == 1 and found[0] not in pairs else None

    # A row with a student number of its own is someone else, whatever their name.
    paired = set(pairs.values())
    unnumbered = [row for row in sheet if not row.student_id and row not in paired]
    for row in unnumbered:
        answer = questions.answer(_which_student(row, []), unpaired_student)
        if isinstance(answer, Person):
            pairs[answer] = row
        elif answer:
            unlisted.add(row)
    unnumbered = [row for row in unnumbered if row not in unlisted]
    _pair(roster, unnumbered, lambda person: name_keys(person.name), pairs)

    left_over, paired = [person for person in roster if person not in pairs], set(pairs.values())
    by_name = Index(left_over, lambda person: name_keys(person.name))
    for row in unnumbered:
        candidates = by_name.find(name_keys(row.name)) or left_over
        if row not in paired and candidates:
            question = _which_student(row, candidates)
            questions.ask(question)
            for person in (row, *candidates):
                person.held_by.append(question.id)
    for person, row in pairs.items():
        row.student_id, row.name = person.student_id, person.name or row.name
        row.logins |= person.logins
        row.roster_row = person.roster_row
    return sheet + left_over


def _which_student(row: Person, candidates: list[Person]) -> Question:
    identity = question_id("which_student", row.lms, row.key)
    labels = [person.label for person in candidates[:_LISTED]]
    values = {"email": row.sheet_row["email"] if row.sheet_row else ""}
    return Question(identity, "which_student", row.label, values, labels, ["unlisted"], holds=True)


def _pair(
    roster: list[Person],
    sheet: list[Person],
    keys: Callable[[Person], Iterable[str]],
    pairs: dict[Person, Person],
) -> None:
    """Adds each two that point at each other, and at no one else."""
    paired = set(pairs.values())
    unpaired = [person for person in roster if person not in pairs]
    ours, theirs = Index(unpaired, keys), Index((row for row in sheet if row not in paired), keys)
    for person in unpaired:
        found = theirs.find(keys(person))
        if len(found) == 1 and ours.find(keys(found[0])) == [person]:
            pairs[person] = found[0]
