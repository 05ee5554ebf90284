"""Grades many submissions on all cores."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.util import Finalize
from pathlib import Path

from grader.answers.finder import AnswerFinder
from grader.course import Course, Exercise
from grader.packs.store import PackStore
from grader.scores.grading import Grader
from grader.scores.pool import Pool
from grader.scores.results import ExerciseResult, SubmissionResult, total
from grader.submissions.model import Submission


@dataclass(frozen=True)
class Terms:
    """What every process of one run must agree on."""

    course: Path
    seed: int
    must_confine: bool


@dataclass
class Task:
    """A student, and the exercises of theirs that are to be graded."""

    read: Callable[[], Submission]
    exercises: list[Exercise]
    finished: dict[str, ExerciseResult] = field(default_factory=dict)


_graders: dict[Terms, Grader] = {}


def _grader(terms: Terms) -> Grader:
    """One per process, kept from student to student."""
    if terms not in _graders:
        packs = PackStore(Course(terms.course), terms.seed)
        grader = _graders[terms] = Grader(packs, warm=True, must_confine=terms.must_confine)
        Finalize(None, grader.close, exitpriority=0)
    return _graders[terms]


def grade_part(
    terms: Terms, submission: Submission, exercises: Sequence[Exercise]
) -> SubmissionResult:
    """The unit of work. It stops after a timeout, so that the rest can wait behind the class."""
    grader = _grader(terms)
    finder = AnswerFinder(submission, grader.course)
    results = []
    for exercise in exercises:
        results.append(grader.result(finder, exercise))
        if results[-1].status == "timeout":
            break
    return total(submission.student, results, finder.notes)


def grade_class(
    pool: Pool, terms: Terms, tasks: Iterable[Task]
) -> Iterator[tuple[Task, SubmissionResult]]:
    """In the order of finishing. Only the submissions now being graded are in memory."""
    waiting = deque((task, task.exercises) for task in tasks)
    running: dict[Future[SubmissionResult], tuple[Task, list[Exercise]]] = {}
    while waiting or running:
        while waiting and len(running) < pool.capacity:
            task, exercises = waiting.popleft()
            running[pool.submit(grade_part, terms, task.read(), exercises)] = task, exercises
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            (task, exercises), part = running.pop(future), future.result()
            task.finished.update((result.id, result) for result in part.exercises)
            if rest := exercises[len(part.exercises) :]:
                # In halves, so that a student who loops everywhere is shared among the cores.
                waiting.extend((task, half) for half in (rest[::2], rest[1::2]) if half)
            elif len(task.finished) == len(task.exercises):
                results = [task.finished.pop(exercise.id) for exercise in task.exercises]
                yield task, total(part.student, results, part.notes)


def _record(course: Path, seed: int, exercise_id: str) -> str:
    return PackStore(Course(course), seed).get(exercise_id).digest


def record_packs(pool: Pool, packs: PackStore, ids: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Makes sure that each exercise's examples are drawn, and yields its id and their digest."""
    return zip(ids, pool.map(partial(_record, packs.course.root, packs.seed), ids))
