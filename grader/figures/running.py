"""The judge's side of a figure: checks the answer, then has a worker compute the figure."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from grader.core.calls.arguments import encode_arguments
from grader.core.calls.wire import Call, Program, Raised, WireError, read_value
from grader.core.course import Course, Exercise
from grader.core.results import ExerciseResult, scored
from grader.core.verdict import Place
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.programs import Listing
from grader.engine.grading import Grader
from grader.engine.isolation.remote import RemoteAnswer, Stopped
from grader.engine.packs.store import PackStore
from grader.figures import driver
from grader.figures.model import Figure
from grader.findings import Finding

# The course's real data are far larger than the examples of a check.
SECONDS = 180.0
MEMORY_MB = 1024
# An answer that does not finish on small examples would only keep its author waiting.
_NOT_WORTH_RUNNING = ("timeout", "memory", "unfilled", "grader_error")
UNUSABLE = "unusable"

Report = Callable[[float], None]


@dataclass
class Failure:
    finding: Finding
    place: Place | None = None


@dataclass
class Attempt:
    exercise: Exercise
    check: ExerciseResult
    figure: Figure | None = None
    # Set only if the check gives no reason why there is no figure.
    failure: Failure | None = None


def has_figure(course: Course, exercise_id: str) -> bool:
    return (course.public / exercise_id / "figure.py").is_file()


def attempt(
    course: Course, exercise: Exercise, finder: AnswerFinder, report: Report = lambda share: None
) -> Attempt:
    """Checks the answer first, since a right one may differ from the lecture in draws or ties."""
    with closing(grader_for_figure(course, exercise)) as grader:
        verdict, answer = grader.examine(finder, exercise)
        check = scored(exercise, verdict)
        if answer is None or check.status in _NOT_WORTH_RUNNING:
            return Attempt(exercise, check)
        outcome = compute(grader, exercise, answer.listing, answer.program, report)
    if isinstance(outcome, Figure):
        return Attempt(exercise, check, figure=outcome)
    return Attempt(exercise, check, failure=outcome if check.status == "passed" else None)


def grader_for_figure(course: Course, exercise: Exercise) -> Grader:
    """Its workers can both check an answer and compute the figure, so one Python starts."""
    return Grader(PackStore(course), warm=False, preload=(driver.__name__, _module(exercise)))


def _module(exercise: Exercise) -> str:
    return f"exercises.{exercise.id}.figure"


def compute(
    grader: Grader,
    exercise: Exercise,
    listing: Listing,
    program: Program,
    report: Report = lambda share: None,
) -> Figure | Failure:
    limits = replace(exercise, seconds=SECONDS, memory_mb=max(MEMORY_MB, exercise.memory_mb))
    launcher = grader.launcher_for(exercise)
    with RemoteAnswer(launcher, program, limits, driver=driver.__name__, progress=report) as remote:
        try:
            [outcome] = remote([Call(encode_arguments((_module(exercise),)))])
        except Stopped as stopped:
            place = listing.locate_loop(stopped.frames) if stopped.frames else None
            return Failure(stopped.finding, place)
    if outcome.raised:
        return _raised(outcome.raised, listing)
    try:
        return msgspec.convert(read_value(outcome.value), Figure, str_keys=True)
    except (msgspec.ValidationError, WireError) as error:
        return _raised(Raised(type(error).__name__, str(error)), listing)


def _raised(raised: Raised, listing: Listing) -> Failure:
    """With none of the student's lines, it is the figure that choked on what was returned."""
    values = {"kind": raised.kind, "message": raised.message}
    if not raised.frames:
        return Failure(Finding(UNUSABLE, values))
    return Failure(Finding("raised", values), listing.locate(raised.frames))
