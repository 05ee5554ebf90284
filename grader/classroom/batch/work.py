"""The unit of work, which runs the same in this process, in a pool's or on a cluster's node."""

import socket
import threading
from collections.abc import Sequence
from multiprocessing.util import Finalize

from msgspec import Struct

from grader.classroom.batch.keys import RunSettings, fingerprint
from grader.classroom.shapes import shape_hashes
from grader.core.course import Course, Exercise
from grader.core.progress import ProgressBar, no_progress
from grader.core.results import Line
from grader.core.submission import Submission
from grader.core.verdict import Verdict
from grader.engine.answers.cells import Cell
from grader.engine.answers.finder import AnswerFinder
from grader.engine.grading import Grader
from grader.engine.isolation import launchers
from grader.engine.packs.store import PackStore
from grader.findings import Finding, UserError


class Answer(Struct):
    """What grading one exercise gave."""

    verdict: Verdict
    # Digests of the examples that it was given, and of the answer.
    examples: str = ""
    answer_digest: str = ""
    # The answer's own functions, for the similarity search.
    code: str = ""
    shapes: bytes = b""
    # Where each of them starts, and its length in lines.
    spans: list[tuple[Line, int]] = []


class Part(Struct):
    """Some or all of one student's exercises."""

    # None for an answer whose digest was already known.
    graded: dict[str, Answer | None]
    notes: list[Finding]
    cells: list[Cell]


_graders: dict[RunSettings, Grader] = {}
# A cluster's node may call from several threads, and a grader runs one worker at a time.
_one_at_a_time = threading.Lock()


def grader_for(settings: RunSettings, progress: ProgressBar = no_progress) -> Grader:
    """One per process, kept from student to student."""
    if settings not in _graders:
        close_graders()
        packs = PackStore(Course(settings.course), settings.seed)
        if settings.fingerprint:
            _refuse_other_versions(dict(settings.fingerprint), dict(fingerprint(packs)))
        _graders[settings] = _new_grader(packs, settings, progress)
        Finalize(None, close_graders, exitpriority=0)
    if settings.portable or not settings.trusted:
        _graders[settings].require_confinement()
    return _graders[settings]


def _new_grader(packs: PackStore, settings: RunSettings, progress: ProgressBar) -> Grader:
    if not settings.portable:
        # Elsewhere answers share a process, so a pass may owe something to another answer.
        native = Grader(packs, warm=True, shares_passes=launchers.SYSTEM == "linux")
        if settings.trusted or native.launcher.confinement.mechanism:
            return native
        native.close()
    return Grader(packs, warm=True, portable=True, progress=progress)


def close_graders() -> None:
    while _graders:
        _graders.popitem()[1].close()


def _refuse_other_versions(wanted: dict[str, str], ours: dict[str, str]) -> None:
    for part, value in wanted.items():
        if ours.get(part) != value:
            facts = {"part": part, "theirs": ours.get(part), "ours": value}
            raise UserError("cluster.differs", host=socket.gethostname(), **facts)


def confinement(settings: RunSettings, progress: ProgressBar = no_progress) -> str | None:
    """The mechanism that passed the probe in this process."""
    with _one_at_a_time:
        return grader_for(settings, progress).launcher.confinement.mechanism


def prepare(settings: RunSettings, exercise: Exercise) -> None:
    """Records the exercise's pack, and proves that a right answer passes on this machine."""
    with _one_at_a_time:
        grader_for(settings).require_reference_to_pass(exercise)


def grade_part(
    settings: RunSettings,
    submission: Submission,
    exercises: Sequence[Exercise],
    known: dict[str, str],
) -> Part:
    """Stops after a timeout, so that the rest can wait behind the class."""
    with _one_at_a_time:
        grader = grader_for(settings)
        finder = AnswerFinder(submission, grader.course)
        graded: dict[str, Answer | None] = {}
        for exercise in exercises:
            # Each node of a cluster is another machine.
            if settings.fingerprint:
                grader.require_reference_to_pass(exercise)
            done = graded[exercise.id] = _grade(grader, finder, exercise, known.get(exercise.id))
            if done and done.verdict.status == "timeout":
                break
        return Part(graded, finder.notes, finder.cells())


def _grade(
    grader: Grader, finder: AnswerFinder, exercise: Exercise, known: str | None
) -> Answer | None:
    answer_digest = finder.fingerprint(exercise.id)
    if answer_digest == known:
        return None
    verdict, tried = grader.examine(finder, exercise)
    graded = Answer(verdict, answer_digest=answer_digest)
    if tried:
        own = tried.version.definitions
        graded.examples = grader.judge(exercise.id).pack.digest
        graded.code = "\n\n".join(statement.text for statement in own)
        graded.spans = [
            (Line(s.cell.file, s.line, s.cell.number), s.text.count("\n") + 1) for s in own
        ]
        graded.shapes = shape_hashes(statement.node for statement in own if statement.node)
    return graded
