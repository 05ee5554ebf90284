"""Tells an answer's own error from one that only the portable sandbox would raise."""

import builtins
import re
import sys

from grader.findings import Finding

_NO_NAME = re.compile(r"name '(\w+)' is not defined")
_NO_ATTRIBUTE = re.compile(r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'")
_NO_IMPORT = re.compile(r"cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'")
_NO_MODULE = re.compile(r"No module named '(\w+)'|The module '(\w+)' is (?:removed|unvendored)")
_TOO_NARROW = re.compile(
    r"Cannot cast .*'int64'\) to dtype\('int32'|Python int.* (C long|for int32)"
)


def gap_behind(finding: Finding) -> Finding | None:
    """Such an answer gets no grade here, since it might pass natively."""
    if finding.label != "raised":
        return None
    message = finding.values["message"]
    return Finding("sandbox_lacks", {"message": message}) if _is_a_gap(message) else None


def _is_a_gap(message: str) -> bool:
    if match := _NO_NAME.match(message):
        return match[1] in vars(builtins) and match[1] != "_"
    if match := _NO_ATTRIBUTE.match(message) or _NO_IMPORT.match(message):
        # Nothing is imported at a student's word.
        is_library = match["module"].partition(".")[0] in (*sys.stdlib_module_names, "numpy")
        return is_library and match["name"] in dir(sys.modules.get(match["module"]))
    if match := _NO_MODULE.match(message):
        return bool(match[2]) or match[1] in sys.modules.keys() & sys.stdlib_module_names
    return bool(_TOO_NARROW.match(message))
