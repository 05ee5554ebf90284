"""The document of results.json. docs/reference/results.md describes it."""

import math
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader.core.course import Exercise
from grader.core.submission import Handin
from grader.core.verdict import Status, Verdict
from grader.findings import Finding

FORMAT = 1


class Provenance(Struct):
    """What is needed to reproduce a grade on appeal."""

    practice: bool
    # None where student code ran unconfined.
    confinement: str | None
    seed_fingerprint: str
    versions: dict[str, str]
    # By exercise, a digest of the recorded examples.
    examples: dict[str, str]


class Line(Struct, omit_defaults=True):
    file: str
    line: int
    cell: int | None = None


class ExerciseResult(Struct, omit_defaults=True):
    id: str
    status: Status
    score: float
    max_score: float
    mistakes: list[str]
    # Empty until `add_feedback` words the verdict.
    feedback: str
    verdict: Verdict
    # Only on a result kept from a run whose provenance was not the document's.
    provenance: Provenance | None = None
    # The lines to look at, likeliest first.
    lines: list[Line] = []

    @property
    def is_named(self) -> bool:
        """An `only_` diagnosis says where the answer goes wrong, but not why."""
        return any(not label.startswith("only_") for label in self.mistakes)

    @property
    def needs_mending(self) -> bool:
        """Attempted, and not passed. A missing function with a place is a misspelt one."""
        if self.status == "missing":
            return self.verdict.place is not None
        return self.status not in ("passed", "unfilled")


class Lateness(Struct, omit_defaults=True):
    # Whose record was used: "roster", "sheet", a layout's name, or "none".
    source: str
    deadline: datetime
    submitted_at: datetime | None = None
    # None where the record does not say how late, if at all.
    hours: float | None = None
    is_late: bool = False
    percent: float = 0


class Adjustment(Struct, omit_defaults=True):
    """The score is the exercises' sum plus every `change`: written, override or late."""

    kind: str
    change: float
    exercise: str | None = None
    reason: str = ""


class AttemptSummary(Struct, omit_defaults=True):
    # Names its code, and its results in `other_attempts`.
    key: str
    origin: str
    # The `batch` and the path of each of its handins.
    handins: list[tuple[int, str]]
    submitted_at: datetime | None = None
    # Before lateness and overrides. None if it was never graded.
    score: float | None = None
    counts: bool = False


class Standing(Struct):
    """Whose work this is, how late it was, and whether its score is a final grade."""

    # "graded", or why not: "held", "absent", "unreadable", "incomplete" or "unmarked".
    state: str
    student_id: str
    name: str
    # How the submission was matched to the roster or sheet, or why it was not.
    match: Finding | None
    handin: Handin | None
    lateness: Lateness | None
    adjustments: list[Adjustment]
    attempts: list[AttemptSummary] = []
    # The ids of the open questions that hold it.
    questions: list[str] = []
    # The score on the scale of the LMS's sheet, and that scale's maximum.
    lms_score: float | None = None
    lms_maximum: float | None = None
    # Every share of full marks that was ever put into an upload, to tell ours from typed ones.
    offered: list[float] = []


class WrittenResult(Struct, omit_defaults=True):
    """A written answer that carries points, under its exercise's id."""

    id: str
    max_score: float
    # If empty, it has 0 unless someone marks it.
    text: str
    # What marks attach to.
    key: str
    # None until it is marked.
    score: float | None
    # Its place was empty or gone, so the text is whatever else the student wrote.
    is_stray: bool = False
    # Each line of the rubric, its points, and whether the answer has it.
    items: list[tuple[str, float, bool]] = []
    comment: str = ""


class SubmissionResult(Struct):
    student: str
    score: float
    max_score: float
    exercises: list[ExerciseResult]
    notes: list[Finding] = []
    # None in the output of `check`.
    standing: Standing | None = None
    written: list[WrittenResult] = []

    @property
    def overridden(self) -> dict[str, float]:
        """By exercise, the score that the instructor has set in place of the automatic one."""
        automatic = {result.id: result.score for result in self.exercises}
        adjustments = self.standing.adjustments if self.standing else []
        return {
            a.exercise: round(automatic.get(a.exercise, 0) + a.change, 2)
            for a in adjustments
            if a.exercise
        }

    @property
    def counted(self) -> list[ExerciseResult]:
        """The exercises with the scores that count. An overridden one is to be worded again."""
        scores = self.overridden
        return [
            replace(result, score=scores[result.id], feedback="") if result.id in scores else result
            for result in self.exercises
        ]


class Graded(Struct):
    """The results of one attempt."""

    exercises: list[ExerciseResult]
    notes: list[Finding] = []


class Question(Struct, omit_defaults=True):
    """Something for the instructor to settle, worded by `kind` in messages/questions.toml."""

    id: str
    kind: str
    subject: str
    values: dict[str, Any] = {}
    # Students or attempts to choose from, and the other answers, as labels.
    candidates: list[str] = []
    options: list[str] = []
    # False for one that is only to be looked at.
    holds: bool = False


class Results(Struct):
    format: int
    provenance: Provenance
    submissions: list[SubmissionResult]
    # The options that later runs into this folder go on using. Paths are relative to it.
    options: dict[str, str] = {}
    questions: list[Question] = []
    # All that was ever handed in, in order; and the results of attempts that no row shows.
    handins: list[Handin] = []
    other_attempts: dict[str, Graded] = {}
    # What the last download's run pointed out, seen or not. A run without one cannot tell again.
    notices: list[Question] = []
    # A digest of the decisions that are applied.
    decisions: str = ""

    @property
    def statuses(self) -> set[Status]:
        return {result.status for row in self.submissions for result in row.exercises}


def total(student: str, exercises: list[ExerciseResult], notes: list[Finding]) -> SubmissionResult:
    score = round(sum(exercise.score for exercise in exercises), 2)
    return SubmissionResult(student, score, sum(e.max_score for e in exercises), exercises, notes)


def scored(exercise: Exercise, verdict: Verdict) -> ExerciseResult:
    # Rounded down, so that only a pass ever shows full marks.
    score = math.floor(round(exercise.points * verdict.share * 100, 6)) / 100
    mistakes = [diagnosis.label for diagnosis in verdict.diagnoses]
    result = ExerciseResult(
        exercise.id, verdict.status, score, exercise.points, mistakes, "", verdict
    )
    result.lines = [Line(x.place.file, x.place.line, x.place.cell) for x in verdict.lines]
    return result
