"""What a hidden test states about an answer, in the form that the recorder and pytest share."""

import dataclasses
from collections.abc import Callable
from typing import Any

from msgspec import msgpack

from grader.core.calls.arguments import decode_arguments, encode_arguments
from grader.core.calls.values import encode_value
from grader.core.calls.wire import Call
from grader.core.pack import TOLERANCE, Case
from grader.verdicts.cases import repeatable


@dataclasses.dataclass(frozen=True, eq=False)
class Input:
    """The arguments of one call."""

    args: tuple[Any, ...]
    is_pinned: bool = False
    repeats: int = 1
    # Set by `wide`: which kind of input this is, and by how much its numbers were multiplied.
    kind: str = ""
    scale: float = 1

    def fresh(self) -> list[Any]:
        """The arguments as an answer receives them: copies, with live generators and callbacks."""
        return decode_arguments(encode_arguments(self.args))

    def repeated(self, times: int) -> "Input":
        """Called `times` times while `rng` runs on; a rule then gets [(value, times), ...]."""
        return dataclasses.replace(self, repeats=times)


@dataclasses.dataclass(frozen=True)
class Grading:
    weight: int
    title: str
    alone: str | None


class Answer:
    """The answer under test. `expect` receives each expectation, and the input it is about."""

    def __init__(
        self, reference: Callable[..., Any], expect: Callable[[Call, Case, Input], None]
    ) -> None:
        self.reference = reference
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
        # Rounding errors grow with the numbers, also where the due value is 0.
        absolute *= max(1, given.scale)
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
            value = self.reference(*decode_arguments(arguments))
            self.returns_tuple |= isinstance(value, tuple)
            due = encode_value(value)
        case = Case(0, due, **expectation)
        self._expect(Call(arguments, given.repeats, same_state), case, given)
