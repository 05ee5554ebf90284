from argparse import Namespace

from grader.authoring.verify_course import verify_course
from grader.cli import console
from grader.cli.parsing import Parser, positive
from grader.core.course import Course
from grader.core.pool import cores
from grader.engine.packs.store import PackStore


def add_arguments(parser: Parser) -> None:
    parser.only_option()
    parser.option("--seeds", "verify.help_seeds", type=positive, default=1, metavar="N")
    parser.option("--mutants", "verify.help_mutants", action="store_true")
    parser.sandbox_option("wasm.help_verify")
    parser.seed_option()
    parser.jobs_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    first = PackStore(course, arguments.seed).seed
    seeds, jobs = range(first, first + arguments.seeds), arguments.jobs or cores()
    found = verify_course(
        course,
        arguments.only,
        seeds,
        jobs,
        console.progress,
        with_mutants=arguments.mutants,
        portable=bool(arguments.sandbox),
    )
    console.show("verify", seeds=arguments.seeds, **vars(found))
    return 1 if found.problems else 0
