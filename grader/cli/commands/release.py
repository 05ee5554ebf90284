from argparse import Namespace
from pathlib import Path

from grader.authoring.kit.release import release
from grader.cli import console
from grader.cli.parsing import Parser
from grader.cli.subset import names_chosen, subset_options
from grader.core.course import Course
from grader.core.pool import cores


def add_arguments(parser: Parser) -> None:
    parser.option("folder", "release.help_folder", type=Path, metavar="DIR")
    subset_options(parser)
    parser.jobs_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course, folder = Course(arguments.course), arguments.folder
    exercises = course.select(names_chosen(course, arguments))
    made = release(course, exercises, folder, arguments.jobs or cores(), console.progress)
    console.show("release", folder=str(folder), exercises=exercises, **vars(made))
    return 0
