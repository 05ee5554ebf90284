"""One run of `grader grade`: read the assignment, grade what has changed, write the outputs."""

import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from grader.classroom.batch import work
from grader.classroom.batch.assignment import Assignment, read_assignment
from grader.classroom.batch.folder import OutputFolder, locked
from grader.classroom.batch.history import History, history_of
from grader.classroom.batch.keys import RunSettings, fingerprint
from grader.classroom.batch.ledger import Ledger
from grader.classroom.batch.regrading import Regrader, Task
from grader.classroom.batch.request import Request
from grader.classroom.report.summary import Report, make_report
from grader.classroom.report.writing import write_outputs
from grader.core.course import Exercise
from grader.core.pool import Pool, cores
from grader.core.progress import ProgressBar
from grader.core.results import Results
from grader.core.templating import say
from grader.engine.isolation.setup import WASM
from grader.engine.packs.store import PackStore
from grader.findings import UserError

# A second process is worth starting for about this many answers.
_ANSWERS_PER_JOB = 30
# A judge and its sandbox take about half of this.
_BYTES_PER_PORTABLE_JOB = 2**30


def preview(request: Request) -> Assignment:
    """Whose each submission would be. Nothing is graded."""
    with ExitStack() as stack:
        return _Run(request, stack).assignment


def grade_class(request: Request, progress: ProgressBar) -> Report:
    with ExitStack() as stack:
        return _Run(request, stack).grade(progress)


