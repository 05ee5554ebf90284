from argparse import Namespace

import msgspec

from grader.cli import console
from grader.cli.parsing import Parser
from grader.core.kits import find_course


def add_arguments(parser: Parser) -> None:
    parser.only_option()
    parser.option("--json", "help.json", action="store_true")
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course)
    exercises = course.select(arguments.only)
    if arguments.json:
        rows = [{"id": exercise.id, **msgspec.structs.asdict(exercise)} for exercise in exercises]
        console.show_json([{key: row[key] for key in row if key != "hints"} for row in rows])
    else:
        console.show("list", course=course, exercises=exercises)
    return 0
