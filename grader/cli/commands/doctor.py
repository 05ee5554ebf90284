import platform
from argparse import Namespace
from contextlib import closing

from grader.cli import console
from grader.cli.parsing import Parser
from grader.core.kits import find_course
from grader.core.pool import cores
from grader.engine.isolation.launchers import open_launcher
from grader.engine.packs.store import library_version


def add_arguments(parser: Parser) -> None:
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course)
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
