"""Runs the hidden tests once, with hypothesis, and writes down what they expect."""

import contextlib
import time
from collections.abc import Callable
from functools import partial

import hypothesis
from msgspec import msgpack
from msgspec.structs import replace

from grader.core.calls import large
from grader.core.calls.tables import is_table
from grader.core.calls.wire import Call
from grader.core.course import Course
from grader.core.files import digest
from grader.core.pack import Case, Pack, Property
from grader.engine.packs.drawing import SharedDraws, run_seeded
from grader.engine.packs.expectations import Answer, Grading, Input, is_a_class, parameters_of
from grader.engine.packs.faults import AuthorError
from grader.engine.packs.running_mistakes import right_steps
from grader.engine.packs.secret_side import SecretSide
from grader.engine.packs.settings import check_settings
from grader.findings import LabelledError
from grader.verdicts.cases import Examiner, Runner

SHRINK_STEPS = 150
# Only an answer that dawdles on purpose gets this far.
SHRINK_SECONDS = 30


class _Stored:
    """Counts what a pack will hold, and stops the recording as soon as that is too much."""

    def __init__(self, most_mb: int) -> None:
        self.large: dict[str, bytes] = {}
        self._seen: set[bytes] = set()
        self._room = most_mb * 2**20

    def add(self, call: Call, case: Case) -> None:
        self.large |= {name: large.KEPT[name] for name in call.large}
        for data in {call.arguments, case.due, *(self.large[name] for name in call.large)}:
            self._room -= 0 if data in self._seen else len(data)
            self._seen.add(data)
        if self._room < 0:
            raise _Enough


class _Stated:
    """The expectations of some properties, as the tests state them."""

    def __init__(self, stored: "_Stored") -> None:
        self._stored = stored
        self.is_pinned: dict[Call, bool] = {}
        self.by_property: dict[str, dict[bytes, tuple[Call, Case]]] = {}

    def add(self, name: str, call: Call, case: Case, given: Input) -> None:
        self._stored.add(call, case)
        # A large call is never the first to be offered as a counterexample.
        is_pinned = given.is_pinned and not call.large
        self.is_pinned[call] = is_pinned or self.is_pinned.get(call, False)
        self.by_property.setdefault(name, {})[msgpack.encode((call, case))] = call, case

    def pack(self, secret: SecretSide, gradings: dict[str, Grading], returns_tuple: bool) -> Pack:
        is_pinned = self.is_pinned

        def rank(call: Call) -> tuple[int, bool, int, bytes]:
            size = len(call.arguments) + sum(len(large.KEPT[name]) for name in call.large)
            return call.repeats, not is_pinned[call], size, call.arguments

        calls = sorted(is_pinned, key=rank)
        inputs = [(call.arguments, call.repeats, call.same_state) for call in calls]
        index = {call: i for i, call in enumerate(calls)}
        properties = []
        for name, stated in self.by_property.items():
            cases = [replace(case, call=index[call]) for call, case in stated.values()]
            grading = gradings[name]
            properties.append(Property(name, grading.title, grading.weight, grading.alone, cases))
        return Pack(
            exercise=secret.id,
            parameters=parameters_of(secret.reference),
            returns_tuple=returns_tuple,
            calls=calls,
            pinned=sum(is_pinned[call] and call.repeats == 1 for call in calls),
            properties=properties,
            digest=digest(msgpack.encode(inputs))[:16],
            is_a_class=is_a_class(secret.reference),
        )


def record(course: Course, exercise_id: str, seed: int) -> Pack:
    secret = SecretSide(course, exercise_id)
    check_settings(secret)
    try:
        return _record(secret, seed)
    except _Enough:
        raise AuthorError("too_much", most=secret.exercise.recorded_mb) from None


def _record(secret: SecretSide, seed: int) -> Pack:
    stored, draws = _Stored(secret.exercise.recorded_mb), SharedDraws(seed)
    ordinary, wide, timed = _Stated(stored), _Stated(stored), _Stated(stored)
    gradings: dict[str, Grading] = {}
    returns_tuple = False
    for name, test in secret.tests.items():
        if "widening" in vars(test):
            test(_answer(secret, lambda *stated: wide.add(stated[2].kind, *stated)))
        elif "is_timed" in vars(test):
            test(_answer(secret, partial(timed.add, "timed")))
        else:
            if "grading" not in vars(test) or not hasattr(test, "hypothesis"):
                raise AuthorError("undecorated", name=name)
            answer = _answer(secret, partial(ordinary.add, name))
            # One seed for all, so properties that share a strategy share their calls too.
            draws.run(test, answer)
            if name not in ordinary.by_property:
                raise AuthorError("no_expectation", name=name)
            returns_tuple |= answer.returns_tuple
            gradings[name] = vars(test)["grading"]
    if not any(grading.weight for grading in gradings.values()):
        raise AuthorError("nothing_scored", id=secret.id)
    if bool(timed.by_property) != bool(secret.exercise.speed):
        raise AuthorError("speed_needs_both")

    pack = ordinary.pack(secret, gradings, returns_tuple)
    pack.large = stored.large
    if timed.by_property:
        pack.timed = timed.pack(secret, {"timed": Grading(1, "", None)}, returns_tuple)
    pack.steps = right_steps(secret, pack)
    if wide.by_property:
        kinds = dict.fromkeys(wide.by_property, Grading(1, "", None))
        pack.wide = wide.pack(secret, kinds, returns_tuple)
    return pack


def _answer(secret: SecretSide, expect: Callable[[Call, Case, Input], None]) -> Answer:
    def if_it_can_arrive(call: Call, case: Case, given: Input) -> None:
        of_methods = given.args[-1] if given.has_steps else []
        arguments = [*given.args, *(own for _, passed in of_methods for own in passed or ())]
        if "pandas" not in secret.packages and any(map(is_table, arguments)):
            raise AuthorError("needs_pandas")
        expect(call, case, given)

    return Answer(secret.reference, if_it_can_arrive, secret.exercise.may_change_arguments)


def shrink(
    course: Course, exercise_id: str, seed: int, run: Runner, property_name: str
) -> tuple[Call, Case] | None:
    """Lets hypothesis minimise a failure of `run` on one property, for a fixed number of steps."""
    secret = SecretSide(course, exercise_id)
    failures: list[tuple[Call, Case]] = []
    steps, deadline = 0, time.monotonic() + SHRINK_SECONDS

    def expect(call: Call, case: Case, _given: Input) -> None:
        nonlocal steps
        if failures:
            steps += 1
        if steps > SHRINK_STEPS or time.monotonic() > deadline:
            raise _Enough
        try:
            fails = call.repeats == 1 and Examiner([call], [case]).examine(run)[1]
        except LabelledError as stopped:
            # The worker is gone. The grade rests on the recorded examples alone.
            failures.clear()
            raise _Enough from stopped
        if fails:
            failures.append((call, case))
            raise AssertionError

    ends: tuple[type[BaseException], ...] = (_Enough, AssertionError, hypothesis.errors.Flaky)
    with contextlib.suppress(*ends):
        run_seeded(secret.tests[property_name], seed, answer=_answer(secret, expect))
    # The shrinker only ever moves to a simpler failing example.
    return failures[-1] if failures else None


class _Enough(BaseException):
    """Not an Exception, which hypothesis would take for one more failure."""
