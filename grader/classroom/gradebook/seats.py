"""The rows of the class, before any grading: this download, earlier results and the roster."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from grader.classroom.gradebook.matching import Match, Matcher
from grader.classroom.gradebook.overrides import Override
from grader.classroom.gradebook.people import Person, id_key, name_keys
from grader.classroom.gradebook.policy import Policy
from grader.core.results import SubmissionResult
from grader.core.submission import Handin
from grader.core.templating import say
from grader.findings import Finding


@dataclass(eq=False)
class Seat:
    label: str
    handin: Handin | None = None
    person: Person | None = None
    match: Finding | None = None
    # This student's row in the folder's results, perhaps under another label.
    earlier: SubmissionResult | None = None
    # Handed in before, and not in this download.
    is_kept: bool = False
    # An older submission of theirs that this download holds.
    passed_over: Handin | None = None
    extension: datetime | None = None
    overrides: tuple[Override, ...] = ()

    @property
    def student_id(self) -> str:
        return self._known("student_id")

    @property
    def name(self) -> str:
        return self._known("name")

    def _known(self, fact: str) -> str:
        return getattr(self.person, fact, "") or getattr(self.handin, fact, "")


def seat_class(
    handins: list[Handin], earlier: list[SubmissionResult], people: list[Person], policy: Policy
) -> list[Seat]:
    matcher = Matcher(people, policy.students)
    seats = {handin.label: Seat(handin.label, handin) for handin in handins}
    rows = {handin: row for row in earlier if row.standing and (handin := row.standing.handin)}
    successors = _successors(handins, list(rows), matcher)
    is_part = len(successors) < len(rows)
    for before, row in rows.items():
        if (now := successors.get(before)) is None:
            seats[row.student] = Seat(row.student, before, earlier=row, is_kept=True)
        elif now.content in before.replaces and now.origin != before.origin:
            # The class's zip, graded again, must not undo a resubmission that came by itself.
            del seats[now.label]
            seats[row.student] = Seat(
                row.student, before, earlier=row, is_kept=True, passed_over=now
            )
        else:
            seats[now.label] = Seat(now.label, _following(before, now, is_part), earlier=row)
    matches = matcher.match_all([seat.handin for seat in seats.values() if seat.handin])
    for label, seat in seats.items():
        if people:
            seat.person, seat.match = matches[label].person, matches[label].finding
        elif label in policy.students:
            seat.person = Person(policy.students[label])
    seated = {seat.person for seat in seats.values()}
    for person in (person for person in people if person not in seated):
        label = person.label
        while label in seats:
            label = say("standing.in_roster", label=label)
        seats[label] = Seat(label, person=person)
    return sorted(
        seats.values(), key=lambda s: (not s.student_id, s.student_id, not s.handin, s.label)
    )


def _successors(now: list[Handin], before: list[Handin], matcher: Matcher) -> dict[Handin, Handin]:
    """For each earlier submission, the one in this download that is surely the same student's."""
    labels = {handin.label for handin in now}
    # With none of its other students still there, a folder has been emptied and used again.
    continued = {handin.origin for handin in before if handin.label in labels}
    keys: list[Callable[[Handin], object]] = [
        lambda handin: handin.label,
        lambda handin: _identity(handin, matcher.match(handin)),
        lambda handin: (handin.origin, handin.content) if handin.origin in continued else handin,
    ]
    found: dict[Handin, Handin] = {}
    for key in keys:
        taken = set(found.values())
        sides: dict[object, tuple[list[Handin], list[Handin]]] = defaultdict(lambda: ([], []))
        for handin in (handin for handin in before if handin not in found):
            sides[key(handin)][0].append(handin)
        for handin in (handin for handin in now if handin not in taken):
            sides[key(handin)][1].append(handin)
        found |= {old[0]: new[0] for old, new in sides.values() if len(old) == len(new) == 1}
    return found


def _identity(handin: Handin, match: Match) -> object:
    """A name alone is not enough."""
    if match.person and match.finding.label != "by_name":
        return match.person
    if handin.lms_id:
        return handin.layout, handin.lms_id
    if handin.student_id and handin.name:
        return id_key(handin.student_id), min(name_keys(handin.name), default="")
    return handin.label


def _following(before: Handin, now: Handin, is_part: bool) -> Handin:
    is_replaced = is_part and before.origin != now.origin and before.content != now.content
    replaces = (*before.replaces, *[before.content] * is_replaced)
    return replace(now, replaces=replaces, return_prefix=now.return_prefix or before.return_prefix)
