"""`check`, `hint` and `figure` for notebooks: each takes the student's function."""

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import msgspec

from grader.core.course import Course, Exercise
from grader.core.kits import find_course
from grader.core.results import scored
from grader.core.submission import Submission
from grader.core.templating import render, say, say_error
from grader.engine.feedback import feedback, plain_feedback
from grader.engine.packs.store import PackStore
from grader.findings import UserError
from grader.student.hints import reveal
from grader.student.live import LiveAnswer
from grader.student.workspace import read_work
from grader.verdicts.judge import Judge

Function = Callable[..., Any]


def _course() -> Course:
    return find_course()


def _judge(exercise_id: str) -> Judge:
    return Judge(PackStore(_course()).get(exercise_id))


def _exercise_of(function: object) -> Exercise:
    name = function if isinstance(function, str) else getattr(function, "__name__", None)
    if name is None:
        raise UserError("check.not_an_exercise", example=_course().ids[0])
    _course().mount()
    return _course().exercise(name)


def _display(text: str, html: str) -> None:
    """A kernel picks the HTML; a terminal, the text."""
    ipython = sys.modules.get("IPython")
    if ipython and ipython.get_ipython():
        from IPython.display import display

        html += f"<style>{render('pages/notebook.css')}</style>"
        display({"text/plain": text, "text/html": html}, raw=True)  # type: ignore[no-untyped-call]
    else:
        print(text)


def _without_tracebacks(command: Callable[[Any], None]) -> Callable[[Any], None]:
    @wraps(command)
    def run(function: Any) -> None:
        try:
            command(function)
        except UserError as error:
            print(say_error(error))

    return run


@_without_tracebacks
def check(function: Function) -> None:
    """Checks the function as it is now, and shows the feedback."""
    course, exercise = _course(), _exercise_of(function)
    if not callable(function):
        raise UserError("check.not_an_exercise", example=exercise.id)
    result = scored(exercise, LiveAnswer(function, exercise).verdict(_judge(exercise.id)))
    item = feedback(course, exercise, result)
    _display(
        plain_feedback(course, exercise, result),
        render("pages/notebook.html.j2", course=course, item=item),
    )


@_without_tracebacks
def hint(function: Function | str) -> None:
    """Shows one more hint than last time."""
    exercise = _exercise_of(function)
    for number, words in enumerate(exercise.hints[: reveal(_course(), exercise)], start=1):
        print(say("check.hint", number=number, count=len(exercise.hints)), words)


@_without_tracebacks
def figure(function: Function) -> None:
    """Runs the function on the lecture's data, in a worker, from the cells that have been run."""
    from grader.engine.answers.finder import AnswerFinder
    from grader.figures.showing import figure_html

    exercise = _exercise_of(function)
    home = getattr(function, "__globals__", {})
    if cells := home.get("_ih"):
        book = {"cells": [{"cell_type": "code", "source": cell} for cell in cells[1:]]}
        work = Submission("notebook", {"notebook.ipynb": msgspec.json.encode(book)})
    else:
        work = read_work(Path(home.get("__file__", ".")).parent)
    html = figure_html(_course(), exercise.id, AnswerFinder(work, _course()))
    _display(say("check.figure_in_terminal", id=exercise.id), html)
