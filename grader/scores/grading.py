"""Grades one answer at a time: the path that every command takes."""

import math
import traceback
from functools import partial
from itertools import accumulate

from grader.answers.finder import AnswerFinder
from grader.answers.found import FoundAnswer
from grader.calls.wire import Call
from grader.course import Course, Exercise
from grader.findings import Finding, UserError
from grader.isolation.launchers import Launcher, open_launcher
from grader.isolation.remote import RemoteAnswer, Stopped
from grader.packs.model import Case
from grader.packs.store import PackStore
from grader.reports.feedback import plain_feedback
from grader.scores.results import ExerciseResult
from grader.verdicts.judge import Judge
from grader.verdicts.model import Status, Verdict

_STATUS_OF_LIMIT: dict[str, Status] = {"timeout": "timeout", "memory": "memory"}


def scored(course: Course, exercise: Exercise, verdict: Verdict) -> ExerciseResult:
    # Rounded down, so that only a pass ever shows full marks.
    score = math.floor(round(exercise.points * verdict.share * 100, 6)) / 100
    mistakes = [diagnosis.label for diagnosis in verdict.diagnoses]
    result = ExerciseResult(
        exercise.id, verdict.status, score, exercise.points, mistakes, "", verdict
    )
    result.feedback = plain_feedback(course, exercise, result)
    return result


class Grader:
    """Holds the packs and a launcher. Student code runs only in that launcher's workers."""

    def __init__(self, packs: PackStore, *, warm: bool, must_confine: bool = False) -> None:
        self.packs, self.course = packs, packs.course
        self._warm, self._must_confine = warm, must_confine
        self.launcher: Launcher = open_launcher(self.course, warm)
        self.judges: dict[str, Judge] = {}
        self._unrecordable: set[str] = set()

    def close(self) -> None:
        self.launcher.close()

    def result(self, finder: AnswerFinder, exercise: Exercise) -> ExerciseResult:
        return scored(self.course, exercise, self.verdict(finder, exercise))

    def verdict(self, finder: AnswerFinder, exercise: Exercise) -> Verdict:
        try:
            answer = finder.find(exercise.id)
            return answer if isinstance(answer, Verdict) else self._run(answer, exercise)
        except UserError:
            raise
        except Exception as error:
            # The detail may quote a hidden test, so it goes to the terminal and not to feedback.
            traceback.print_exception(error)
            self.launcher.close()
            self.launcher = open_launcher(self.course, self._warm)
            return Verdict("grader_error", finding=Finding("grader_error"))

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
        if self._must_confine and not self.launcher.confinement.mechanism:
            raise UserError("cannot_confine")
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
        from grader.packs.record import shrink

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
