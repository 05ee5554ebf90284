"""What a hidden test states about an answer, in the form that the recorder and pytest share."""

import dataclasses
import inspect
from collections.abc import Callable
from typing import Any

from msgspec import msgpack

from grader.core.calls import large
from grader.core.calls.arguments import decode_arguments, encode_arguments
from grader.core.calls.objects import Steps
from grader.core.calls.source import call_source
from grader.core.calls.values import TooLarge, encode_value
from grader.core.calls.wire import Call, Opaque, read_value
from grader.core.pack import RAISES, TOLERANCE, Case
from grader.engine.packs.faults import AuthorError
from grader.engine.packs.gradients import finite_differences
from grader.verdicts.cases import repeatable
from grader.verdicts.compare import leaves
from grader.verdicts.equivalence import EQUIVALENCES

# In bytes, of one value.
_USUAL_DUE, _MOST_DUE = 1024, 32 * 2**20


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

    def method(self, name: str, *args: Any) -> "Input":
        """For a class: then calls this method of the object. The last step gives the value."""
        return self._then([name, list(args)])

    def attribute(self, name: str) -> "Input":
        return self._then([name, None])

    @property
    def has_steps(self) -> bool:
        return bool(self.args) and isinstance(self.args[-1], Steps)

    def _then(self, step: list[Any]) -> "Input":
        *making, earlier = self.args if self.has_steps else (*self.args, [])
        return dataclasses.replace(self, args=(*making, Steps([*earlier, step])))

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
        self,
        reference: Callable[..., Any],
        expect: Callable[[Call, Case, Input], None],
        may_change_arguments: bool = False,
    ) -> None:
        self.reference = reference
        self._expect, self._may_change_arguments = expect, may_change_arguments
        self.returns_tuple = False

    def must_match(
        self,
        given: Input,
        *,
        part: int | str | None = None,
        up_to: str | None = None,
        relative: float = TOLERANCE,
        absolute: float = TOLERANCE,
    ) -> None:
        """The answer returns what the reference does, or at least that `part` of it."""
        __tracebackhide__ = True
        arguments = self._encoded(given)
        if given.repeats != 1:
            raise AuthorError("repeated_match")
        if up_to not in (None, *EQUIVALENCES):
            raise AuthorError("unknown_up_to", given=up_to, known=list(EQUIVALENCES))
        # Rounding errors grow with the numbers, also where the due value is 0.
        absolute *= max(1, given.scale)
        due = _comparable(self._returned(arguments), part)
        self._state(given, arguments, Case(0, due, part, None, {}, relative, absolute, up_to))

    def must_match_gradient(
        self,
        given: Input,
        *,
        by: str,
        part: int | str | None = None,
        of: Callable[..., float] | None = None,
    ) -> None:
        """That `part` equals the finite differences of `of`, or else of the reference's first."""
        __tracebackhide__ = True
        arguments = self._encoded(given)
        value, parameters = self._returned(arguments), parameters_of(self.reference)
        if by not in parameters[: len(given.args)] or (of is None and part is None):
            raise AuthorError("gradient_usage", parameters=parameters)
        _comparable(value, part)
        loss = of or (lambda *args: self.reference(*args)[0])
        slopes = finite_differences(loss, given.fresh, parameters.index(by))
        if part is None:
            value = slopes
        else:
            parts: Any = dict(value) if isinstance(value, dict) else list(value)
            parts[part], value = slopes, parts
        case = Case(0, _comparable(value, part), part, relative=1e-5, absolute=1e-6)
        self._state(given, arguments, case)

    def must_raise(self, given: Input, kind: type[Exception]) -> None:
        """The answer raises this exception, or one of its kind."""
        __tracebackhide__ = True
        arguments = self._encoded(given)
        if not (isinstance(kind, type) and issubclass(kind, Exception)):
            raise AuthorError("not_an_exception")
        try:
            self.reference(*decode_arguments(arguments))
        except kind:
            case = Case(0, b"", rule=RAISES, facts={"kind": kind.__name__})
        else:
            raise AuthorError("does_not_raise", kind=kind.__name__, call=self._shown(arguments))
        self._state(given, arguments, case)

    def must_satisfy(self, rule: Callable[..., None], given: Input, **facts: Any) -> None:
        """`rule(returned, **facts)`, a function of exercises/rules, raises no Violation."""
        __tracebackhide__ = True
        if not rule.__module__.startswith("exercises.rules."):
            raise AuthorError("rule_elsewhere", name=rule.__name__)
        arguments, plain = self._encoded(given), msgpack.decode(encode_value(facts, _MOST_DUE))
        due = _due(self._returned(arguments)) if given.repeats == 1 else b""
        name = f"{rule.__module__}:{rule.__name__}"
        self._state(given, arguments, Case(0, due, rule=name, facts=plain))

    def must_repeat(self, given: Input) -> None:
        """Equal states of `rng` give equal answers."""
        __tracebackhide__ = True
        case = Case(0, b"", rule=f"{repeatable.__module__}:{repeatable.__name__}")
        self._state(given.repeated(2), self._encoded(given), case, same_state=True)

    def _encoded(self, given: Input) -> bytes:
        if not isinstance(given, Input):
            raise AuthorError("not_a_call", kind=type(given).__name__)
        if given.has_steps != is_a_class(self.reference):
            raise AuthorError("not_a_class" if given.has_steps else "no_steps")
        try:
            return encode_arguments(given.args)
        except TypeError as error:
            raise AuthorError("bad_argument", name=str(error)) from None

    def _returned(self, arguments: bytes) -> Any:
        try:
            value = self.reference(*decode_arguments(arguments))
        except Exception as error:
            values = {"error": f"{type(error).__name__}: {error}", "call": self._shown(arguments)}
            label = "no_data_file" if isinstance(error, FileNotFoundError) else "reference_raises"
            raise AuthorError(label, **values).with_traceback(error.__traceback__) from None
        self.returns_tuple |= isinstance(value, tuple)
        return value

    def _shown(self, arguments: bytes) -> str:
        source = call_source(self.reference.__name__, arguments)
        return ".".join([f"{source.function}({', '.join(source.arguments)})", *source.steps])

    def _state(self, given: Input, arguments: bytes, case: Case, same_state: bool = False) -> None:
        __tracebackhide__ = True
        # A due integer takes one byte, and the same number as a float nine.
        size = len(case.due)
        room = min(10 * size, 2 * size + 2**23) if size > _USUAL_DUE else 0
        apart = large.named_in(arguments)
        call = Call(arguments, given.repeats, same_state, self._may_change_arguments, room, apart)
        self._expect(call, case, given)


def is_a_class(reference: Callable[..., Any]) -> bool:
    return inspect.isclass(inspect.unwrap(reference))


def parameters_of(reference: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(inspect.unwrap(reference)).parameters)


def _due(value: Any) -> bytes:
    try:
        return encode_value(value, _MOST_DUE)
    except TooLarge:
        raise AuthorError("due_too_large", most=_MOST_DUE // 2**20) from None


def _comparable(value: Any, part: int | str | None) -> bytes:
    """A value that cannot be compared would let any answer pass."""
    due = _due(value)
    plain = read_value(due)
    if part is not None and type(plain) in (list, dict):
        if part not in (plain if type(plain) is dict else range(-len(plain), len(plain))):
            raise AuthorError("no_such_part", part=part)
        plain = plain[part]
    for _, leaf in leaves(plain):
        if isinstance(leaf, Opaque):
            raise AuthorError("uncomparable", kind=leaf.type_name)
    return due
