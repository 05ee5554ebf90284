"""Joins the roster and the LMS's sheet into one person per student."""

from collections.abc import Callable, Iterable

from grader.classroom.gradebook.people import (
    Directory,
    Index,
    Person,
    id_key,
    identifiers,
    logins_of,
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

    paired = set(pairs.values())
    rows = [row for row in sheet if row not in paired]
    for row in rows:
        answer = questions.answer(_which_student(row, []), unpaired_student)
        if isinstance(answer, Person):
            pairs[answer] = row
        elif answer:
            unlisted.add(row)
    rows = [row for row in rows if row not in unlisted]
    # A row with another student number may be a namesake's, or one of the two may be mistyped.
    unnumbered = [row for row in rows if not row.student_id]
    _pair(roster, unnumbered, lambda person: name_keys(person.name), pairs)

    left_over, paired = [person for person in roster if person not in pairs], set(pairs.values())
    by_name = Index(left_over, lambda person: name_keys(person.name))
    anyones = []
    for row in rows:
        namesakes = by_name.find(name_keys(row.name))
        if row not in paired and (namesakes or (left_over and not row.student_id)):
            question = _which_student(row, namesakes or left_over)
            questions.ask(question)
            for person in (row, *namesakes):
                person.held_by.append(question.id)
            if not namesakes:
                anyones.append(question.id)
    for person in left_over:
        person.held_by += anyones[:_LISTED]
    for person, row in pairs.items():
        if id_key(row.student_id) != id_key(person.student_id):
            row.logins |= logins_of(row.student_id)
        row.student_id, row.name = person.student_id, person.name or row.name
        row.logins |= person.logins
        row.roster_row = person.roster_row
    return sheet + left_over


def _which_student(row: Person, candidates: list[Person]) -> Question:
    identity = question_id("which_student", row.lms, row.key)
    labels = [person.label for person in candidates[:_LISTED]]
    values = {"email": row.sheet_row["email"] if row.sheet_row else ""}
    subject = f"{row.name}_{row.lms_id or row.key}"
    return Question(identity, "which_student", subject, values, labels, ["unlisted"], holds=True)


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
