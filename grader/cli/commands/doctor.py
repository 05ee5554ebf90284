import platform
from argparse import Namespace
from contextlib import closing

from grader.cli import console
from grader.cli.parsing import Parser
from grader.course import Course
from grader.isolation.launchers import open_launcher
from grader.isolation.setup import cores
from grader.packs.store import library_version


def add_arguments(parser: Parser) -> None:
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    with closing(open_launcher(course, warm=False)) as launcher:
        confinement = launcher.confinement
    console.show(
        "doctor",
        course=course,
        confinement=confinement,
        system=f"{platform.system()} {platform.release()}",
        python=platform.python_version(),
        numpy=library_version("numpy"),
        cores=cores(),
    )
    return 0
