from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from grader.batch import work
from grader.batch.assignment import PATH_OPTIONS, TEXT_OPTIONS, Assignment, read_assignment
from grader.batch.cache import Record
from grader.batch.folder import OutputFolder, locked
from grader.batch.ledger import Ledger
from grader.batch.pool import Pool
from grader.batch.regrading import Regrader, Task
from grader.batch.terms import Terms, fingerprint
from grader.cli import console
from grader.cli.checking import exit_code
from grader.cli.parsing import Parser
from grader.findings import UserError
from grader.isolation.setup import cores
from grader.outputs.writing import write_outputs
from grader.packs.store import PackStore
from grader.reports.templating import say
from grader.scores.results import Results, SubmissionResult, provenance
from grader.submissions.reading import nfc

# A second process is worth starting for about this many answers.
_ANSWERS_PER_JOB = 30


def add_arguments(parser: Parser) -> None:
    parser.option("submissions", "grade.help_submissions", type=Path, metavar="SUBMISSIONS")
    parser.option("--out", "grade.help_out", type=Path, required=True, metavar="DIR")
    parser.only_option()
    for name in ("roster", "sheet", "policy", "overrides"):
        parser.option(f"--{name}", f"grade.help_{name}", type=Path, metavar="FILE")
    parser.option("--column", "grade.help_column", metavar="NAME")
    parser.option("--pattern", "grade.help_pattern", metavar="PATTERN")
    parser.option("--dry-run", "grade.help_dry_run", action="store_true")
    parser.option(
        "--drop", "grade.help_drop", action="append", type=nfc, default=[], metavar="NAME"
    )
    parser.option("--fresh", "grade.help_fresh", action="store_true")
    parser.jobs_option()
    parser.option("--scheduler", "grade.help_scheduler", metavar="ADDRESS")
    parser.seed_option()
    parser.option("--trusted", "grade.help_trusted", action="store_true")
    parser.course_option()


def run(arguments: Namespace) -> int:
    if not arguments.submissions.exists():
        raise UserError("no_such_folder", path=str(arguments.submissions))
    if arguments.submissions.resolve().is_relative_to(arguments.out.resolve()):
        raise UserError("grade.out_holds_submissions", path=str(arguments.out))
    with ExitStack() as stack:
        folder = stack.enter_context(locked(arguments.out))
        earlier = folder.earlier()
        continued = None if arguments.fresh else earlier
        options, remembered = _options(arguments, continued)
        rows = _without(continued.submissions if continued else [], arguments.drop)
        assignment = read_assignment(
            arguments.submissions, folder, options, arguments.only, rows, stack
        )
        if arguments.dry_run:
            console.show("matches", assignment=assignment)
            return 0
        stack.callback(work.close_graders)
        ledger, answers_graded = _grade(arguments, assignment, folder, continued, stack)
        stored = {
            k: folder.relative(Path(v)) if k in PATH_OPTIONS else v for k, v in options.items()
        }
        results = ledger.results(stored)
        report = write_outputs(folder, assignment, ledger, results, earlier)
    console.show("grade", report=report, remembered=remembered, answers_graded=answers_graded)
    return 3 if exit_code(results) == 3 else 0


def _without(rows: list[SubmissionResult], dropped: list[str]) -> list[SubmissionResult]:
    if unknown := set(dropped) - {row.student for row in rows}:
        raise UserError("grade.nothing_to_drop", labels=sorted(unknown))
    return [row for row in rows if row.student not in dropped]


def _options(arguments: Namespace, earlier: Results | None) -> tuple[dict[str, str], list[str]]:
    """A regrade that forgot `--policy` must not quietly lift every penalty."""
    names = (*PATH_OPTIONS, *TEXT_OPTIONS)
    options = {name: str(vars(arguments)[name]) for name in names if vars(arguments)[name]}
    remembered = [name for name in (earlier.options if earlier else ()) if name not in options]
    for name in remembered:
        assert earlier
        options[name] = earlier.options[name]
        if name in PATH_OPTIONS:
            options[name] = str(path := (arguments.out / options[name]).resolve())
            if not path.exists():
                raise UserError("grade.remembered_is_gone", option=name, path=str(path))
    return options, remembered


def _grade(
    arguments: Namespace,
    assignment: Assignment,
    folder: OutputFolder,
    earlier: Results | None,
    stack: ExitStack,
) -> tuple[Ledger, int]:
    course = assignment.course
    packs = PackStore(course, arguments.seed)
    root = None if course.is_built_in else course.root
    pool: Pool | None = None
    if arguments.scheduler:
        from grader.batch.cluster import Cluster

        terms = Terms(root, packs.seed, arguments.trusted, fingerprint(packs))
        pool = cluster = Cluster(arguments.scheduler)
        stack.enter_context(cluster)
        mechanism = cluster.confinement(terms)
    else:
        terms = Terms(root, packs.seed, arguments.trusted)
        mechanism = work.confinement(terms)

    ledger = Ledger(assignment, provenance(packs, mechanism, {}), earlier)
    regrader = Regrader(folder.cache, packs, assignment.to_grade, mechanism is not None)
    tasks: list[Task] = []
    for plan in map(regrader.plan, assignment.download.entries):
        ledger.enter(plan) if isinstance(plan, Record) else tasks.append(plan)

    needed = dict.fromkeys(exercise.id for task in tasks for exercise in task.exercises)
    unrecorded = [name for name in needed if pool or not packs.is_recorded(name)]
    answers = sum(len(task.exercises) for task in tasks)
    useful_jobs = len(unrecorded) + min(len(tasks), answers // _ANSWERS_PER_JOB)
    pool = pool or stack.enter_context(Pool(min(arguments.jobs or cores(), max(useful_jobs, 1))))
    with console.progress(say("grade.recording"), len(unrecorded), bool(unrecorded)) as advance:
        for _ in work.record_packs(pool, root, packs.seed, unrecorded):
            advance()
    with console.progress(say("grade.grading"), len(tasks), len(tasks) > 1) as advance:
        for record in regrader.run(pool, terms, tasks):
            ledger.enter(record)
            advance()
    for seat in assignment.seats:
        if seat.is_kept:
            ledger.enter(folder.cache.load(seat.label))
    return ledger, regrader.answers_graded
