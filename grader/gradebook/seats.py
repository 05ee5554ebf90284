"""The rows of the class, before any grading: this download, earlier results and the roster."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from grader.findings import Finding, UserError
from grader.gradebook.matching import Match, Matcher
from grader.gradebook.overrides import Override
from grader.gradebook.people import Person, id_key, identifiers, name_keys
from grader.gradebook.policy import Policy
from grader.scores.results import SubmissionResult
from grader.submissions.model import Handin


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
    identities = defaultdict(list)
    for handin in handins:
        identities[_identity(handin, matcher.match(handin))].append(seats[handin.label])
    for row in earlier:
        if not (row.standing and (before := row.standing.handin)):
            continue
        same = identities.get(_identity(before, matcher.match(before)), [])
        if row.student in seats:
            seats[row.student].earlier = row
        elif len(same) == 1:
            same[0].earlier = same[0].earlier or row
        else:
            seats[row.student] = Seat(row.student, before, earlier=row, is_kept=True)
    if people:
        matches = matcher.match_all([seat.handin for seat in seats.values() if seat.handin])
        for label, match in matches.items():
            seats[label].person, seats[label].match = match.person, match.finding
    seated = {seat.person for seat in seats.values()}
    for person in (person for person in people if person not in seated):
        label = person.label
        while label in seats:
            label += "_"
        seats[label] = Seat(label, person=person)
    return sorted(
        seats.values(), key=lambda s: (not s.student_id, s.student_id, not s.handin, s.label)
    )


def _identity(handin: Handin, match: Match) -> Any:
    """Equal for two submissions that are surely one student's. A name alone is not enough."""
    if match.person and match.finding.label != "by_name":
        return match.person
    if handin.lms_id:
        return handin.layout, handin.lms_id
    if handin.student_id and handin.name:
        return id_key(handin.student_id), min(name_keys(handin.name), default="")
    return handin.label


class SeatFinder:
    """Finds the student whom the instructor names, by label, student id, login or name."""

    def __init__(self, seats: list[Seat]) -> None:
        self._seats: dict[tuple[int, str], list[Seat]] = defaultdict(list)
        for seat in seats:
            own = {id_key(seat.student_id), id_key(seat.handin.login if seat.handin else "")}
            known = {*identifiers(seat.person), id_key(seat.person.label)} if seat.person else set()
            for rank, keys in enumerate([{seat.label}, known, own | {id_key(seat.label)}]):
                for key in keys - {""}:
                    self._seats[rank, key].append(seat)
            for key in name_keys(seat.name):
                self._seats[3, key].append(seat)

    def find(self, who: str) -> list[Seat]:
        keys = enumerate([who, id_key(who), id_key(who), min(name_keys(who), default="")])
        return next((self._seats[key] for key in keys if key in self._seats), [])


def assign_exceptions(
    seats: list[Seat], policy: Policy, overrides: list[Override], points: dict[str, float]
) -> list[Finding]:
    """Gives each seat its extension and overrides. Returns what the policy names in vain."""
    finder = SeatFinder(seats)
    labels = {seat.label for seat in seats if seat.handin}
    unused = [Finding("unused_label", {"who": who}) for who in policy.students if who not in labels]
    has_roster = any(seat.person for seat in seats)
    for who, until in policy.extensions.items():
        found = finder.find(who)
        if len(found) == 1:
            found[0].extension = until
        elif found or has_roster:
            raise UserError("gradebook.whose_extension", who=who, labels=[s.label for s in found])
        else:
            # With no roster, they may simply not have handed in yet.
            unused.append(Finding("unused_extension", {"who": who}))
    for override in overrides:
        row, found = override.row, finder.find(override.student)
        if len(found) != 1:
            raise row.error("whose_override", who=override.student, labels=[s.label for s in found])
        if override.exercise and override.exercise not in points:
            raise row.error("which_exercise", given=override.exercise)
        most = points[override.exercise] if override.exercise else sum(points.values())
        if override.score > round(most, 2):
            raise row.error("score_too_high", given=row["score"], most=most)
        rivals = [other for other in found[0].overrides if other.exercise == override.exercise]
        if rivals and rivals[0].score != override.score:
            raise row.error("two_overrides", other=rivals[0].row.path.name, at=rivals[0].row.line)
        found[0].overrides += () if rivals else (override,)
    return unused
