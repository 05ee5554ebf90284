from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.exit_codes import GRADER_FAULT, NOT_ALL_PASSED
from grader.cli.parsing import Parser
from grader.core.files import write_atomically
from grader.core.kits import find_course, work_folder
from grader.core.templating import render, say
from grader.engine.answers.finder import AnswerFinder
from grader.figures.running import attempt, has_figure
from grader.figures.showing import no_figure, view
from grader.findings import UserError
from grader.student.workspace import read_work

_STEPS = 100


def add_arguments(parser: Parser) -> None:
    parser.option("id", "help.id", metavar="ID")
    parser.option("path", "help.path", nargs="?", type=Path, default=work_folder(), metavar="PATH")
    parser.option("--out", "figure.help_out", type=Path, metavar="FILE.html")
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course, arguments.path)
    exercise, path, out = course.exercise(arguments.id), arguments.path, arguments.out
    if not has_figure(course, exercise.id):
        console.tell(no_figure(course, exercise.id))
        return 0
    # Also what keeps a slip of the hand from writing over an answer.
    if out and (out.suffix.lower() not in (".html", ".htm") or out.is_dir()):
        raise UserError("figure.not_html", path=str(out))
    if out and not out.parent.is_dir():
        raise UserError("no_such_path", path=str(out.parent))
    finder = AnswerFinder(read_work(path), course)
    with console.progress(say("figure.progress"), _STEPS) as advance:
        shown = 0

        def report(share: float) -> None:
            nonlocal shown
            while shown < int(share * _STEPS):
                shown += 1
                advance()

        tried = attempt(course, exercise, finder, report)
    values = view(course, tried)
    console.show("figure", **values)
    if out and tried.figure:
        write_atomically(out, render("pages/figure_page.html.j2", absent="", **values).encode())
        console.tell(say("figure.saved", path=str(out)))
    elif values["scenes"] and tried.check.status == "passed":
        console.tell(say("figure.suggest_out", id=exercise.id))
    if tried.check.status == "grader_error":
        return GRADER_FAULT
    return 0 if tried.figure and tried.check.status == "passed" else NOT_ALL_PASSED
