"""The course's callbacks, so that a pasted counterexample runs: `from grader.toolkit import x`."""

import sys
from pathlib import Path
from typing import Any

from grader.core.calls.mounting import mounted_root, tools
from grader.core.kits import find_course
from grader.core.templating import say_error
from grader.findings import UserError


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    if mounted_root() is None:
        try:
            # An editor may run a script from a folder outside its kit.
            find_course(near=Path(sys.argv[0])).mount()
        except UserError as error:
            raise ImportError(say_error(error)) from None
    if name not in tools():
        raise AttributeError(name)
    return tools()[name]
