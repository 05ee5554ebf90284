"""Values in a form that is equal whenever they are equal up to rounding."""

from collections.abc import Iterable
from typing import Any

from grader.core.files import digest
from grader.findings import Finding

# Test values are often exact halves of a last digit, where rounding could go either way.
_OFF_THE_GRID = 1.0137462911
_ZERO = 1e-9


def rounded(value: Any) -> str:
    match value:
        case int() | float():
            return "0" if abs(value) < _ZERO else f"{value * _OFF_THE_GRID:.5e}"
        case list():
            return f"[{','.join(map(rounded, value))}]"
        case dict():
            return "{" + ",".join(f"{key}:{rounded(value[key])}" for key in sorted(value)) + "}"
    return repr(value)


def fingerprint(findings: dict[int, Finding], cases: Iterable[int]) -> bytes:
    """Equal for two answers that pass and fail these cases alike."""
    failed = [number for number in sorted(cases) if number in findings]
    text = "".join(f"{n}{findings[n].label}{rounded(findings[n].values)}" for n in failed)
    return bytes.fromhex(digest(text.encode())[:16])
