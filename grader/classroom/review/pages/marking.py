"""Marking one written question across the class, with no names."""

from dataclasses import dataclass

from flask import Blueprint, request
from werkzeug import Response

from grader.classroom.decisions.model import Mark
from grader.classroom.gradebook.rubric import Rubric, WrittenQuestion
from grader.classroom.review.pages.common import decide, desk, go_to, page, still_there, typed
from grader.core.templating import say
from grader.findings import UserError

pages = Blueprint("marking", __name__)

MOST_MARKERS = 20


@dataclass(frozen=True)
class Share:
    """The same on every computer, since it goes by the text alone."""

    part: int = 1
    parts: int = 1

    def has(self, key: str) -> bool:
        return int(key, 16) % self.parts == self.part - 1

    @property
    def arguments(self) -> dict[str, int]:
        return {"part": self.part, "parts": self.parts} if self.parts > 1 else {}


@dataclass
class Progress:
    question: WrittenQuestion
    # The keys of the answers to be marked, and of those among them that nobody has.
    keys: list[str]
    left: list[str]


def current_share() -> Share:
    part, parts = (request.args.get(name, 1, type=int) for name in ("part", "parts"))
    if not 1 <= part <= parts <= MOST_MARKERS:
        raise UserError("review.bad_share", most=MOST_MARKERS)
    return Share(part, parts)


def rubric_of(exercise: str) -> Rubric:
    asked = (question for question in desk().snapshot.written if question.exercise.id == exercise)
    return Rubric(still_there(next(asked, None)), desk().decisions)


def progress(question: WrittenQuestion) -> Progress:
    rubric, share = rubric_of(question.exercise.id), current_share()
    texts = desk().snapshot.texts[question.exercise.id]
    keys = [key for key, text in texts.items() if text.text and share.has(key)]
    return Progress(question, keys, [key for key in keys if not rubric.has_been_marked(key)])


@pages.get("/written")
def overview() -> str:
    questions = list(map(progress, desk().snapshot.written))
    return page("written", questions=questions, share=current_share(), most=MOST_MARKERS)


@pages.get("/written/<exercise>")
def start(exercise: str) -> Response:
    done = progress(rubric_of(exercise).question)
    keys, share = done.left or done.keys, current_share().arguments
    if not keys:
        return go_to(".overview", None, **share)
    return go_to(".show", None, exercise=exercise, key=keys[0], **share)


@pages.get("/written/<exercise>/<key>")
def show(exercise: str, key: str) -> str:
    rubric = rubric_of(exercise)
    text, done = still_there(desk().snapshot.texts[exercise].get(key)), progress(rubric.question)
    writer = desk().snapshot.entries[text.writers[0]]
    return page(
        "marking",
        rubric=rubric,
        key=key,
        text=text,
        mark=rubric.mark_of(key),
        made=desk().decisions.current(rubric.subject(key)),
        done=done,
        before=max((other for other in done.keys if other < key), default=None),
        after=min((other for other in done.keys if other > key), default=None),
        share=current_share(),
        writer=writer,
    )


@pages.post("/written/<exercise>/<key>")
def save(exercise: str, key: str) -> Response:
    rubric = rubric_of(exercise)
    still_there(desk().snapshot.texts[exercise].get(key))
    items = tuple(item for item in rubric.lines if item in request.form.getlist("item"))
    mark, decision = Mark(exercise, key, items, typed("comment")), None
    if mark != rubric.mark_of(key):
        title = say("review.marked", exercise=exercise, key=key, score=rubric.score(mark))
        decision = decide(title, [mark])
    left = [other for other in progress(rubric.question).left if other != key]
    following = typed("then") or min(left, key=lambda other: (other < key, other), default=None)
    share = current_share().arguments
    if following is None:
        return go_to(".overview", decision, **share)
    return go_to(".show", decision, exercise=exercise, key=following, **share)
