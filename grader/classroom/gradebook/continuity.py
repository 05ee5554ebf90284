"""Whether this download really continues the results in the folder, and where that is in doubt."""

from collections.abc import Iterator

from grader.classroom.gradebook.seats import Seat
from grader.core.results import SubmissionResult
from grader.core.submission import Handin
from grader.findings import Finding, UserError


def _resubmitted(seats: list[Seat]) -> dict[Seat, Handin]:
    """Those whose code has changed, with what they handed in before."""
    return {
        seat: before
        for seat in seats
        if seat.handin and seat.earlier and seat.earlier.standing
        if (before := seat.earlier.standing.handin) and before.content != seat.handin.content
    }


def refuse_mixing(seats: list[Seat], has_new_exercises_only: bool) -> None:
    present = [seat for seat in seats if seat.handin and not seat.is_kept]
    known, changed = [seat for seat in present if seat.earlier], _resubmitted(seats)
    if has_new_exercises_only and 2 * len(changed) > len(known):
        raise UserError("grade.other_assignment")
    # Mostly new students, and the old ones gone: another section, where names may repeat.
    is_other_section = 2 * len(known) < len(present) and any(seat.is_kept for seat in seats)
    namesakes = [
        seat.label
        for seat, before in changed.items()
        if seat.handin and seat.handin.origin != before.origin
        if before.layout == "plain" and not before.student_id
    ]
    if is_other_section and namesakes:
        raise UserError("grade.namesakes", labels=namesakes[:10])


def doubts(seats: list[Seat], origin: str) -> Iterator[Finding]:
    for seat in seats:
        if seat.passed_over:
            yield Finding("passed_over", {"who": f"{seat.passed_over.label} → {seat.label}"})
        elif seat.is_kept and seat.handin and seat.handin.origin == origin:
            yield Finding("vanished", {"who": seat.label})


def stale_times(seats: list[Seat], rows: list[SubmissionResult]) -> Iterator[Finding]:
    """New code under an old time: the sheet was downloaded before the student handed in again."""
    changed = _resubmitted(seats)
    for seat, row in zip(seats, rows, strict=True):
        if seat in changed and seat.earlier and seat.earlier.standing and row.standing:
            then, now = seat.earlier.standing.lateness, row.standing.lateness
            if then and now and now.submitted_at and now.submitted_at == then.submitted_at:
                yield Finding("stale_time", {"who": seat.label})
