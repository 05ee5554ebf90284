from argparse import Namespace
from pathlib import Path

from grader.authoring.kit.release import release
from grader.cli import console
from grader.cli.parsing import Parser
from grader.core.course import Course
from grader.core.pool import cores


def add_arguments(parser: Parser) -> None:
    parser.option("folder", "release.help_folder", type=Path, metavar="DIR")
    parser.only_option()
    parser.jobs_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course, folder = Course(arguments.course), arguments.folder
    exercises = course.select(arguments.only)
    made = release(course, exercises, folder, arguments.jobs or cores(), console.progress)
    console.show("release", folder=str(folder), exercises=exercises, **vars(made))
    return 0
