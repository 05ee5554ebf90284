"""Patterns of failure that any exercise can show. A wrong name is worse than none."""

import math
from collections.abc import Callable
from typing import Any

from grader.core.calls.wire import MAX_VALUE_BYTES, read_value
from grader.core.pack import Case
from grader.findings import Finding
from grader.verdicts.cases import compared
from grader.verdicts.compare import close, form_difference, leaves, shape

Pairs = list[tuple[Any, Any]]


def general_diagnosis(
    cases: list[Case], values: list[bytes], findings: dict[int, Finding]
) -> Finding | None:
    """A pattern that holds on every call and needs no knowledge of the subject."""
    labels = {finding.label for finding in findings.values()}
    for label in ("input_changed", "ignores_rng"):
        if label in labels:
            return Finding(label)
    if "raised" in labels:
        return None
    if all(values[case.call] == b"\xc0" for case in cases if case.due) and any(
        cases[number].due for number in findings
    ):
        return Finding("returned_none")
    if labels != {"mismatch"}:
        return None
    matched = [case for case in cases if case.rule is None and len(case.due) <= MAX_VALUE_BYTES]
    if all(len(cases[number].due) > MAX_VALUE_BYTES for number in findings):
        return None
    if len({values[case.call] for case in matched}) == 1:
        return Finding("constant")
    if any(case.up_to for case in matched):
        return None
    # If only one part of a tuple is ever wrong, the pattern is looked for in that part.
    parts = {cases[number].part for number in findings} - {None}
    part = parts.pop() if len(parts) == 1 else None
    got = {case.call: read_value(values[case.call]) for case in matched}
    whole = [(got[case.call], read_value(case.due)) for case in matched]
    for label, mend in _REARRANGEMENTS.items():
        if all(close(mend(g), d) for g, d in whole):
            return Finding(label)
    if part is not None:
        whole = [compared(c, got[c.call])[:2] for c in matched if c.part == part]
    return _numeric_pattern(whole, part)


def _transposed(value: Any) -> Any:
    return [list(row) for row in zip(*value)] if len(shape(value) or ()) == 2 else value


def _swapped(value: Any) -> Any:
    return value[::-1] if type(value) is list and len(value) == 2 else value


def _unwrapped(value: Any) -> Any:
    if type(value) is not list:
        return value
    if len(value) == 1:
        return value[0]
    return [item[0] if type(item) is list and len(item) == 1 else item for item in value]


_REARRANGEMENTS: dict[str, Callable[[Any], Any]] = {
    "transposed": _transposed,
    "swapped_pair": _swapped,
    "extra_axis": _unwrapped,
}


def _numeric_pattern(pairs: Pairs, part: int | str | None) -> Finding | None:
    if any(form_difference(got, due) for got, due in pairs):
        return None
    numbers = [
        (g, d)
        for got, due in pairs
        for (_, g), (_, d) in zip(leaves(got), leaves(due))
        if isinstance(d, int | float) and math.isfinite(d)
    ]
    # With only two due values, any wrong pair of values fits some pattern.
    if len({d for _, d in numbers}) < 3 or not all(math.isfinite(g) for g, _ in numbers):
        return None
    if all(close(g, d) for g, d in numbers):
        return None
    got, due = max(numbers, key=lambda pair: abs(pair[1]))
    patterns: list[tuple[str, float, Callable[[float], float]]] = [
        ("sign_flipped", -1, lambda d: -d),
        ("complement", 1, lambda d: 1 - d),
        ("constant_factor", got / due, lambda d: d * got / due),
        ("constant_offset", got - due, lambda d: d + got - due),
        ("square_root", 0, lambda d: math.sqrt(abs(d))),
        ("squared", 0, lambda d: d * d),
    ]
    for label, amount, expected in patterns:
        if got != 0 and all(close(g, expected(d)) for g, d in numbers):
            return Finding(label, {"amount": amount, "part": part})
    for digits in range(10):
        # Half a unit and not `round(d)`, since a tie may round either way.
        if all(g == round(g, digits) and abs(g - d) <= 0.5001 * 10**-digits for g, d in numbers):
            return Finding("rounded", {"amount": digits, "part": part})
    return None
