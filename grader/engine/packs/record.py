"""Runs the hidden tests once, with hypothesis, and writes down what they expect."""

import contextlib
import inspect
import time
from functools import partial
from unittest import mock

import hypothesis
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from msgspec import Raw, msgpack
from msgspec.structs import replace

from grader.core.calls.wire import Call
from grader.core.course import Course
from grader.core.files import digest
from grader.core.pack import Case, Pack, Property
from grader.engine.packs.expectations import Answer, Grading, Input
from grader.engine.packs.parts import Function
from grader.engine.packs.recording_mistakes import record_mistakes, record_steps
from grader.engine.packs.secret_side import SecretSide
from grader.findings import LabelledError
from grader.verdicts.cases import Examiner, Runner

SHRINK_STEPS = 150
# Only an answer that dawdles on purpose gets this far.
SHRINK_SECONDS = 30
_NONE = Raw(msgpack.encode({}))


def run_seeded(test: Function, seed: int, **fixtures: object) -> None:
    # Hypothesis mixes in the literals of whichever local modules happen to be imported, so the
    # same seed would give other examples in another process.
    with mock.patch.object(providers, "_get_local_constants", Constants):
        providers.CONSTANTS_CACHE.cache.clear()
        hypothesis.seed(seed)(test)(**fixtures)


class _Stated:
    """The expectations of some properties, as the tests state them."""

    def __init__(self) -> None:
        self.is_pinned: dict[Call, bool] = {}
        self.by_property: dict[str, dict[bytes, tuple[Call, Case]]] = {}

    def add(self, name: str, call: Call, case: Case, given: Input) -> None:
        self.is_pinned[call] = given.is_pinned or self.is_pinned.get(call, False)
        self.by_property.setdefault(name, {})[msgpack.encode((call, case))] = call, case

    def pack(self, secret: SecretSide, gradings: dict[str, Grading], returns_tuple: bool) -> Pack:
        is_pinned = self.is_pinned
        calls = sorted(
            is_pinned, key=lambda c: (c.repeats, not is_pinned[c], len(c.arguments), c.arguments)
        )
        index = {call: i for i, call in enumerate(calls)}
        properties = []
        for name, stated in self.by_property.items():
            cases = [replace(case, call=index[call]) for call, case in stated.values()]
            grading = gradings[name]
            properties.append(Property(name, grading.title, grading.weight, grading.alone, cases))
        return Pack(
            exercise=secret.id,
            parameters=list(inspect.signature(secret.reference).parameters),
            returns_tuple=returns_tuple,
            calls=calls,
            pinned=sum(is_pinned[call] and call.repeats == 1 for call in calls),
            properties=properties,
            digest=digest(msgpack.encode(calls))[:16],
        )


def record(course: Course, exercise_id: str, seed: int) -> Pack:
    secret, ordinary, wide = SecretSide(course, exercise_id), _Stated(), _Stated()
    gradings: dict[str, Grading] = {}
    returns_tuple = False
    for name, test in secret.tests.items():
        if "widening" in vars(test):
            test(Answer(secret.reference, lambda *stated: wide.add(stated[2].kind, *stated)))
            continue
        answer = Answer(secret.reference, partial(ordinary.add, name))
        # One seed for all, so properties that share a strategy share their calls too.
        run_seeded(test, seed, answer=answer)
        returns_tuple |= answer.returns_tuple
        if "grading" not in vars(test) or name not in ordinary.by_property:
            raise ValueError(f"test_{name} needs @worth or @required, and an expectation")
        gradings[name] = vars(test)["grading"]
    if not any(grading.weight for grading in gradings.values()):
        raise ValueError(f"test_{exercise_id}.py has no test with @worth")

    pack = ordinary.pack(secret, gradings, returns_tuple)
    pack.mistakes = record_mistakes(secret, pack, secret.mistakes)
    record_steps(secret, pack)
    if wide.by_property:
        kinds = dict.fromkeys(wide.by_property, Grading(1, "", None))
        pack.wide = wide.pack(secret, kinds, returns_tuple)
        passing = [n for n, m in zip(secret.mistakes, pack.mistakes) if m.findings == _NONE]
        pack.wide.mistakes = record_mistakes(secret, pack.wide, passing)
    return pack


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
        run_seeded(secret.tests[property_name], seed, answer=Answer(secret.reference, expect))
    # The shrinker only ever moves to a simpler failing example.
    return failures[-1] if failures else None


class _Enough(BaseException):
    """Not an Exception, which hypothesis would take for one more failure."""
