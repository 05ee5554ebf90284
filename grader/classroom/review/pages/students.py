"""The list of students, and each one's page."""

from dataclasses import dataclass

from flask import Blueprint, request
from werkzeug import Response

from grader.classroom.decisions.model import TOTAL
from grader.classroom.review.listings import Listing, listings
from grader.classroom.review.pages.common import desk, go_to, one_page_of, page, still_there, typed
from grader.classroom.review.pages.scoring import hand_scores, set_score
from grader.classroom.review.snapshot import Entry
from grader.core.results import ExerciseResult
from grader.core.templating import say
from grader.engine.feedback import Feedback, feedback, note_sentences
from grader.engine.reading import nfc

pages = Blueprint("students", __name__)


@dataclass
class ShownAnswer:
    item: Feedback
    listings: list[Listing]


def shown_answers(attempt: str, results: list[ExerciseResult]) -> list[ShownAnswer]:
    record = desk().cache.load(attempt)
    cells, exercise = record.code(), desk().snapshot.exercise
    return [
        ShownAnswer(feedback(desk().course, exercise(r.id), r), listings(record, cells, r))
        for r in results
    ]


def remarks(entry: Entry) -> list[str]:
    labels = [] if entry.state == "graded" else [entry.state]
    labels += ["late_mark"] if entry.is_late else []
    labels += ["override_mark"] if entry.in_file or entry.by_hand else []
    return [say(f"standing.{label}") for label in labels]


@pages.get("/students")
def search() -> str:
    query = nfc(request.args.get("q", "")).strip()
    words = query.casefold().split()

    def is_found(entry: Entry) -> bool:
        text = " ".join([entry.label, entry.who, *remarks(entry)]).casefold()
        return all(word in text or word in text.replace(" ", "") for word in words)

    found = list(filter(is_found, desk().snapshot.entries))
    entries, number, last = one_page_of(found, 100)
    return page(
        "students",
        query=query,
        count=len(found),
        entries=entries,
        number=number,
        last=last,
        remarks=remarks,
    )


@pages.get("/student")
def show() -> str:
    entry = still_there(desk().snapshot.by_label.get(request.args.get("label", "")))
    details = entry.details()
    attempt = request.args.get("attempt", entry.attempt)
    results = details.row.exercises
    if attempt != entry.attempt:
        results = still_there(details.others.get(attempt)).exercises
    return page(
        "student",
        entry=entry,
        submission=details.row,
        details=details,
        attempt=attempt,
        answers=shown_answers(attempt, sorted(results, key=lambda r: not r.needs_mending)),
        cells=desk().cache.load(attempt).code(),
        notes=note_sentences(details.row.notes),
        hand_scores=hand_scores,
    )


@pages.post("/student")
def score() -> Response:
    entry, exercise = still_there(desk().snapshot.by_id.get(typed("student"))), typed("exercise")
    decision = set_score([entry], exercise, entry.details().automatic.get(exercise, 0))
    anchor = None if exercise == TOTAL else f"answer-{exercise}"
    return go_to(".show", decision, label=entry.label, _anchor=anchor)
