"""A pack is data only: no reference and no hidden test can be read back from it."""

from typing import Any

from msgspec import Raw, Struct

from grader.core.calls.wire import Call

TOLERANCE = 1e-7


class Case(Struct, array_like=True):
    """One expectation of one call: equal to `due`, or, if a rule is named, satisfying that."""

    call: int
    due: bytes
    part: int | str | None = None
    rule: str | None = None
    facts: dict[str, Any] = {}
    relative: float = TOLERANCE
    absolute: float = TOLERANCE


class Property(Struct):
    name: str
    title: str
    # 0 marks a requirement: it earns nothing, and breaking it forfeits the exercise.
    weight: int
    # Said when no other property fails.
    alone: str | None
    cases: list[Case]


class Mistake(Struct):
    label: str
    explanation: str
    # Encoded dict[case number, Finding], read only when an answer fails.
    findings: Raw


class Pack(Struct):
    exercise: str
    parameters: list[str]
    returns_tuple: bool
    # In the order in which they are offered as counterexamples: pinned first, then by size.
    calls: list[Call]
    pinned: int
    properties: list[Property]
    mistakes: list[Mistake] = []
    digest: str = ""
