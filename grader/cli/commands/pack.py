from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.checking import check_work, exit_code
from grader.cli.parsing import Parser
from grader.course import Course
from grader.files import write_atomically
from grader.findings import UserError
from grader.packs.store import PackStore
from grader.practice.workspace import is_packed_here, pack, read_work
from grader.reports.feedback import note_sentence
from grader.reports.overview import overview


def add_arguments(parser: Parser) -> None:
    parser.option("path", "help.path", nargs="?", type=Path, default=Path(), metavar="PATH")
    parser.option("--out", "check.help_zip", type=Path, default="submission.zip", metavar="FILE")
    parser.only_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    exercises = course.select(arguments.only)
    out = arguments.out
    out = out if out.suffix.lower() == ".zip" else Path(f"{out}.zip")
    if out.exists() and not is_packed_here(out):
        raise UserError("check.foreign_zip", path=str(out))
    work = read_work(arguments.path)
    if not work.files:
        raise UserError("check.nothing_to_pack", path=str(arguments.path.resolve()))
    write_atomically(out, pack(work))
    # The zip itself is what gets checked, as the instructor's run will read it.
    results = check_work(PackStore(course), exercises, lambda: read_work(out))
    view = overview(course, exercises, results.submissions[0], every_failure=True)
    view.notes += [note_sentence(n) for n in work.notes if n.label != "not_code"]
    console.show("pack", view=view, out=str(out))
    return exit_code(results)
