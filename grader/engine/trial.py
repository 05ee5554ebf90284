"""Runs one version of an answer in one state of its file, leaving out what hangs there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from grader.core.calls.wire import Call, Frame, Outcome, Program
from grader.core.course import Course, Exercise
from grader.core.pack import Case
from grader.core.verdict import Place, Status, Verdict
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.programs import Listing, was_run
from grader.engine.answers.statements import Statement
from grader.engine.answers.surroundings import Version
from grader.engine.isolation.launcher import Launcher
from grader.engine.isolation.remote import RemoteAnswer, Stopped
from grader.engine.pace import Pace
from grader.engine.sameness import program_digest
from grader.findings import Finding
from grader.verdicts.cases import Runner
from grader.verdicts.judge import Examination, Judge

# Given a runner and a failed property's name: a smaller failing example, if one can be found.
Shrink = Callable[[Runner, str], tuple[Call, Case] | None]

# What a top-level statement gets at first. If the answer may need it, it gets `seconds` next.
_HURRIED_SECONDS = 0.1
# Once a submission's stopped statements have cost this, no more of them are tried.
MAX_SECONDS_LOST = 20.0
_STATUS_OF_LIMIT: dict[str, Status] = {"timeout": "timeout", "memory": "memory"}


@dataclass
class Tried:
    verdict: Verdict
    version: Version
    listing: Listing
    program: Program
    witnesses: dict[Call, Outcome] = field(default_factory=dict)
    # The top-level statements that ran to their end.
    finished: set[Statement] = field(default_factory=set)
    # The judge that had the last word, and what it saw. None if the worker was stopped.
    examined: tuple[Judge, Examination] | None = None
    stuck_on: Call | None = None

    @property
    def texts(self) -> list[str]:
        """Its whole file, of which this try may have run only a part, and the files it may load."""
        others = [chunk.text for module in self.program.modules[1:] for chunk in module.chunks]
        return [statement.text for statement in self.version.source.statements] + others


@dataclass
class Trial:
    """What all the runs of one exercise of one submission share."""

    course: Course
    exercise: Exercise
    finder: AnswerFinder
    launcher: Launcher
    judge: Callable[[], Judge]
    shrink: Shrink | None
    pace: Callable[[], Pace] | None = None
    # The digests of the class's programs that have passed. None if every program is to be run.
    passed: set[str] | None = None

    def defining(self, probe: Version, awaited: list[Statement]) -> list[Statement]:
        """Runs the whole file, to see which statements really give the name a new function."""
        listing = self.finder.listing(probe, probe.source.statements)

        def load(remote: RemoteAnswer, program: Program) -> list[int]:
            try:
                remote([])
            except Stopped as stopped:
                if was_run(stopped.chunk, program):
                    raise
            return remote.steps["defined"]

        numbers = self._run(listing, set(awaited), False, load)
        own = probe.source.statements
        return [own[number] for number in sorted(set(numbers)) if 0 <= number < len(own)]

    def attempt(
        self, version: Version, statements: list[Statement], best: Tried | None
    ) -> Tried | None:
        """None if it fails just as `best` did."""
        listing = self.finder.listing(version, statements)

        def run(awaited: set[Statement], packages_absent: bool) -> Tried | None:
            judging = partial(self._judge_unless_passed, version, listing, best)
            return self._run(listing, awaited, packages_absent, judging)

        awaited: set[Statement] = set()
        tried = run(awaited, packages_absent=False)
        if not _passes(tried):
            slow = [s for s in listing.statements.values() if self._is_slow(s)]
            awaited = {statement for statement in slow if version.may_depend_on([statement])}
            if awaited - self.finder.hopeless:
                tried = run(awaited, packages_absent=False)
        # `try: import numba` may have a way round, which is taken only if the import fails.
        has_fallback = any("except" in s.text for s in listing.statements.values())
        outcome = tried or best
        if has_fallback and outcome and _raised(outcome.verdict) == "ForbiddenImport":
            other = run(awaited, packages_absent=True)
            if other and _raised(other.verdict) not in ("ForbiddenImport", "SystemExit"):
                tried = other
        if self.pace and tried and tried.verdict.share:
            self.pace().hold(tried.verdict, tried.program)
        return tried

    def _is_slow(self, statement: Statement) -> bool:
        return statement.text in self.finder.slow_texts

    def _run[T](
        self,
        listing: Listing,
        awaited: set[Statement],
        packages_absent: bool,
        use: Callable[[RemoteAnswer, Program], T],
    ) -> T:
        """Starts again without each top-level statement that has to be stopped."""
        finder, statements = self.finder, listing.statements

        def is_awaited(chunk: int) -> bool:
            statement = statements.get(chunk)
            return statement is not None and (statement in awaited or not _is_experiment(statement))

        def seconds_for(chunk: int) -> float:
            return self.exercise.seconds if is_awaited(chunk) else _HURRIED_SECONDS

        while True:
            slow = {s for s in statements.values() if self._is_slow(s)}
            left_out = (slow - awaited) | finder.hopeless
            program = listing.program(self.exercise.id, left_out, packages_absent)
            with RemoteAnswer(
                self.launcher, program, self.exercise, seconds_for, owner=finder.owner
            ) as remote:
                try:
                    return use(remote, program)
                except Stopped as stopped:
                    assert stopped.chunk is not None
                    statement = statements[stopped.chunk]
                    self._give_up(listing, statement, stopped, is_awaited(stopped.chunk))
                finally:
                    took_long = [statements.get(chunk) for chunk in remote.steps["slow"]]
                    finder.slow_texts.update(s.text for s in took_long if s and _is_experiment(s))

    def _give_up(
        self, listing: Listing, statement: Statement, stopped: Stopped, was_awaited: bool
    ) -> None:
        finder = self.finder
        finder.slow_texts.add(statement.text)
        if was_awaited or stopped.finding.label != "timeout":
            finder.hopeless.add(statement)
        finder.seconds_lost += stopped.seconds
        if finder.seconds_lost > MAX_SECONDS_LOST:
            in_file = [s for s in listing.statements.values() if s.cell.path == statement.cell.path]
            later = [s for s in in_file if s.position >= statement.position]
            finder.hopeless.update(filter(_is_experiment, later))
        # By now it is the definitions themselves that hang, as under a decorator that sleeps.
        if finder.seconds_lost > 2 * MAX_SECONDS_LOST:
            finder.hopeless.update(s for s in listing.statements.values() if not s.is_import)

    def _judge_unless_passed(
        self,
        version: Version,
        listing: Listing,
        best: Tried | None,
        remote: RemoteAnswer,
        program: Program,
    ) -> Tried | None:
        """A failure is never shared, since its feedback quotes the student's own names."""
        # After another try, the run starts with that one's failing calls, and so is not the same.
        same = None if self.passed is None or best else program_digest(program)
        if self.passed is None or same is None:
            return self._judge(version, listing, best, remote, program)
        if same in self.passed:
            finished = set(listing.statements.values())
            return Tried(Verdict("passed", 1.0), version, listing, program, finished=finished)
        tried = self._judge(version, listing, best, remote, program)
        is_uneventful = not (remote.steps["failed"] or remote.steps["slow"] or remote.printed_more)
        if _passes(tried) and is_uneventful:
            self.passed.add(same)
        return tried

    def _judge(
        self,
        version: Version,
        listing: Listing,
        best: Tried | None,
        remote: RemoteAnswer,
        program: Program,
    ) -> Tried | None:
        judge, raised_in = self.judge(), []

        def locate(frames: Sequence[Frame]) -> Place:
            raised_in.append(listing.innermost(frames))
            return listing.locate(frames)

        witnesses: dict[Call, Outcome] = best.witnesses if best and not self.pace else {}
        examined = stuck_on = None
        try:
            if witnesses and remote(list(witnesses)) == list(witnesses.values()):
                return None
            examination = judge.examine(remote)
            if judge.wide and not examination.findings:
                judge = judge.wide
                examination = judge.examine(remote)
            shrinking = (partial(self.shrink, remote), remote) if self.shrink else None
            verdict = judge.verdict(examination, locate, shrinking)
            witnesses, examined = judge.witnesses(examination), (judge, examination)
        except Stopped as stopped:
            if was_run(stopped.chunk, program):
                raise
            verdict, witnesses = _stopped_verdict(stopped, listing), {}
            stuck_on = judge.stopped(verdict, stopped.ticks, has_begun=bool(stopped.frames))
        if _raised(verdict) == "NotImplementedError" and raised_in[-1]:
            self._blame_other_exercise(verdict, raised_in[-1])
        if remote.printed_more or (remote.printed.strip() and verdict.status != "passed"):
            shown = remote.printed if verdict.status != "passed" else ""
            verdict.notes.append(Finding("printed", {"text": shown, "cut": remote.printed_more}))
        finished = set(listing.statements) - set(remote.steps["failed"])
        ran = {listing.statements[number] for number in finished}
        return Tried(verdict, version, listing, program, witnesses, ran, examined, stuck_on)

    def _blame_other_exercise(self, verdict: Verdict, raised_in: Statement) -> None:
        others = raised_in.binds.intersection(self.course.ids) - {self.exercise.id}
        if others:
            verdict.status, verdict.counterexample = "error", None
            verdict.finding = Finding("needs_exercise", {"name": min(others)})


def _is_experiment(statement: Statement) -> bool:
    return not (statement.is_definition or statement.is_import)


def _passes(tried: Tried | None) -> bool:
    return tried is not None and tried.verdict.status == "passed"


def _raised(verdict: Verdict) -> str | None:
    finding = verdict.finding
    return finding.values["kind"] if finding and finding.label == "raised" else None


def _stopped_verdict(stopped: Stopped, listing: Listing) -> Verdict:
    label = stopped.finding.label
    verdict = Verdict(_STATUS_OF_LIMIT.get(label, "error"), finding=stopped.finding)
    verdict.place = listing.locate(())
    if label == "timeout":
        verdict.place = listing.locate_loop(stopped.frames)
    return verdict
