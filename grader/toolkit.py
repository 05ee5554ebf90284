"""The course's callbacks, so that a pasted counterexample runs: `from grader.toolkit import x`."""

from typing import Any

from grader.calls.mounting import mount, mounted_root, tools
from grader.locations import DATA


def __getattr__(name: str) -> Any:
    if not name.startswith("__"):
        mount(mounted_root() or DATA)
        if name in tools():
            return tools()[name]
    raise AttributeError(name)
