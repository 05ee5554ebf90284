from argparse import Namespace
from functools import partial

from grader.authoring.mutants import survivors
from grader.authoring.public_side import unworded_violations
from grader.authoring.verify import verify
from grader.batch.pool import Pool
from grader.cli import console
from grader.cli.parsing import Parser, positive
from grader.course import Course
from grader.findings import Finding
from grader.isolation.setup import cores
from grader.packs.store import PackStore
from grader.reports.templating import say


def add_arguments(parser: Parser) -> None:
    parser.only_option()
    parser.option("--seeds", "verify.help_seeds", type=positive, default=1, metavar="N")
    parser.option("--mutants", "verify.help_mutants", action="store_true")
    parser.seed_option()
    parser.jobs_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    ids = [exercise.id for exercise in course.select(arguments.only)]
    seed = PackStore(course, arguments.seed).seed
    problems: list[tuple[str, int, Finding]] = []
    if not arguments.only:
        problems += [("exercises/rules", 0, finding) for finding in unworded_violations(course)]
        problems += [(name, 0, Finding("no_exercise")) for name in course.orphans]
    mutants = 0
    with (
        Pool(arguments.jobs or cores()) as pool,
        console.progress(
            say("verify.progress"), len(ids) * (arguments.seeds + arguments.mutants)
        ) as advance,
    ):
        for step in range(arguments.seeds):
            prove = partial(verify, course.root, seed=seed + step, with_files=step == 0)
            for name, findings in zip(ids, pool.map(prove, ids)):
                problems += [(name, step, finding) for finding in findings]
                advance()
        sound = [name for name in ids if arguments.mutants and all(p[0] != name for p in problems)]
        mutate = partial(survivors, course.root, seed=seed)
        for name, (tried, findings) in zip(sound, pool.map(mutate, sound)):
            mutants += tried
            problems += [(name, 0, finding) for finding in findings]
            advance()
    console.show(
        "verify", count=len(ids), seeds=arguments.seeds, mutants=mutants, problems=problems
    )
    return 1 if problems else 0
