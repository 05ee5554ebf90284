from argparse import Namespace
from contextlib import closing
from pathlib import Path

from grader.answers.finder import AnswerFinder
from grader.cli import console
from grader.cli.parsing import Parser
from grader.course import Course
from grader.findings import UserError
from grader.packs.store import PackStore
from grader.reports.overview import overview
from grader.reports.templating import say
from grader.scores.grading import Grader
from grader.scores.single import check_one, exit_code
from grader.submissions.folders import student_name
from grader.submissions.reading import read_submission


def add_arguments(parser: Parser) -> None:
    parser.option("path", "help.path", nargs="?", type=Path, metavar="PATH")
    parser.only_option()
    parser.option("--json", "help.json", action="store_true")
    parser.seed_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    path, only = arguments.path or Path(), arguments.only
    if not path.exists():
        if str(path) not in course.ids:
            raise UserError("no_such_path", path=str(path))
        path, only = Path(), [*only, str(path)]
    exercises = course.select(only)
    packs = PackStore(course, arguments.seed)
    with closing(Grader(packs, warm=len(exercises) > 3)) as grader:
        student = student_name(path.resolve())
        finder = AnswerFinder(read_submission(student, path), course)
        is_slow = not all(packs.is_recorded(exercise.id) for exercise in exercises)
        with console.progress(say("check.progress"), len(exercises), is_slow) as advance:
            results = check_one(grader, student, finder, exercises, advance)
    if arguments.json:
        console.show_json(results)
    else:
        view = overview(course, exercises, results.submissions[0], bool(arguments.path or only))
        console.show("check", view=view)
    return exit_code(results)
