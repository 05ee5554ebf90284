"""One run of `grader grade`: read the assignment, grade what has changed, write the outputs."""

import sys
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader.classroom.batch import work
from grader.classroom.batch.assignment import PATH_OPTIONS, Assignment, read_assignment
from grader.classroom.batch.cache import Cache, Record
from grader.classroom.batch.folder import OutputFolder, locked
from grader.classroom.batch.keys import RunSettings, fingerprint
from grader.classroom.batch.ledger import Ledger
from grader.classroom.batch.regrading import Regrader, Task
from grader.classroom.report.summary import Report
from grader.classroom.report.writing import write_outputs
from grader.core.course import Exercise
from grader.core.pool import Pool, cores
from grader.core.progress import ProgressBar
from grader.core.results import Results, SubmissionResult
from grader.core.templating import say
from grader.engine.packs.store import PackStore
from grader.findings import Finding, UserError

# A second process is worth starting for about this many answers.
_ANSWERS_PER_JOB = 30


@dataclass
class Request:
    """What the instructor asked for. The names are those of the command's options."""

    submissions: Path
    out: Path
    # Those that later runs into the folder go on using, such as "roster" and "policy".
    options: dict[str, str]
    only: list[str]
    drop: list[str]
    fresh: bool
    seed: int | None
    trusted: bool
    jobs: int | None
    scheduler: str | None


def preview(request: Request) -> Assignment:
    """Whose each submission would be. Nothing is graded."""
    with ExitStack() as stack:
        return _Run(request, stack).assignment


def grade_class(request: Request, progress: ProgressBar) -> Report:
    with ExitStack() as stack:
        return _Run(request, stack).grade(progress)


class _Run:
    def __init__(self, request: Request, stack: ExitStack) -> None:
        if not request.submissions.exists():
            raise UserError("no_such_folder", path=str(request.submissions))
        if request.submissions.resolve().is_relative_to(request.out.resolve()):
            raise UserError("grade.out_holds_submissions", path=str(request.out))
        if not "가".encode(sys.getfilesystemencoding(), errors="ignore"):
            raise UserError("grade.no_hangul_names")
        self._request, self._stack = request, stack
        self._folder: OutputFolder = stack.enter_context(locked(request.out))
        self._earlier = self._folder.earlier()
        self._continued = None if request.fresh else self._earlier
        self._remembered = _remembered_options(request, self._continued)
        self._options = request.options | self._remembered
        rows = _without(self._continued.submissions if self._continued else [], request.drop)
        self.assignment = read_assignment(
            request.submissions, self._folder, self._options, request.only, rows, stack
        )

    def grade(self, progress: ProgressBar) -> Report:
        self._stack.callback(work.close_graders)
        assignment, cache = self.assignment, self._folder.cache
        packs = PackStore(assignment.course, self._request.seed)
        settings, cluster, mechanism = self._connect(packs)
        ledger = Ledger(assignment, packs.provenance(mechanism, {}), self._continued)
        if self._request.fresh:
            cache.keep_only(())
        regrader = Regrader(cache, packs, assignment.to_grade, mechanism is not None)

        tasks = _enter_unchanged(assignment, regrader, ledger)
        needed = list(dict.fromkeys(exercise for task in tasks for exercise in task.exercises))
        pool = cluster or self._local_pool(
            tasks, [e for e in needed if not packs.is_recorded(e.id)]
        )
        with progress(say("grade.recording"), len(needed)) as advance:
            for _ in pool.map(partial(work.prepare, settings), needed):
                advance()
        with progress(say("grade.grading"), len(tasks)) as advance:
            for record in regrader.run(pool, settings, tasks):
                ledger.enter(record)
                advance()
        _enter_kept(assignment, cache, ledger)

        results = ledger.results(self._options_to_store())
        assignment.notices += _changed_inputs(self._continued, results)
        report = write_outputs(self._folder, assignment, ledger, results, self._earlier)
        report.remembered, report.answers_graded = list(self._remembered), regrader.answers_graded
        return report

    def _connect(self, packs: PackStore) -> tuple[RunSettings, Pool | None, str | None]:
        """The settings for every process, the cluster if any, and how student code is confined."""
        request, course = self._request, packs.course
        root = None if course.is_built_in else course.root
        if not request.scheduler:
            settings = RunSettings(root, packs.seed, request.trusted)
            return settings, None, work.confinement(settings)
        from grader.classroom.batch.cluster import Cluster

        settings = RunSettings(root, packs.seed, request.trusted, fingerprint(packs))
        cluster = Cluster(request.scheduler)
        self._stack.enter_context(cluster)
        return settings, cluster, cluster.confinement(settings)

    def _local_pool(self, tasks: list[Task], unrecorded: list[Exercise]) -> Pool:
        answers = sum(len(task.exercises) for task in tasks)
        useful_jobs = len(unrecorded) + min(len(tasks), answers // _ANSWERS_PER_JOB)
        jobs = min(self._request.jobs or cores(), max(useful_jobs, 1))
        return self._stack.enter_context(Pool(jobs))

    def _options_to_store(self) -> dict[str, str]:
        return {
            name: self._folder.relative(Path(value)) if name in PATH_OPTIONS else value
            for name, value in self._options.items()
        }


def _remembered_options(request: Request, earlier: Results | None) -> dict[str, str]:
    """A regrade that forgot `--policy` must not quietly lift every penalty."""
    stored = earlier.options if earlier else {}
    remembered = {name: value for name, value in stored.items() if name not in request.options}
    for name in remembered:
        if name in PATH_OPTIONS:
            path = (request.out / remembered[name]).resolve()
            if not path.exists():
                raise UserError("grade.remembered_is_gone", option=name, path=str(path))
            remembered[name] = str(path)
    return remembered


def _changed_inputs(earlier: Results | None, now: Results) -> list[Finding]:
    """The exercises whose hidden inputs differ from the last run's, though the seed does not."""
    if earlier is None or earlier.provenance.seed_fingerprint != now.provenance.seed_fingerprint:
        return []
    before, after = earlier.provenance.examples, now.provenance.examples
    changed = [name for name, value in after.items() if before.get(name, value) != value]
    return [Finding("inputs_changed", {"who": name}) for name in changed]


def _without(rows: list[SubmissionResult], dropped: list[str]) -> list[SubmissionResult]:
    unknown = set(dropped) - {row.student for row in rows}
    if unknown:
        raise UserError("grade.nothing_to_drop", labels=sorted(unknown))
    return [row for row in rows if row.student not in dropped]


def _enter_unchanged(assignment: Assignment, regrader: Regrader, ledger: Ledger) -> list[Task]:
    """Enters the students whose saved verdicts still hold, and returns the work on the others."""
    tasks = []
    for entry in assignment.download.entries:
        plan = regrader.plan(entry)
        if isinstance(plan, Record):
            ledger.enter(plan)
        else:
            tasks.append(plan)
    return tasks


def _enter_kept(assignment: Assignment, cache: Cache, ledger: Ledger) -> None:
    for seat in assignment.seats:
        if seat.is_kept:
            ledger.enter(cache.load(seat.label))
