"""A decision, as it is stored. docs/reference/results.md describes the files."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

# What a change is about. Two changes of one subject cannot both hold.
Subject = tuple[str, ...]
# In place of an exercise's id.
TOTAL = ""


class Answer(Struct, tag="answer", frozen=True):
    question: str
    # As it would be written in questions.csv.
    text: str

    @property
    def subject(self) -> Subject:
        return "answer", self.question


class Basis(Struct, frozen=True):
    """What the instructor had before them. All empty for a student who handed in nothing."""

    # The attempt's key, and the digest of its code.
    attempt: str
    content: str
    automatic: float
    most: float


class Score(Struct, tag="score", frozen=True):
    # One of `Person.known_by`.
    person: str
    exercise: str
    # None goes back to the automatic score.
    score: Annotated[float, Meta(ge=0)] | None
    reason: str
    basis: Basis

    @property
    def subject(self) -> Subject:
        return "score", self.person, self.exercise


class Mark(Struct, tag="mark", frozen=True):
    """Of a text and not of a student, so that a changed text is unmarked again."""

    exercise: str
    answer: str
    items: tuple[str, ...]
    comment: str

    @property
    def subject(self) -> Subject:
        return "mark", self.exercise, self.answer


class Item(Struct, tag="item", frozen=True):
    """One line of a rubric, new or changed."""

    exercise: str
    key: str
    text: str
    # Of the question's points.
    share: Annotated[float, Meta(ge=-1, le=1)]

    @property
    def subject(self) -> Subject:
        return "item", self.exercise, self.key


Change = Answer | Score | Mark | Item


class Decision(Struct, frozen=True, omit_defaults=True):
    id: str
    at: Annotated[datetime, Meta(tz=True)]
    by: str
    # For people to read.
    title: str
    changes: tuple[Change, ...] = ()
    # The decisions on the same subjects that its maker had seen. Any other is a rival.
    replaces: tuple[str, ...] = ()
    undoes: str = ""
