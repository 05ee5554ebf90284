"""Runs the hidden tests once, with hypothesis, and writes down what they expect."""

import contextlib
import inspect
import io
import time
from functools import partial
from unittest import mock

import hypothesis
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from msgspec import Raw, msgpack
from msgspec.structs import replace

from grader.core.calls.calling import Caller, seed_global_generators
from grader.core.calls.wire import Call
from grader.core.course import Course
from grader.core.files import digest
from grader.core.pack import Case, Mistake, Pack, Property
from grader.engine.packs.expectations import Answer
from grader.engine.packs.secret_side import Function, SecretSide, label_of
from grader.findings import LabelledError
from grader.verdicts.cases import Examiner, Runner

SHRINK_STEPS = 150
# Only an answer that dawdles on purpose gets this far.
SHRINK_SECONDS = 30


def _run_test(test: Function, answer: Answer, seed: int) -> None:
    # Hypothesis mixes in the literals of whichever local modules happen to be imported, so the
    # same seed would give other examples in another process.
    with mock.patch.object(providers, "_get_local_constants", Constants):
        providers.CONSTANTS_CACHE.cache.clear()
        hypothesis.seed(seed)(test)(answer=answer)


def record(course: Course, exercise_id: str, seed: int) -> Pack:
    secret = SecretSide(course, exercise_id)
    is_pinned: dict[Call, bool] = {}
    stated: dict[str, dict[bytes, tuple[Call, Case]]] = {name: {} for name in secret.tests}

    def note(name: str, call: Call, case: Case, pinned: bool) -> None:
        is_pinned[call] = pinned or is_pinned.get(call, False)
        stated[name][msgpack.encode((call, case))] = call, case

    returns_tuple = False
    for name, test in secret.tests.items():
        answer = Answer(secret.reference, partial(note, name))
        # One seed for all, so properties that share a strategy share their calls too.
        _run_test(test, answer, seed)
        returns_tuple |= answer.returns_tuple

    calls = sorted(
        is_pinned, key=lambda c: (c.repeats, not is_pinned[c], len(c.arguments), c.arguments)
    )
    index = {call: i for i, call in enumerate(calls)}
    properties = []
    for name, test in secret.tests.items():
        grading = vars(test).get("grading")
        if grading is None or not stated[name]:
            raise ValueError(f"test_{name} needs @worth or @required, and an expectation")
        cases = [replace(case, call=index[call]) for call, case in stated[name].values()]
        properties.append(Property(name, grading.title, grading.weight, grading.alone, cases))
    if not any(prop.weight for prop in properties):
        raise ValueError(f"test_{exercise_id}.py has no test with @worth")

    pack = Pack(
        exercise=exercise_id,
        parameters=list(inspect.signature(secret.reference).parameters),
        returns_tuple=returns_tuple,
        calls=calls,
        pinned=sum(is_pinned[call] and call.repeats == 1 for call in calls),
        properties=properties,
        digest=digest(msgpack.encode(calls))[:16],
    )
    pack.mistakes = _record_mistakes(secret, pack)
    return pack


def _record_mistakes(secret: SecretSide, pack: Pack) -> list[Mistake]:
    """How each known mistake fails the single calls. On repeated ones, the rule names it."""
    calls = [call for call in pack.calls if call.repeats == 1]
    cases = [case for prop in pack.properties for case in prop.cases]
    numbers = [number for number, case in enumerate(cases) if case.call < len(calls)]
    examiner = Examiner(calls, [cases[number] for number in numbers])
    mistakes = []
    for name, function in secret.mistakes.items():
        seed_global_generators()
        with contextlib.redirect_stdout(io.StringIO()):
            _, findings = examiner.examine(Caller(function))
        encoded = msgpack.encode({numbers[i]: finding for i, finding in findings.items()})
        mistakes.append(Mistake(label_of(name), secret.explanation(name), Raw(encoded)))
    return mistakes


def shrink(
    course: Course, exercise_id: str, seed: int, run: Runner, property_name: str
) -> tuple[Call, Case] | None:
    """Lets hypothesis minimise a failure of `run` on one property, for a fixed number of steps."""
    secret = SecretSide(course, exercise_id)
    failures: list[tuple[Call, Case]] = []
    steps, deadline = 0, time.monotonic() + SHRINK_SECONDS

    def expect(call: Call, case: Case, _pinned: bool) -> None:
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
        _run_test(secret.tests[property_name], Answer(secret.reference, expect), seed)
    # The shrinker only ever moves to a simpler failing example.
    return failures[-1] if failures else None


class _Enough(BaseException):
    """Not an Exception, which hypothesis would take for one more failure."""
