"""The unit of work, which runs the same in this process, in a pool's or on a cluster's node."""

import contextlib
import socket
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing.util import Finalize
from pathlib import Path

from msgspec import Struct, msgpack

from grader.answers.cells import Cell
from grader.answers.finder import AnswerFinder
from grader.answers.found import FoundAnswer
from grader.batch.pool import Pool
from grader.batch.terms import Terms, fingerprint
from grader.course import Course, Exercise
from grader.files import digest
from grader.findings import Finding, UserError
from grader.insights.shapes import packed_shapes
from grader.packs.store import PackStore
from grader.scores.grading import Grader
from grader.scores.results import ExerciseResult
from grader.submissions.model import Submission


class Graded(Struct):
    result: ExerciseResult
    examples: str = ""
    # Of the code that ran and where it stood; empty if nothing ran.
    answer_digest: str = ""
    code: str = ""
    shapes: bytes = b""


class Part(Struct):
    # None for an answer whose digest was already known.
    graded: dict[str, Graded | None]
    notes: list[Finding]
    cells: list[Cell]


_graders: dict[Terms, Grader] = {}
# A cluster's node may call from several threads, and a grader runs one worker at a time.
_one_at_a_time = threading.Lock()


def grader_for(terms: Terms) -> Grader:
    """One per process, kept from student to student."""
    if terms not in _graders:
        close_graders()
        packs = PackStore(Course(terms.course), terms.seed)
        if terms.fingerprint:
            _refuse_other_terms(dict(terms.fingerprint), dict(fingerprint(packs)))
        _graders[terms] = Grader(packs, warm=True, must_confine=not terms.trusted)
        Finalize(None, close_graders, exitpriority=0)
    return _graders[terms]


def close_graders() -> None:
    while _graders:
        _graders.popitem()[1].close()


def _refuse_other_terms(wanted: dict[str, str], ours: dict[str, str]) -> None:
    for part, value in wanted.items():
        if ours.get(part) != value:
            facts = {"part": part, "theirs": ours.get(part), "ours": value}
            raise UserError("cluster.differs", host=socket.gethostname(), **facts)


def confinement(terms: Terms) -> str | None:
    """The mechanism that passed the probe here. Without one, only trusted code may run."""
    with _one_at_a_time:
        mechanism = grader_for(terms).launcher.confinement.mechanism
    if mechanism is None and not terms.trusted:
        label = "cluster.cannot_confine" if terms.fingerprint else "cannot_confine"
        raise UserError(label, host=socket.gethostname())
    return mechanism


def grade_part(
    terms: Terms, submission: Submission, exercises: Sequence[Exercise], known: dict[str, str]
) -> Part:
    """Stops after a timeout, so that the rest can wait behind the class."""
    confinement(terms)
    with _one_at_a_time:
        grader = grader_for(terms)
        finder = AnswerFinder(submission, grader.course)
        graded: dict[str, Graded | None] = {}
        for exercise in exercises:
            done = graded[exercise.id] = _grade(grader, finder, exercise, known.get(exercise.id))
            if done and done.result.status == "timeout":
                break
        cells = finder.cells()
        return Part(graded, finder.notes, cells)


def _grade(
    grader: Grader, finder: AnswerFinder, exercise: Exercise, known: str | None
) -> Graded | None:
    answer = None
    # The grader meets the same fault again, and reports it.
    with contextlib.suppress(Exception):
        answer = finder.find(exercise.id)
    if not isinstance(answer, FoundAnswer):
        return Graded(grader.result(finder, exercise))
    places = [(s.cell.file, s.cell.number, s.line) for s in answer.statements]
    answer_digest = digest(msgpack.encode((answer.program, places, answer.notes)))
    if answer_digest == known:
        return None
    result = grader.result(finder, exercise)
    judge = grader.judges.get(exercise.id)
    own = [statement for statement in answer.statements if statement.is_definition]
    code = "\n\n".join(statement.text for statement in own)
    shapes = packed_shapes(statement.node for statement in own if statement.node)
    return Graded(result, judge.pack.digest if judge else "", answer_digest, code, shapes)


def _record(course: Path | None, seed: int, exercise_id: str) -> None:
    # Whoever needs the pack meets the same fault again, and reports it.
    with _one_at_a_time, contextlib.suppress(Exception):
        PackStore(Course(course), seed).get(exercise_id)


def record_packs(pool: Pool, course: Path | None, seed: int, ids: Sequence[str]) -> Iterator[None]:
    """Draws each exercise's examples once, before several processes would each want them."""
    return pool.map(partial(_record, course, seed), ids)
