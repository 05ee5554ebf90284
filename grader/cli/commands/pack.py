from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.exit_codes import exit_code
from grader.cli.parsing import Parser
from grader.core.kits import find_course, work_folder
from grader.core.templating import say
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.written import left_blank
from grader.engine.feedback import note_sentences
from grader.engine.packs.store import PackStore
from grader.findings import UserError
from grader.student.checking import check_work
from grader.student.overview import overview
from grader.student.workspace import read_work, write_submission_zip


def add_arguments(parser: Parser) -> None:
    parser.option("path", "help.path", nargs="?", type=Path, default=work_folder(), metavar="PATH")
    parser.option("--out", "check.help_zip", type=Path, default="submission.zip", metavar="FILE")
    parser.only_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course, arguments.path)
    exercises = course.select(arguments.only)
    out = arguments.out
    out = out if out.suffix.lower() == ".zip" else Path(f"{out}.zip")
    work = read_work(arguments.path)
    if not work.files:
        raise UserError("check.nothing_to_pack", path=str(arguments.path.resolve()))
    write_submission_zip(work, out)
    # The zip itself is what gets checked, as the instructor's run will read it.
    results = check_work(PackStore(course), exercises, out, console.progress)
    view = overview(course, exercises, results.submissions[0], every_failure=True)
    view.notes += note_sentences(work.notes)
    blank = left_blank(AnswerFinder(work, course).cells(), exercises)
    view.notes += [say("check.blank", names=blank)] if blank else []
    console.show("pack", view=view, out=str(out))
    return exit_code(results.statuses)
