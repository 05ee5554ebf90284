"""Tells code that is wrong from code that only needs a newer Python than the grader's."""

import re
import subprocess
import sys
from functools import lru_cache

from grader.findings import Finding

_NEWEST = 14
# What numerical code might use of each version's additions to the standard library.
_ADDED = {
    12: "itertools.batched math.sumprod random.binomialvariate typing.override int.is_integer",
    13: "math.fma copy.replace statistics.kde statistics.kde_random typing.TypeIs typing.ReadOnly",
    14: "functools.Placeholder operator.is_none operator.is_not_none heapq.heapify_max"
    " heapq.heappush_max heapq.heappop_max heapq.heapreplace_max heapq.heappushpop_max",
}
_NO_SUCH_NAME = (
    re.compile(r"'(?P<owner>\w+)' (object )?has no attribute '(?P<name>\w+)'"),
    re.compile(r"cannot import name '(?P<name>\w+)' from '(?P<owner>\w+)'"),
)


def version_for_error(finding: Finding | None) -> str | None:
    """The Python that has the name which this exception misses."""
    message = finding.values.get("message", "") if finding and finding.label == "raised" else ""
    for match in filter(None, (pattern.search(message) for pattern in _NO_SUCH_NAME)):
        for minor, names in _ADDED.items():
            if (
                minor > sys.version_info.minor
                and "{owner}.{name}".format_map(match) in names.split()
            ):
                return f"3.{minor}"
    return None


@lru_cache(maxsize=256)
def version_for_syntax(code: str) -> str | None:
    """The first newer Python that can read code which this one cannot."""
    ours = sys.version_info.minor
    if ours >= _NEWEST or not _parses(code, _NEWEST):
        return None
    first = next(minor for minor in range(ours, _NEWEST + 1) if _parses(code, minor))
    return f"3.{first}" if first > ours else None


def _parses(code: str, minor: int) -> bool:
    try:
        from ruff import find_ruff_bin
    # A kit has no ruff: on a student's own computer, their Python's word stands.
    except ImportError:
        return False
    # E902 never applies to standard input, which leaves only syntax errors.
    options = "--isolated --no-cache --silent --select E902 --target-version".split()  # noqa: SIM905
    command = [find_ruff_bin(), "check", *options, f"py3{minor}", "-"]
    done = subprocess.run(command, input=code.encode(), capture_output=True, timeout=60)
    return done.returncode == 0
