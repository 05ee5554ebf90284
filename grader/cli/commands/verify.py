from argparse import Namespace
from concurrent.futures import Future

from grader.authoring.public_side import unworded_violations
from grader.authoring.verify import verify
from grader.cli import console
from grader.cli.parsing import Parser, positive
from grader.course import Course
from grader.findings import Finding
from grader.packs.store import PackStore
from grader.reports.templating import say
from grader.scores.pool import Pool, cores


def add_arguments(parser: Parser) -> None:
    parser.only_option()
    parser.option("--seeds", "verify.help_seeds", type=positive, default=1, metavar="N")
    parser.seed_option()
    parser.jobs_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    ids = [exercise.id for exercise in course.select(arguments.only)]
    first = PackStore(course, arguments.seed).seed
    seeds = [first + step for step in range(arguments.seeds)]
    problems: list[tuple[str, int, Finding]] = []
    if not arguments.only:
        problems += [("exercises/rules", 0, finding) for finding in unworded_violations(course)]
        problems += [(name, 0, Finding("no_exercise")) for name in course.orphans]
    with (
        Pool(arguments.jobs or cores()) as pool,
        console.progress(say("verify.progress"), len(ids) * len(seeds)) as advance,
    ):
        runs: dict[tuple[str, int], Future[list[Finding]]] = {}
        for step, seed in enumerate(seeds):
            for name in ids:
                runs[name, step] = pool.submit(verify, course.root, name, seed, step == 0)
                runs[name, step].add_done_callback(lambda _: advance())
        problems += [(*key, finding) for key, run in runs.items() for finding in run.result()]
    console.show("verify", count=len(ids), seeds=len(seeds), problems=problems)
    return 1 if problems else 0
