"""What the templates get: one view of an attempt, for the terminal, a page and a notebook."""

from typing import Any

from grader.core.course import Course, Exercise
from grader.core.templating import render, say
from grader.engine.answers.finder import AnswerFinder
from grader.engine.feedback import feedback, finding_sentence
from grader.figures import terminal
from grader.figures.axes import Scene
from grader.figures.running import SECONDS, UNUSABLE, Attempt, Report, attempt, has_figure
from grader.figures.tables import ShownTables
from grader.findings import Finding


def view(course: Course, tried: Attempt) -> dict[str, Any]:
    figure, failure = tried.figure, tried.failure
    # Nothing that a wrong function computed may look like the question's answer.
    passed = tried.check.status == "passed"
    return {
        "item": feedback(course, tried.exercise, tried.check),
        "figure": figure,
        "answer": figure.answer if figure and passed else "",
        "sheet": figure and ShownTables(figure, marks_asked=passed),
        "scenes": [Scene(plot) for plot in figure.plots] if figure else [],
        "failure": failure and _sentence(course, tried.exercise, failure.finding),
        "place": failure and failure.place,
        "table_lines": terminal.table_lines,
        "plot_lines": terminal.plot_lines,
    }


def _sentence(course: Course, exercise: Exercise, finding: Finding) -> str:
    if finding.label in (UNUSABLE, "timeout"):
        return say(f"figure.{finding.label}", seconds=SECONDS, **finding.values)
    return finding_sentence(course, exercise, finding)


def no_figure(course: Course, exercise_id: str) -> str:
    others = [exercise.id for exercise in course.select() if has_figure(course, exercise.id)]
    return say("figure.absent", id=exercise_id, others=others[:3])


def figure_html(
    course: Course, exercise_id: str, finder: AnswerFinder, report: Report = lambda share: None
) -> str:
    """For a notebook: a fragment with its own styles, whatever becomes of the attempt."""
    exercise = course.exercise(exercise_id)
    if not has_figure(course, exercise.id):
        return render("pages/figure.html.j2", absent=no_figure(course, exercise.id))
    tried = attempt(course, exercise, finder, report)
    return render("pages/figure.html.j2", absent="", **view(course, tried))