class _Run:
    def __init__(self, request: Request, stack: ExitStack) -> None:
        if request.submissions:
            _check_the_download(request.submissions, request.out)
        elif request.fresh or not (request.out / "results.json").is_file():
            raise UserError("grade.no_results", path=str(request.out), fresh=request.fresh)
        if not "가".encode(sys.getfilesystemencoding(), errors="ignore"):
            raise UserError("grade.no_hangul_names")
        self._request, self._stack = request, stack
        self._answers_graded = 0
        self._folder: OutputFolder = stack.enter_context(
            locked(request.out, for_a_download=bool(request.submissions))
        )
        self._earlier = self._folder.earlier()
        if not (request.submissions or self._earlier):
            raise UserError("grade.damaged_results", path=str(self._folder.results_file))
        continued = None if request.fresh else self._earlier
        request.remember(continued.options if continued else {}, self._folder)
        self._history = history_of(continued)
        _drop(request.drop, continued, self._history)
        self.assignment = read_assignment(request, self._folder, self._history)

    def grade(self, progress: ProgressBar) -> Report:
        self._stack.callback(work.close_graders)
        request, assignment, folder = self._request, self.assignment, self._folder
        packs = PackStore(assignment.course, request.seed)
        ledger = None if request.submissions else self._as_it_stands(packs)
        ledger = ledger or self._graded(packs, progress)
        report = make_report(folder, assignment, ledger.results(), ledger.made, self._earlier)
        report.results.options = request.to_store(folder)
        report.remembered, report.answers_graded = request.remembered, self._answers_graded
        folder.keep_copies(request.files(folder))
        write_outputs(folder, report, ledger)
        return report

    def _as_it_stands(self, packs: PackStore) -> Ledger | None:
        """None if an answer has brought up code that is yet to be graded, and can be."""
        assert self._earlier
        made = self._earlier.provenance
        ledger = Ledger(self.assignment, self._history, replace(made, examples=dict(made.examples)))
        tasks = ledger.tasks()
        is_same_seed = packs.provenance(None, {}).seed_fingerprint == made.seed_fingerprint
        if any(task.exercises for task in tasks) and is_same_seed:
            self._request.portable |= made.confinement == WASM
            return None
        ledger.grade_nothing()
        for task in tasks:
            ledger.enter(self._folder.cache.load(task.attempt.key))
        return ledger

    def _graded(self, packs: PackStore, progress: ProgressBar) -> Ledger:
        assignment, folder = self.assignment, self._folder
        settings, cluster, mechanism = self._connect(packs, progress)
        ledger = Ledger(assignment, self._history, packs.provenance(mechanism, {}))
        if self._request.fresh:
            folder.cache.keep_only(())
        regrader = Regrader(folder.cache, packs, assignment.exercises, mechanism)

        tasks = []
        for task in ledger.tasks():
            record = regrader.narrow(task)
            if task.exercises:
                tasks.append(task)
            else:
                ledger.enter(record)
        needed = list(dict.fromkeys(exercise for task in tasks for exercise in task.exercises))
        unrecorded = [exercise for exercise in needed if not packs.is_recorded(exercise.id)]
        pool = cluster or self._local_pool(tasks, unrecorded, mechanism)
        with progress(say("grade.recording"), len(needed)) as advance:
            for _ in pool.map(partial(work.prepare, settings), needed):
                advance()
        with progress(say("grade.grading"), len(tasks)) as advance:
            for record in regrader.run(pool, settings, tasks, folder.code.load):
                ledger.enter(record)
                advance()
        self._answers_graded = regrader.answers_graded
        return ledger

    def _connect(
        self, packs: PackStore, progress: ProgressBar
    ) -> tuple[RunSettings, Pool | None, str | None]:
        """The settings for every process, the cluster if any, and how student code is confined."""
        request, root = self._request, _root(packs)
        if not request.scheduler:
            settings = RunSettings(root, packs.seed, request.trusted, request.portable)
            return settings, None, work.confinement(settings, progress)
        from grader.classroom.batch.cluster import Cluster

        settings = RunSettings(
            root, packs.seed, request.trusted, request.portable, fingerprint(packs)
        )
        cluster = Cluster(request.scheduler)
        self._stack.enter_context(cluster)
        return settings, cluster, cluster.confinement(settings)

    def _local_pool(
        self, tasks: list[Task], unrecorded: list[Exercise], mechanism: str | None
    ) -> Pool:
        answers = sum(len(task.exercises) for task in tasks)
        useful_jobs = len(unrecorded) + min(len(tasks), answers // _ANSWERS_PER_JOB)
        jobs = min(self._request.jobs or _default_jobs(mechanism), max(useful_jobs, 1))
        return self._stack.enter_context(Pool(jobs))


def _default_jobs(mechanism: str | None) -> int:
    """One for each core, unless a laptop with many of them would run out of memory."""
    if mechanism != WASM:
        return cores()
    import psutil

    return max(1, min(cores(), psutil.virtual_memory().total // _BYTES_PER_PORTABLE_JOB))


def _check_the_download(submissions: Path, out: Path) -> None:
    if not submissions.exists():
        raise UserError("no_such_folder", path=str(submissions))
    if submissions.resolve().is_relative_to(out.resolve()):
        raise UserError("grade.out_holds_submissions", path=str(out))


def _root(packs: PackStore) -> Path | None:
    return None if packs.course.is_built_in else packs.course.root


def _drop(labels: list[str], earlier: Results | None, history: History) -> None:
    """A student's number or label stands for all their handins, and a handin's for itself."""
    rows = {row.student: row.standing for row in earlier.submissions} if earlier else {}
    rows = {own.student_id: own for own in rows.values() if own and own.student_id} | rows
    for label in labels:
        standing = rows.get(label)
        attempts = standing.attempts if standing else []
        places = {place for attempt in attempts for place in attempt.handins}
        others = [own for own in rows.values() if own and own is not standing]
        shared = places & {place for own in others for a in own.attempts for place in a.handins}
        if shared and shared == places:
            raise UserError("grade.drop_shared", label=label, group=min(shared)[1])
        own = [h for h in history.handins if (h.batch, h.path) in places - shared]
        own = own or [handin for handin in history.handins if label in (handin.label, handin.path)]
        if not own and label not in rows:
            raise UserError("grade.nothing_to_drop", labels=[label])
        history.forget(own)
