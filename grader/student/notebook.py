"""`check`, `hint` and `figure` for notebooks.

The cells that have been run go through the very route of grading, in a worker. So the same rules
and limits hold, and nothing that an answer does can harm the kernel.
"""

import atexit
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any

from grader.core.course import Course, Exercise
from grader.core.kits import find_course
from grader.core.results import ExerciseResult, scored
from grader.core.templating import render, say, say_error
from grader.core.text import as_notebook_commands
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.written import left_blank
from grader.engine.feedback import feedback, plain_feedback
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from grader.findings import UserError
from grader.student import kernel
from grader.student.hints import reveal
from grader.student.workspace import read_work

Function = Callable[..., Any]

# By exercise, the score that `check` last showed; and the experiments not to wait for again.
_last_scores: dict[str, float] = {}
_slow_texts: set[str] = set()


@cache
def _grader(root: Path) -> Grader:
    grader = Grader(PackStore(Course(root)), warm=True)
    atexit.register(grader.close)
    return grader


def _exercise_of(course: Course, function: object) -> Exercise:
    if isinstance(function, str):
        return course.exercise(function)
    if not callable(function):
        overwritten = [name for name in kernel.names_of(function) if name in course.ids]
        if overwritten:
            raise UserError("check.overwritten", name=overwritten[0])
        raise UserError("check.not_an_exercise", example=course.ids[0])
    names = [getattr(function, "__name__", ""), *kernel.names_of(function)]
    return course.exercise(next((name for name in names if name in course.ids), names[-1]))


def _live_finder(course: Course, exercise: Exercise, function: object) -> AnswerFinder:
    if isinstance(function, str):
        function = kernel.variable(function)
    if not callable(function):
        raise UserError(
            "check.not_defined" if function is None else "check.overwritten", name=exercise.id
        )
    work, file = kernel.work_holding(function, exercise.id)
    finder = AnswerFinder(work, course, live=file)
    finder.slow_texts = _slow_texts
    return finder


def _display(text: str, html: str) -> None:
    """A kernel picks the HTML; a terminal, the text."""
    if kernel.shell():
        from IPython.display import display

        html += f"<style>{render('pages/notebook.css')}</style>"
        shown = {"text/plain": as_notebook_commands(text), "text/html": as_notebook_commands(html)}
        display(shown, raw=True)  # type: ignore[no-untyped-call]
    else:
        print(text)


def _without_tracebacks(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(*arguments: Any, **named: Any) -> None:
        if len(arguments) > 1 or named.keys() - {"function"}:
            print(say("check.one_at_a_time", command=command.__name__))
            return
        try:
            command(*arguments, **named)
        except UserError as error:
            print(as_notebook_commands(say_error(error)))
        except KeyboardInterrupt:
            # Without the grader's own frames. It is raised again so that Run All stops too.
            raise KeyboardInterrupt from None

    return run


class _Everything:
    """So that `check(None)`, a slip, is not taken for `check()`."""


@_without_tracebacks
def check(function: Function | type[_Everything] = _Everything) -> None:
    """Checks the function as it is now. With none, checks the whole notebook as handed in."""
    course = find_course()
    if function is _Everything:
        _check_everything(course)
        return
    exercise = _exercise_of(course, function)
    result = _grader(course.root).result(_live_finder(course, exercise, function), exercise)
    _last_scores[exercise.id] = result.score
    item = feedback(course, exercise, result)
    html = render("pages/notebook.html.j2", course=course, item=item)
    _display(plain_feedback(course, exercise, result), html)


def _check_everything(course: Course) -> None:
    saved = kernel.saved_work() if kernel.shell() else (read_work(Path()), "")
    work, file = saved or (kernel.cells_so_far(), None)
    finder = AnswerFinder(work, course, live=None if saved else kernel.HISTORY)
    finder.slow_texts = _slow_texts
    exercises = course.select()
    own = [e for e in exercises if finder.candidates(e.id) or e.id in _last_scores] or exercises
    items, files_used = [], set()
    for exercise in own:
        verdict, tried = _grader(course.root).examine(finder, exercise)
        items.append(feedback(course, exercise, scored(exercise, verdict)))
        if tried and verdict.share:
            files_used |= {statement.cell.file for statement in tried.listing.statements.values()}
    differing = [item for item in items if saved and _differs(item.result)]
    values = {
        "course": course,
        "items": items,
        "file": file,
        "other_files": sorted(files_used - {file, kernel.HISTORY}) if kernel.shell() else [],
        "unsaved": _unsaved(course, finder, own) if saved and kernel.shell() else [],
        "differing": [(item, _last_scores[item.exercise.id]) for item in differing],
        "blank": left_blank(finder.cells(), [i.exercise for i in items if i.result.score]),
        "next": next((item for item in items if item.result.status != "passed"), None),
    }
    text = render("terminal/notebook_progress.txt.j2", **values)
    _display(text.strip(), render("pages/notebook_progress.html.j2", **values))


def _unsaved(course: Course, saved: AnswerFinder, exercises: list[Exercise]) -> list[str]:
    """Those whose definition, as last run, is not in the saved file."""
    run = AnswerFinder(kernel.cells_so_far(), course, live=kernel.HISTORY)

    def definitions(finder: AnswerFinder, name: str) -> list[list[str]]:
        binders = [s for found in finder.candidates(name) for s in found.source.binders(name)]
        return [statement.text.split() for statement in binders if statement.is_definition]

    last_run = {exercise.id: definitions(run, exercise.id)[-1:] for exercise in exercises}
    return [
        name for name, last in last_run.items() if last and last[0] not in definitions(saved, name)
    ]


def _differs(result: ExerciseResult) -> bool:
    return _last_scores.get(result.id, result.score) != result.score


@_without_tracebacks
def hint(function: Function | str | None = None) -> None:
    """Shows one more hint than last time."""
    course = find_course()
    exercise = _exercise_of(course, function)
    if not exercise.hints:
        print(say("check.no_hints"))
    for number, words in enumerate(exercise.hints[: reveal(course, exercise)], start=1):
        print(say("check.hint", number=number, count=len(exercise.hints)), words)


@_without_tracebacks
def figure(function: Function | str | None = None) -> None:
    """Runs the function, as it is now, on the lecture's data."""
    from grader.figures.showing import figure_html

    course = find_course()
    exercise = _exercise_of(course, function)
    html = figure_html(course, exercise.id, _live_finder(course, exercise, function))
    _display(say("check.figure_needs_html"), html)


@_without_tracebacks
def copy_data(function: Function | str | None = None) -> None:
    """Puts an exercise's data files into the working folder. One that is there is left alone."""
    course = find_course()
    exercise = _exercise_of(course, function)
    for path in map(Path, exercise.data):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes((course.public / exercise.id / path).read_bytes())
