"""Setting a score by hand, for one student or for many."""

from flask import request

from grader.classroom.decisions.model import Decision, Score
from grader.classroom.gradebook.hand_scores import score_subjects
from grader.classroom.gradebook.overrides import parse_score
from grader.classroom.review.pages.common import decide, desk, still_there, typed
from grader.classroom.review.snapshot import Entry
from grader.core.templating import say
from grader.findings import UserError


def hand_scores(entry: Entry, exercise: str) -> list[tuple[Decision, Score]]:
    """More than one is a conflict."""
    made = desk().decisions.current(*score_subjects(entry.known_by, exercise))
    scores = [(decision, change) for decision, change in made if isinstance(change, Score)]
    return [(decision, change) for decision, change in scores if change.score is not None]


def set_score(entries: list[Entry], exercise: str, automatic: float) -> Decision:
    """From the form's `score` and `reason`; or, with `clear`, back to the automatic score."""
    most = still_there(desk().snapshot.points.get(exercise))
    if request.form.get("basis") != f"{automatic:g}/{most:g}":
        raise UserError("review.moved_on")
    if any(exercise in entry.in_file for entry in entries):
        raise UserError("review.set_in_file")
    score, reason = None, ""
    if "clear" not in request.form:
        score, reason = parse_score(typed("score")), typed("reason")
        if score is None or score > most:
            raise UserError("review.bad_score", most=most)
        if not reason:
            raise UserError("review.no_reason")
    changes = [
        Score(e.known_by[0], exercise, score, reason, e.basis(automatic, most)) for e in entries
    ]
    title = say(
        "review.scored",
        labels=[entry.label for entry in entries],
        what=say("review.a_score", change=changes[0], reason=reason),
    )
    return decide(
        title, changes, [s for e in entries for s in score_subjects(e.known_by, exercise)]
    )
