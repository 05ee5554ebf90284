"""The inbox: what is to be settled before the upload."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from flask import Blueprint, request
from werkzeug import Response

from grader.classroom.decisions.model import Answer, Change, Item, Mark, Score, Subject
from grader.classroom.decisions.record import Made
from grader.classroom.gradebook.questions import choices, question_sentence
from grader.classroom.review.pages.common import decide, desk, go_to, page, still_there, typed
from grader.classroom.review.pages.marking import progress, rubric_of
from grader.classroom.review.snapshot import Entry
from grader.core.results import Question
from grader.core.templating import messages, say
from grader.findings import UserError

pages = Blueprint("inbox", __name__)

_SHOWN_OF_A_KIND = 20
# These also take a student number or a time.
_TYPED = ("which_student", "whose", "when")


@dataclass
class Asked:
    question: Question
    places: list[int]
    # What was answered here, if the outputs have seen it and could make nothing of it.
    unreadable: str = ""

    @property
    def sentence(self) -> str:
        return question_sentence(self.question)

    @property
    def choices(self) -> list[str]:
        return choices(self.question)

    @property
    def takes_words(self) -> bool:
        return self.question.kind in _TYPED

    @property
    def students(self) -> list[Entry]:
        return [desk().snapshot.entries[place] for place in self.places]

    @property
    def subjects(self) -> list[Subject]:
        return [tuple(subject) for subject in self.question.values["subjects"]]

    @property
    def rivals(self) -> list[Made]:
        return desk().decisions.current(*self.subjects)

    @property
    def written_text(self) -> str | None:
        """What rival marks are about."""
        kind, exercise, key = self.subjects[0]
        text = desk().snapshot.texts.get(exercise, {}).get(key) if kind == "mark" else None
        return text.text if text else None


def open_questions() -> list[Asked]:
    """Without those just answered, which the snapshot has yet to hear of."""
    answers, is_applied = desk().decisions.answers(), desk().is_applied
    found = [Asked(q, places, answers.get(q.id, "")) for q, places in desk().snapshot.questions]
    return [
        asked
        for asked in found
        if is_applied or not asked.unreadable
        if asked.question.kind != "conflict" or asked.rivals[1:]
    ]


@pages.get("/")
def show() -> str:
    kinds = defaultdict(list)
    for asked in open_questions():
        kinds[asked.question.kind].append(asked)
    unmarked = [own for own in map(progress, desk().snapshot.written) if own.left]
    states = Counter(entry.state for entry in desk().snapshot.entries)
    return page(
        "inbox",
        kinds=kinds,
        shown=_SHOWN_OF_A_KIND,
        unmarked=unmarked,
        states=states,
        describe=_describe,
    )


@pages.get("/status")
def status() -> str:
    return desk().status


@pages.post("/answer")
def answer() -> Response:
    known = {question.id: question for question, _ in desk().snapshot.questions}
    questions = [still_there(known.get(name)) for name in request.form.getlist("question")]
    text = typed("text")
    if not (questions and text):
        raise UserError("review.no_answer")
    title = say(
        "review.answered",
        kind=messages("questions")["kinds"][questions[0].kind]["title"],
        subjects=[question.subject for question in questions],
        text=text,
    )
    return go_to(".show", decide(title, [Answer(question.id, text) for question in questions]))


@pages.post("/choose")
def choose() -> Response:
    conflicts = [
        Asked(q, places) for q, places in desk().snapshot.questions if q.kind == "conflict"
    ]
    asked = still_there(next((a for a in conflicts if a.question.id == typed("question")), None))
    chosen = still_there(next((m for m in asked.rivals if m[0].id == typed("decision")), None))
    key = chosen[1].answer if isinstance(chosen[1], Mark) else ""
    title = say("review.chose", subject=asked.question.subject, key=key, what=_describe(chosen[1]))
    return go_to(".show", decide(title, [chosen[1]], asked.subjects))


def _describe(change: Change) -> str:
    match change:
        case Score():
            return say("review.a_score", change=change, reason=change.reason)
        case Mark():
            rubric = rubric_of(change.exercise)
            items = [item.text for key, item in rubric.lines.items() if key in change.items]
            values = {"score": rubric.score(change), "items": items, "comment": change.comment}
            return say("review.a_mark", **values)
        case Item():
            points = rubric_of(change.exercise).points(change.share)
            return say("review.an_item", text=change.text, points=points)
    return change.text
