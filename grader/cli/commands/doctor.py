import platform
from argparse import Namespace
from contextlib import closing

from grader.cli import console
from grader.cli.exit_codes import GRADER_FAULT
from grader.cli.parsing import Parser
from grader.core.kits import find_course
from grader.core.pool import cores
from grader.engine.isolation.health import numpy_works
from grader.engine.isolation.launchers import open_launcher, open_portable
from grader.engine.packs.store import library_version
from grader.findings import UserError


def add_arguments(parser: Parser) -> None:
    parser.sandbox_option("wasm.help_doctor")
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course)
    packages = course.settings.allowed_imports
    if arguments.sandbox and course.is_practice:
        raise UserError("wasm.not_in_a_kit")
    if arguments.sandbox:
        launcher = open_portable(course, packages, console.progress)
    else:
        launcher = open_launcher(course, packages, warm=False)
    with closing(launcher):
        confinement, is_healthy = launcher.confinement, numpy_works(launcher)
    console.show(
        "doctor",
        course=course,
        confinement=confinement,
        system=f"{platform.system()} {platform.release()}",
        python=platform.python_version(),
        numpy=library_version("numpy"),
        cores=cores(),
        is_healthy=is_healthy,
    )
    return 0 if is_healthy else GRADER_FAULT
