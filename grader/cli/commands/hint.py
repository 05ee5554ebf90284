from argparse import Namespace

from grader.cli import console
from grader.cli.parsing import Parser, positive
from grader.core.kits import find_course
from grader.student.hints import reveal


def add_arguments(parser: Parser) -> None:
    parser.option("id", "help.id", metavar="ID")
    parser.option("--step", "help.step", type=positive, metavar="N")
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course)
    exercise = course.exercise(arguments.id)
    console.show("hint", exercise=exercise, shown=reveal(course, exercise, arguments.step))
    return 0
