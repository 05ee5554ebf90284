"""What the evidence leaves open, and the instructor's answers. See docs/instructor.md."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from grader.classroom.decisions.model import Subject
from grader.classroom.gradebook.tables import Columns, Row, columns_named, heading, read_tables
from grader.core.files import digest
from grader.core.results import Question
from grader.core.templating import fill, messages

_COLUMNS = {
    "id": ("번호", "id"),
    "answer": ("답", "answer"),
    "subject": ("대상", "subject"),
    "question": ("질문", "question"),
    "choices": ("적을수있는답",),
}


def _find_columns(headings: list[str]) -> Columns | None:
    columns = columns_named(_COLUMNS, headings)
    return columns if {"id", "answer"} <= columns.keys() else None


def read_answers(paths: Sequence[Path]) -> dict[str, Row]:
    """By question, the rows in which an answer is written."""
    answers: dict[str, Row] = {}
    for path in paths:
        for table in read_tables(path, _find_columns, "gradebook.no_answers_header"):
            for row in (row for row in table.rows if row["answer"]):
                first = answers.setdefault(row["id"].lower(), row)
                if heading(first["answer"]) != heading(row["answer"]):
                    raise row.error("two_answers", other=first.path.name, at=first.line)
    return answers


def question_id(kind: str, *about: object) -> str:
    """The same in every run, for as long as the same thing is asked. No spreadsheet's number."""
    return "q" + digest(repr((kind, about)).encode())[:8]


def question_sentence(question: Question) -> str:
    return fill(messages("questions")["kinds"][question.kind]["asks"], question.values)


def subjects_by_sentence(questions: list[Question]) -> dict[str, list[str]]:
    subjects: dict[str, list[str]] = {}
    for question in questions:
        subjects.setdefault(question_sentence(question), []).append(question.subject)
    return subjects


def choices(question: Question) -> list[str]:
    words = messages("questions")["answers"]
    return [*question.candidates, *(words[option] for option in question.options)]


class Questions:
    def __init__(self, answers: dict[str, Row], decided: dict[str, str] | None = None) -> None:
        """An answer in the instructor's own file goes before one `decided` at the desk."""
        self._rows = answers
        self._texts = (decided or {}) | {name: row["answer"] for name, row in answers.items()}
        self.open: dict[str, Question] = {}

    def option_chosen(self, identity: str, options: Sequence[str]) -> str | None:
        """The label of the option that was written as the answer, if one was."""
        given, words = heading(self._texts.get(identity, "")), messages("questions")["answers"]
        return next((option for option in options if heading(words[option]) == given), None)

    def answer[T](self, question: Question, read: Callable[[str], T | None]) -> str | T | None:
        """An option's label, or what `read` makes of other words. None if it is not answered."""
        if question.id not in self._texts:
            return None
        row = self._rows.get(question.id)
        given = self.option_chosen(question.id, question.options) or read(
            row.identifier("answer") if row else self._texts[question.id]
        )
        # At the desk, an answer that cannot be read leaves the question in the inbox.
        if given is None and row:
            raise row.error("bad_answer", given=row["answer"], options=choices(question))
        return given

    def ask[T](
        self, question: Question, read: Callable[[str], T | None] = lambda words: None
    ) -> str | T | None:
        """As `answer`, but a question without one is now open."""
        given = self.answer(question, read)
        if given is None:
            self.open.setdefault(question.id, question)
        return given

    def conflict(self, subjects: Sequence[Subject], shown: str) -> Question:
        """Rival decisions. Only a new decision settles them, so there is no answer to write."""
        identity = question_id("conflict", subjects)
        question = Question(identity, "conflict", shown, {"subjects": subjects}, holds=True)
        return self.open.setdefault(identity, question)

    def point_out(self, kind: str, subject: str, about: object = None, **values: Any) -> None:
        self.show(remark(kind, subject, about, **values))

    def show(self, question: Question) -> None:
        if question.id not in self._texts:
            self.open.setdefault(question.id, question)


def remark(kind: str, subject: str, about: object = None, **values: Any) -> Question:
    """Something to look at, which holds nobody. Any answer takes it off the list."""
    return Question(
        question_id(kind, about or subject, values), kind, subject, values, [], ["seen"]
    )
