"""Grades one answer at a time: the path that every command takes."""

import traceback
from functools import partial
from itertools import accumulate

from grader.core.calls.wire import Call
from grader.core.course import Exercise
from grader.core.pack import Case
from grader.core.results import ExerciseResult, scored
from grader.core.verdict import Status, Verdict
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.found import FoundAnswer
from grader.engine.isolation.launchers import Launcher, open_launcher
from grader.engine.isolation.remote import RemoteAnswer, Stopped
from grader.engine.packs.store import PackStore
from grader.findings import Finding, UserError
from grader.verdicts.judge import Judge

_STATUS_OF_LIMIT: dict[str, Status] = {"timeout": "timeout", "memory": "memory"}


class Grader:
    """Holds the packs and a launcher. Student code runs only in that launcher's workers."""

    def __init__(self, packs: PackStore, *, warm: bool) -> None:
        self.packs, self.course = packs, packs.course
        self._warm = warm
        self._must_confine = False
        self.launcher: Launcher = open_launcher(self.course, warm)
        self.judges: dict[str, Judge] = {}
        self._unrecordable: set[str] = set()

    def close(self) -> None:
        self.launcher.close()

    def require_confinement(self) -> None:
        """Before running code that is not the user's own. It holds for later workers too."""
        self._must_confine = True
        if self.launcher.confinement.mechanism is None:
            raise UserError("cannot_confine")

    def result(self, finder: AnswerFinder, exercise: Exercise) -> ExerciseResult:
        return scored(exercise, self.verdict(finder, exercise))

    def verdict(self, finder: AnswerFinder, exercise: Exercise) -> Verdict:
        try:
            answer = finder.find(exercise.id)
            return answer if isinstance(answer, Verdict) else self._run(answer, exercise)
        except UserError:
            raise
        except Exception as error:
            # The detail may quote a hidden test, so it goes to the terminal and not to feedback.
            traceback.print_exception(error)
            self._replace_launcher()
            return Verdict("grader_error", finding=Finding("grader_error"))

    def _replace_launcher(self) -> None:
        self.launcher.close()
        self.launcher = open_launcher(self.course, self._warm)
        if self._must_confine:
            self.require_confinement()

    def judge(self, exercise_id: str) -> Judge:
        if exercise_id not in self.judges:
            self._unrecordable.add(exercise_id)
            self.judges[exercise_id] = Judge(self.packs.get(exercise_id))
            self._unrecordable.remove(exercise_id)
        return self.judges[exercise_id]

    def _run(self, answer: FoundAnswer, exercise: Exercise) -> Verdict:
        if exercise.id in self._unrecordable:
            return Verdict("grader_error", finding=Finding("grader_error"))
        self.course.mount()
        judge = self.judge(exercise.id)
        with RemoteAnswer(self.launcher, answer.program, exercise) as remote:
            shrink = None if self.course.is_practice else partial(self._shrink, exercise, remote)
            try:
                verdict = judge.verdict(remote, answer.locate, shrink)
            except Stopped as stopped:
                verdict = _stopped_verdict(stopped, answer, judge)
        verdict.notes += answer.notes
        if remote.printed_more or (remote.printed.strip() and verdict.status != "passed"):
            shown = remote.printed if verdict.status != "passed" else ""
            verdict.notes.append(Finding("printed", {"text": shown, "cut": remote.printed_more}))
        return verdict

    def _shrink(
        self, exercise: Exercise, remote: RemoteAnswer, property_name: str
    ) -> tuple[Call, Case] | None:
        from grader.engine.packs.record import shrink

        return shrink(self.course, exercise.id, self.packs.seed, remote, property_name)


def _stopped_verdict(stopped: Stopped, answer: FoundAnswer, judge: Judge) -> Verdict:
    label = stopped.finding.label
    verdict = Verdict(_STATUS_OF_LIMIT.get(label, "error"), finding=stopped.finding)
    verdict.place = answer.locate(())
    if label == "timeout":
        verdict.place = answer.locate_loop(stopped.frames)
        calls = judge.pack.calls
        ends = accumulate(call.ticks for call in calls)
        stuck = next((call for call, end in zip(calls, ends) if end > stopped.ticks), calls[-1])
        verdict.counterexample = judge.counterexample(stuck) if stopped.frames else None
    return verdict
