"""A pack is data only: no reference and no hidden test can be read back from it."""

from typing import Any

from msgspec import Struct

from grader.core.calls.wire import Call

TOLERANCE = 1e-7
_DRAWN_PROBES = 16
# In place of a rule: the call raises the exception that `facts["kind"]` names.
RAISES = "raises"


class Case(Struct, array_like=True):
    """One expectation of one call: equal to `due`, or, if a rule is named, satisfying that."""

    call: int
    due: bytes
    part: int | str | None = None
    rule: str | None = None
    facts: dict[str, Any] = {}
    relative: float = TOLERANCE
    absolute: float = TOLERANCE
    # A name of verdicts/equivalence.py: what the comparison overlooks.
    up_to: str | None = None


class Property(Struct):
    name: str
    title: str
    # 0 marks a requirement: it earns nothing, and breaking it forfeits the exercise.
    weight: int
    # Said when no other property fails.
    alone: str | None
    cases: list[Case]


# By a step's name, in the order of the computation: each value that it took on one call, encoded.
StepValues = dict[str, list[bytes]]


class Pack(Struct):
    exercise: str
    parameters: list[str]
    returns_tuple: bool
    # In the order in which they are offered as counterexamples: pinned first, then by size.
    calls: list[Call]
    pinned: int
    properties: list[Property]
    digest: str = ""
    is_a_class: bool = False
    # By call number, for the probes: the right answer's steps.
    steps: dict[int, StepValues] = {}
    # Other kinds of input, one property for each, put only to an answer that passes all the above.
    wide: "Pack | None" = None
    # The calls that the speed rule times.
    timed: "Pack | None" = None
    # By digest: the arguments that the calls of all three keep apart.
    large: dict[str, bytes] = {}

    @property
    def cases(self) -> list[Case]:
        """A case's number is its index here."""
        return [case for prop in self.properties for case in prop.cases]

    @property
    def probes(self) -> list[int]:
        """The numbers of a few calls that tell answers apart: all pinned, and some drawn."""
        small = [n for n, call in enumerate(self.calls) if call.repeats == 1 and not call.large]
        drawn = [number for number in small if number >= self.pinned]
        spread = drawn[::-1][:: max(1, len(drawn) // _DRAWN_PROBES)][:_DRAWN_PROBES]
        return [*range(self.pinned), *sorted(spread)]
