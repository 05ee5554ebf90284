"""Tells an answer's own fault from what only the portable sandbox would make of it."""

import builtins
import re
import sys
from collections.abc import Iterable

from grader.findings import Finding

_NO_NAME = re.compile(r"name '(\w+)' is not defined")
_NO_ATTRIBUTE = re.compile(r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'")
_NO_IMPORT = re.compile(r"cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'")
_NO_MODULE = re.compile(r"No module named '(\w+)'|The module '(\w+)' is (?:removed|unvendored)")
_TOO_NARROW = re.compile(
    r"Cannot cast .*'int64'\) to dtype\('int32'|too large to convert to C|out of bounds for int32"
)
# Code that can go wrong there with no error: `int` is not the arguments' type, and numpy notices
# no division by zero.
_UNFAITHFUL = re.compile(
    r"\.dtype\s*(?:[=!]=|(?:not\s+)?in\s*[(\[{])\s*(?:int|\w+\.int(?:_|64))\b"
    r"|=\s*['\"]raise['\"]|(?:simplefilter|filterwarnings)\(\s*.error\W|\brecord\s*=\s*True"
)
# As in sandbox.js.
_OUT_OF_STACK = 96


def gap_behind(finding: Finding | None, texts: Iterable[str]) -> Finding | None:
    """For an answer that has not passed. With a gap it gets no grade, since it might natively."""
    label, values = (finding.label, finding.values) if finding else ("", {})
    if label == "raised" and _is_a_gap(values["message"]):
        return Finding("sandbox_differs", {"cause": values["message"]})
    if label == "crashed" and values["code"] == _OUT_OF_STACK:
        return Finding("sandbox_differs", {"cause": "stack overflow"})
    for line in (line for text in texts for line in text.splitlines()):
        if _UNFAITHFUL.search(line.partition("#")[0]):
            return Finding("sandbox_differs", {"cause": line.strip()[:100]})
    return None


def _is_a_gap(message: str) -> bool:
    if match := _NO_NAME.match(message):
        return match[1] in vars(builtins) and match[1] != "_"
    if match := _NO_ATTRIBUTE.match(message) or _NO_IMPORT.match(message):
        # Nothing is imported at a student's word.
        is_library = match["module"].partition(".")[0] in (*sys.stdlib_module_names, "numpy")
        return is_library and match["name"] in dir(sys.modules.get(match["module"]))
    if match := _NO_MODULE.match(message):
        return bool(match[2]) or match[1] in sys.modules.keys() & sys.stdlib_module_names
    return bool(_TOO_NARROW.search(message))
