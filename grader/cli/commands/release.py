from argparse import Namespace
from pathlib import Path

from grader.authoring.release import release
from grader.authoring.site.building import FOLDER
from grader.cli import console
from grader.cli.parsing import Parser
from grader.cli.subset import chosen_policy, subset_options
from grader.core.course import Course
from grader.core.pool import cores


def add_arguments(parser: Parser) -> None:
    parser.option("folder", "release.help_folder", type=Path, metavar="DIR")
    subset_options(parser)
    parser.option("--site", "release.help_site", action="store_true")
    parser.jobs_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course, folder = Course(arguments.course), arguments.folder
    exercises = course.select(chosen_policy(course, arguments).exercises)
    jobs = arguments.jobs or cores()
    made = release(course, exercises, folder, arguments.site, jobs, console.progress)
    site = str(folder / FOLDER)
    console.show("release", folder=str(folder), site=site, exercises=exercises, **vars(made))
    return 0
