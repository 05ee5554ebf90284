"""Grades one answer at a time: the path that every command takes."""

import traceback
from functools import partial

from grader.core.calls.wire import Call
from grader.core.course import Exercise
from grader.core.pack import Case
from grader.core.progress import ProgressBar, no_progress
from grader.core.results import ExerciseResult, scored
from grader.core.submission import Submission
from grader.core.verdict import FaultyLine, Verdict
from grader.engine.answers.finder import AnswerFinder
from grader.engine.best_version import best_version
from grader.engine.explaining import explained, without_answer
from grader.engine.feedback import plain_feedback
from grader.engine.isolation.launcher import Launcher, LaunchError
from grader.engine.isolation.launchers import open_launcher, open_portable
from grader.engine.pace import Pace
from grader.engine.packs.store import PackStore
from grader.engine.trial import Trial, Tried
from grader.findings import Finding, UserError
from grader.verdicts.cases import Runner
from grader.verdicts.judge import Judge

# A worker that is killed from outside, as when memory runs short, gets this many tries.
_TRIES = 3
_TRACED = ("failed", "error", "timeout")


class Grader:
    """Holds the packs and a launcher. Student code runs only in that launcher's workers."""

    def __init__(
        self,
        packs: PackStore,
        *,
        warm: bool,
        points_at_lines: bool = True,
        portable: bool = False,
        shares_passes: bool = False,
        preload: tuple[str, ...] = (),
        progress: ProgressBar = no_progress,
    ) -> None:
        """With `shares_passes`, a program that has passed is not run again under other names."""
        self._points_at_lines = points_at_lines
        self._passed: set[str] | None = set() if shares_passes else None
        self.is_portable, self._progress = portable, progress
        self.packs, self.course = packs, packs.course
        self._warm, self._preload = warm, preload
        self._must_confine = False
        # The portable sandbox refuses some packages, which the chosen exercises may not need.
        self.launcher = self._open(("numpy",) if portable else self.course.settings.allowed_imports)
        # For the exercises that allow other packages than the course does.
        self._other_launchers: dict[tuple[str, ...], Launcher] = {}
        self._paces: dict[str, Pace] = {}
        self.judges: dict[str, Judge] = {}
        self._unrecordable: set[str] = set()
        self._proven: set[str] = set()

    def close(self) -> None:
        self.launcher.close()
        while self._other_launchers:
            self._other_launchers.popitem()[1].close()

    def _open(self, packages: tuple[str, ...]) -> Launcher:
        if self.is_portable:
            return open_portable(self.course, packages, self._progress)
        return open_launcher(self.course, packages, self._warm, self._preload)

    def launcher_for(self, exercise: Exercise) -> Launcher:
        packages = tuple(sorted(self.course.packages(exercise)))
        if packages == tuple(sorted(self.launcher.setup.packages)):
            return self.launcher
        if packages not in self._other_launchers:
            self._other_launchers[packages] = self._open(packages)
        launcher = self._other_launchers[packages]
        if self._must_confine and launcher.confinement.mechanism is None:
            raise UserError("cannot_confine")
        return launcher

    def require_confinement(self) -> None:
        """Before running code that is not the user's own. It holds for later workers too."""
        self._must_confine = True
        if self.launcher.confinement.mechanism is None:
            raise UserError("cannot_confine")

    def require_reference_to_pass(self, exercise: Exercise) -> None:
        """Where a right answer fails, so would the students', through no fault of theirs."""
        if exercise.id in self._proven:
            return
        name = f"{exercise.id}.py"
        reference = Submission(name, {name: (self.course.secret / exercise.id / name).read_bytes()})
        result = self.result(AnswerFinder(reference, self.course, owner=self.course), exercise)
        if self.is_portable and exercise.id in self.judges:
            from grader.engine.isolation.wasm.integers import require_32_bits

            require_32_bits(self.judges[exercise.id].pack)
        # After a grader's error every student gets one too, which is never taken for a grade.
        if result.status not in ("passed", "grader_error"):
            lines = plain_feedback(self.course, exercise, result).splitlines()
            raise UserError("reference_fails", id=exercise.id, lines=lines)
        self._proven.add(exercise.id)

    def result(self, finder: AnswerFinder, exercise: Exercise) -> ExerciseResult:
        return scored(exercise, self.verdict(finder, exercise))

    def verdict(self, finder: AnswerFinder, exercise: Exercise) -> Verdict:
        return self.examine(finder, exercise)[0]

    def examine(self, finder: AnswerFinder, exercise: Exercise) -> tuple[Verdict, Tried | None]:
        """The verdict, and the run that it rests on if there was one."""
        for _ in range(_TRIES):
            try:
                return self._examine(finder, exercise)
            except UserError:
                raise
            except _Unrecordable:
                break
            except Exception as error:
                # The detail may quote a hidden test, so it goes to the terminal, not to feedback.
                traceback.print_exception(error)
                self._replace_launcher()
                if not isinstance(error, LaunchError | OSError):
                    break
        return Verdict("grader_error", finding=Finding("grader_error")), None

    def _examine(self, finder: AnswerFinder, exercise: Exercise) -> tuple[Verdict, Tried | None]:
        found = finder.candidates(exercise.id)
        shrink = None if self.course.is_practice else partial(self._shrink, exercise.id)
        judge = partial(self.judge, exercise.id)
        pace = partial(self.pace, exercise) if exercise.speed else None
        # With no answer to run, no other Python is worth starting.
        is_answered = any(c.written or c.imported or not c.is_certain for c in found)
        launcher = self.launcher_for(exercise) if is_answered else self.launcher
        trial = Trial(self.course, exercise, finder, launcher, judge, shrink, pace, self._passed)
        tried = best_version(trial, found)
        if tried is None:
            verdict = without_answer(finder, exercise.id, found)
        else:
            verdict = explained(finder, tried, found)
        if self.is_portable and tried and verdict.status != "passed":
            from grader.engine.isolation.wasm.gaps import gap_behind

            if gap := gap_behind(verdict.finding, tried.texts):
                return Verdict("grader_error", finding=gap), None
        if tried and verdict is tried.verdict:
            if self._points_at_lines and verdict.counterexample and verdict.status in _TRACED:
                from grader.engine.pointing.completing import complete

                complete(trial, tried)
        elif verdict.status == "error" and verdict.place:
            verdict.lines = [FaultyLine(verdict.place, "stopped")]
        return verdict, tried

    def _replace_launcher(self) -> None:
        self.close()
        self.launcher = self._open(self.launcher.setup.packages)
        if self._must_confine:
            self.require_confinement()

    def judge(self, exercise_id: str) -> Judge:
        self.course.mount()
        if exercise_id in self._unrecordable:
            raise _Unrecordable
        if exercise_id not in self.judges:
            try:
                pack = self.packs.get(exercise_id)
                self.judges[exercise_id] = Judge(pack, partial(self.packs.mistakes, pack))
            except Exception as error:
                if not isinstance(error, UserError):
                    self._unrecordable.add(exercise_id)
                raise
        return self.judges[exercise_id]

    def pace(self, exercise: Exercise) -> Pace:
        if exercise.id not in self._paces:
            timed = self.judge(exercise.id).pack.timed
            assert timed
            launcher = partial(self.launcher_for, exercise)
            self._paces[exercise.id] = Pace(self.course, exercise, timed, launcher)
        return self._paces[exercise.id]

    def _shrink(self, exercise_id: str, run: Runner, failed: str) -> tuple[Call, Case] | None:
        from grader.engine.packs.record import shrink

        return shrink(self.course, exercise_id, self.packs.seed, run, failed)


class _Unrecordable(Exception):
    """Its hidden tests have already failed to run, and that was reported."""
