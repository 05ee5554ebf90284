"""The vocabulary of a hidden test. docs/authoring.md shows it in use.

A test states expectations through its `answer` fixture. Under pytest they are checked on the
spot; when a pack is recorded they are written down, to be checked for every student later.
"""

import dataclasses
from collections.abc import Callable
from typing import Any, TypeVar

import hypothesis
from msgspec import msgpack

from grader.calls.arguments import Rng, decode_arguments, encode_arguments
from grader.calls.calling import encode_value
from grader.calls.wire import Call
from grader.packs.model import TOLERANCE, Case
from grader.verdicts.cases import repeatable

__all__ = ["Answer", "Input", "Rng", "call", "pinned", "required", "worth"]

Test = TypeVar("Test", bound=Callable[..., None])

# Some draws coincide; this many leave 100 different ones.
EXAMPLES = 120


@dataclasses.dataclass(frozen=True, eq=False)
class Input:
    """The arguments of one call."""

    args: tuple[Any, ...]
    is_pinned: bool = False
    repeats: int = 1

    def fresh(self) -> list[Any]:
        """The arguments as an answer receives them: copies, with live generators and callbacks."""
        return decode_arguments(encode_arguments(self.args))

    def repeated(self, times: int) -> "Input":
        """Called `times` times while `rng` runs on; a rule then gets [(value, times), ...]."""
        return dataclasses.replace(self, repeats=times)


def call(*args: Any) -> Input:
    return Input(args)


def pinned(*inputs: Input) -> Callable[[Test], Test]:
    """Examples that run under every seed, and are the first offered as counterexamples."""

    def decorate(test: Test) -> Test:
        for given in inputs:
            test = hypothesis.example(dataclasses.replace(given, is_pinned=True))(test)
        return test

    return decorate


@dataclasses.dataclass(frozen=True)
class Grading:
    weight: int
    title: str
    alone: str | None


def worth(
    weight: int, title: str, *, alone: str | None = None, examples: int = EXAMPLES
) -> Callable[[Test], Test]:
    """Makes a test a property that earns `weight` shares of the exercise's points."""
    settings = hypothesis.settings(
        # Named in full, so that neither a loaded profile nor running in CI changes the draw.
        max_examples=examples,
        derandomize=False,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=["explicit", "generate", "shrink"],  # type: ignore[list-item]
        report_multiple_bugs=False,
    )

    def decorate(test: Test) -> Test:
        test = settings(test)
        vars(test)["grading"] = Grading(weight, title, alone)
        return test

    return decorate


def required(title: str, *, examples: int = EXAMPLES) -> Callable[[Test], Test]:
    """Makes a test a requirement: it earns nothing, and breaking it forfeits the exercise."""
    return worth(0, title, examples=examples)


class Answer:
    """The answer under test. `expect` receives each expectation, and whether it was pinned."""

    def __init__(
        self, reference: Callable[..., Any], expect: Callable[[Call, Case, bool], None]
    ) -> None:
        self._reference = reference
        self._expect = expect
        self.returns_tuple = False

    def must_match(
        self,
        given: Input,
        *,
        part: int | str | None = None,
        relative: float = TOLERANCE,
        absolute: float = TOLERANCE,
    ) -> None:
        """The answer returns what the reference does, or at least that `part` of it."""
        __tracebackhide__ = True
        if given.repeats != 1:
            raise ValueError("a repeated call has no single value: use must_satisfy")
        self._state(given, part=part, relative=relative, absolute=absolute)

    def must_satisfy(self, rule: Callable[..., None], given: Input, **facts: Any) -> None:
        """`rule(returned, **facts)`, a function of exercises/rules, raises no Violation."""
        __tracebackhide__ = True
        if not rule.__module__.startswith("exercises.rules."):
            raise ValueError("a rule runs in the students' kit too: put it in exercises/rules")
        plain = msgpack.decode(encode_value(facts))
        self._state(given, rule=f"{rule.__module__}:{rule.__name__}", facts=plain)

    def must_repeat(self, given: Input) -> None:
        """Equal states of `rng` give equal answers."""
        __tracebackhide__ = True
        rule = f"{repeatable.__module__}:{repeatable.__name__}"
        self._state(given.repeated(2), same_state=True, rule=rule)

    def _state(self, given: Input, same_state: bool = False, **expectation: Any) -> None:
        __tracebackhide__ = True
        arguments = encode_arguments(given.args)
        due = b""
        if given.repeats == 1:
            value = self._reference(*decode_arguments(arguments))
            self.returns_tuple |= isinstance(value, tuple)
            due = encode_value(value)
        case = Case(0, due, **expectation)
        self._expect(Call(arguments, given.repeats, same_state), case, given.is_pinned)
