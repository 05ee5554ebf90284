from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.checking import check_work, exit_code
from grader.cli.parsing import Parser
from grader.course import Course
from grader.packs.store import PackStore
from grader.practice.workspace import read_work
from grader.reports.overview import overview


def add_arguments(parser: Parser) -> None:
    parser.option("path", "help.path", nargs="?", type=Path, metavar="PATH")
    parser.only_option()
    parser.option("--json", "help.json", action="store_true")
    parser.seed_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    path, only = arguments.path or Path(), arguments.only
    if str(path) in course.ids and not path.exists():
        path, only = Path(), [*only, str(path)]
    exercises = course.select(only)
    results = check_work(PackStore(course, arguments.seed), exercises, lambda: read_work(path))
    if arguments.json:
        console.show_json(results)
    else:
        view = overview(course, exercises, results.submissions[0], bool(arguments.path or only))
        console.show("check", view=view)
    return exit_code(results)
