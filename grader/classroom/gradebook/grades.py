"""One student's final grade: the exercises, then overrides of them, lateness, and the last word."""

from grader.classroom.gradebook.lateness import lateness
from grader.classroom.gradebook.policy import Policy
from grader.classroom.gradebook.seats import Seat
from grader.core.course import Exercise
from grader.core.results import Adjustment, ExerciseResult, Standing, SubmissionResult
from grader.findings import Finding


def final_grade(
    seat: Seat,
    results: list[ExerciseResult],
    notes: list[Finding],
    exercises: list[Exercise],
    policy: Policy,
) -> SubmissionResult:
    automatic = {result.id: result.score for result in results}
    adjustments = [
        Adjustment(
            "override", round(o.score - automatic.get(o.exercise, 0), 2), o.exercise, o.reason
        )
        for o in seat.overrides
        if o.exercise
    ]
    score = round(sum(automatic.values()) + sum(a.change for a in adjustments), 2)
    late = lateness(policy, seat.handin, seat.person, seat.extension) if seat.handin else None
    if last_word := next((o for o in seat.overrides if o.exercise is None), None):
        change = round(last_word.score - score, 2)
        adjustments.append(Adjustment("override", change, reason=last_word.reason))
        score = last_word.score
    elif late and late.percent:
        penalised = round(score * (100 - late.percent) / 100, 2)
        adjustments.append(Adjustment("late", round(penalised - score, 2)))
        score = penalised
    state = "graded" if last_word else _state(seat, results, notes, exercises)
    standing = Standing(
        state, seat.student_id, seat.name, seat.match, seat.handin, late, adjustments
    )
    max_score = round(sum(exercise.points for exercise in exercises), 2)
    return SubmissionResult(seat.label, score, max_score, results, notes, standing)


def _state(
    seat: Seat, results: list[ExerciseResult], notes: list[Finding], exercises: list[Exercise]
) -> str:
    """Only a "graded" score is a grade: no other is ever written into an LMS's sheet."""
    overridden = {override.exercise for override in seat.overrides}
    if seat.handin is None:
        return "graded" if overridden else "absent"
    settled = overridden | {result.id for result in results if result.status != "grader_error"}
    if any(exercise.id not in settled for exercise in exercises):
        return "incomplete"
    found_nothing = all(r.status == "missing" and not r.needs_mending for r in results)
    has_cause = notes or any(
        r.verdict.finding.label == "no_code" for r in results if r.verdict.finding
    )
    return "unreadable" if found_nothing and has_cause and not overridden else "graded"
