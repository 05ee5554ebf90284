"""A graded folder as the desk needs it: small enough to swap in between two requests."""

from functools import cached_property

from msgspec import Struct, json

from grader.classroom.decisions.model import Basis
from grader.classroom.gradebook.rubric import WrittenQuestion
from grader.core.course import Exercise
from grader.core.files import digest
from grader.core.results import Graded, Question, SubmissionResult

# By path, a file's time and size.
Stamp = dict[str, tuple[int, int]]


class Details(Struct):
    row: SubmissionResult
    # The attempts that do not count, by key.
    others: dict[str, Graded]
    automatic: dict[str, float]


class Entry(Struct, gc=False):
    """One student."""

    label: str
    known_by: tuple[str, ...]
    who: str
    state: str
    total: float | None
    is_late: bool
    # The key and the content of the attempt that counts.
    attempt: str
    content: str
    # The exercises whose scores overrides.csv sets, and those set at the desk that now apply.
    in_file: tuple[str, ...]
    by_hand: tuple[str, ...]
    # Decoded only for their own page. As JSON, since msgpack would turn each time into UTC.
    encoded: bytes

    @property
    def id(self) -> str:
        """For addresses. A form that was made for other code, or another person, finds nobody."""
        return digest(repr((self.label, self.known_by, self.attempt)).encode())[:16]

    def details(self) -> Details:
        return json.decode(self.encoded, type=Details)

    def basis(self, automatic: float, most: float) -> Basis:
        return Basis(self.attempt, self.content, automatic, most)


class Group(Struct):
    """Answers to one exercise that fail alike and have one score."""

    id: str
    exercise: str
    # Empty if it has no name.
    sentences: list[str]
    status: str
    automatic: float
    # Places in `Snapshot.entries`.
    members: list[int]


class Text(Struct, gc=False):
    """One written answer, however many gave it."""

    # Without its writers' names and numbers.
    text: str
    is_stray: bool
    writers: list[int]


class Upload(Struct):
    # Empty without an LMS's sheet.
    lms: str
    sheet: str
    filled: int
    files: list[str]


class Snapshot(Struct, dict=True):
    course: str | None
    exercises: list[Exercise]
    points: dict[str, float]
    entries: list[Entry]
    # Gravest first, each with the places of the students whom it touches.
    questions: list[tuple[Question, list[int]]]
    groups: list[Group]
    written: list[WrittenQuestion]
    # By exercise and by key, in an order that says nothing of who wrote them.
    texts: dict[str, dict[str, Text]]
    upload: Upload
    # What it was made from.
    decisions: str
    stamp: Stamp

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def by_label(self) -> dict[str, Entry]:
        return {entry.label: entry for entry in self.entries}

    def exercise(self, exercise_id: str) -> Exercise:
        return next(exercise for exercise in self.exercises if exercise.id == exercise_id)
