"""The speed rule: an answer's CPU time against the reference's, read from outside the worker."""

from collections.abc import Callable

from msgspec.structs import replace

from grader.core.calls.wire import Call, Chunk, Module, Outcome, Program
from grader.core.course import Course, Exercise
from grader.core.pack import Pack
from grader.core.submission import Submission
from grader.core.verdict import Verdict
from grader.engine.answers.finder import AnswerFinder
from grader.engine.isolation.launcher import Launcher
from grader.engine.isolation.remote import RemoteAnswer, Stopped
from grader.findings import Finding, UserError
from grader.verdicts.cases import Examiner

# Of its points, an answer that breaks the rule keeps this much.
SLOW_SHARE = 0.5
# The system counts CPU time in hundredths of a second.
_ONE_TICK, _LEAST_ALLOWED = 0.01, 0.1
# Noise only ever adds time, so one quick round is proof enough.
_ROUNDS = 3

# A kit has no reference. It knows the reference's time as a multiple of this one's.
_YARDSTICK = """
def yardstick():
    table = __import__("builtins").__import__("numpy").arange(90_000.0).reshape(300, 300)
    for _ in range(60):
        (table @ table + table * table).sum(), sum(range(20_000))
"""
_NO_ARGUMENTS = Call(b"\x90")


class Pace:
    def __init__(
        self, course: Course, exercise: Exercise, pack: Pack, launcher: Callable[[], Launcher]
    ) -> None:
        self._course, self._exercise, self._launcher = course, exercise, launcher
        self._calls, self._examiner = pack.calls, Examiner(pack.calls, pack.cases)
        self._allowed = 0.0

    def hold(self, verdict: Verdict, program: Program) -> None:
        """Whatever else is wrong with it, so that mending a slip never lowers a score."""
        label = self._breach(program, values_count=verdict.status == "passed")
        if not label:
            return
        breach = Finding(label, {"times": self._exercise.speed})
        verdict.share *= SLOW_SHARE
        if verdict.status == "passed":
            verdict.status, verdict.diagnoses, verdict.signature = "failed", [breach], label
        else:
            verdict.notes.append(breach)

    def is_measurable(self) -> bool:
        """With room for a machine twice as fast as the author's."""
        surely = min(self._reference_seconds(), self._reference_seconds()) - _ONE_TICK
        return self._exercise.speed * surely >= _LEAST_ALLOWED / 2

    def in_yardsticks(self) -> float:
        return self._reference_seconds() / self._yardstick_seconds()

    def _breach(self, program: Program, values_count: bool) -> str:
        for _ in range(_ROUNDS):
            self._allowed = self._allowed or self._measure_the_allowance()
            try:
                seconds, outcomes = self._run(program, self._calls, 2 * self._allowed)
            except Stopped as stopped:
                if stopped.finding.label != "timeout":
                    return "wrong_when_timed" if values_count else ""
            else:
                if seconds <= self._allowed:
                    is_wrong = values_count and self._examiner.examine(lambda _: outcomes)[1]  # noqa: B023
                    return "wrong_when_timed" if is_wrong else ""
            # The machine may have become busier since the reference ran.
            self._allowed = 0.0
        return "too_slow"

    def _measure_the_allowance(self) -> float:
        if not self._course.is_practice:
            seconds = self._reference_seconds()
        else:
            kept = self._course.root / "packs" / f"{self._exercise.id}.speed"
            try:
                ratio = float(kept.read_bytes())
            except (OSError, ValueError) as error:
                raise UserError("damaged_kit", exercise=self._exercise.id) from error
            seconds = ratio * self._yardstick_seconds()
        return max(self._exercise.speed * seconds, _LEAST_ALLOWED)

    def _reference_seconds(self) -> float:
        name = self._exercise.id
        source = (self._course.secret / name / f"{name}.py").read_bytes()
        finder = AnswerFinder(Submission(name, {f"{name}.py": source}), self._course)
        program = finder.last_program(name)
        assert program
        return self._run(program, self._calls, self._exercise.seconds)[0]

    def _yardstick_seconds(self) -> float:
        program = Program("yardstick", 0, [Module("", "", [Chunk(0, _YARDSTICK)])])
        free = replace(self._exercise, forbidden=())
        return max(self._run(program, [_NO_ARGUMENTS], 10, free)[0], _ONE_TICK)

    def _run(
        self, program: Program, calls: list[Call], most: float, rules: Exercise | None = None
    ) -> tuple[float, list[Outcome]]:
        """Loading the program is not counted."""
        limits = replace(rules or self._exercise, seconds=most)
        with RemoteAnswer(self._launcher(), program, limits) as remote:
            remote.load_for(calls)
            meter = remote.meter()
            before = meter.cpu_seconds()
            outcomes = remote(calls)
            return meter.cpu_seconds() - before, outcomes
