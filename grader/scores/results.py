"""The document of results.json. docs/results.md describes it."""

import sys

from msgspec import Struct

from grader.findings import Finding
from grader.packs.store import PackStore
from grader.verdicts.model import Status, Verdict

FORMAT = 1


class ExerciseResult(Struct):
    id: str
    status: Status
    score: float
    max_score: float
    mistakes: list[str]
    feedback: str
    verdict: Verdict

    @property
    def needs_mending(self) -> bool:
        """Attempted, and not passed. A missing function with a place is a misspelt one."""
        if self.status == "missing":
            return self.verdict.place is not None
        return self.status not in ("passed", "unfilled")


class SubmissionResult(Struct):
    student: str
    score: float
    max_score: float
    exercises: list[ExerciseResult]
    notes: list[Finding] = []


class Provenance(Struct):
    """What is needed to reproduce a grade on appeal."""

    practice: bool
    # None where student code ran unconfined.
    confinement: str | None
    seed_fingerprint: str
    versions: dict[str, str]
    # By exercise, a digest of the recorded examples.
    examples: dict[str, str]


class Results(Struct):
    format: int
    provenance: Provenance
    submissions: list[SubmissionResult]


def total(student: str, exercises: list[ExerciseResult], notes: list[Finding]) -> SubmissionResult:
    score = round(sum(exercise.score for exercise in exercises), 2)
    return SubmissionResult(student, score, sum(e.max_score for e in exercises), exercises, notes)


def provenance(packs: PackStore, confinement: str | None, examples: dict[str, str]) -> Provenance:
    versions = {"python": sys.version.split()[0], **packs.versions}
    practice = packs.course.is_practice
    return Provenance(practice, confinement, packs.seed_fingerprint, versions, examples)
