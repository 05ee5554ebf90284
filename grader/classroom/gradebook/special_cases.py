"""Gives each student the extension and the overrides that name them."""

from collections import defaultdict

from grader.classroom.gradebook.overrides import Override
from grader.classroom.gradebook.people import id_key, identifiers, name_keys
from grader.classroom.gradebook.policy import Policy
from grader.classroom.gradebook.seats import Seat
from grader.findings import Finding, UserError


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
        name, given = found[0].name, row["name"]
        if name and given not in ("", row["student"]) and not name_keys(name) & name_keys(given):
            raise row.error("other_name", who=override.student, given=given, name=name)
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
