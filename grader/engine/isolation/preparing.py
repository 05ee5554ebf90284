"""The first steps of a clean Python: import what a worker needs, before it is confined."""

import contextlib
import gc
import importlib
import site
import sys
from pathlib import Path

import msgspec

from grader.core.calls.mounting import mount, tools
from grader.engine.isolation.setup import Setup

# Imported lazily by numpy or often by students; each would cost every worker milliseconds.
_WARM = ("numpy.ma", "numpy.typing", "statistics", "heapq", "copy", "zlib")


def prepare() -> tuple[Setup, frozenset[str]]:
    """Returns what the judge told this process, and the modules that students may import."""
    setup = msgspec.json.decode(sys.argv[1], type=Setup)
    for name in ("numpy.random", *setup.packages, *(_WARM if setup.warm else ())):
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    mount(Path(setup.course))
    tools()
    for name in setup.preload:
        importlib.import_module(name)
    site.setquit()
    gc.freeze()
    gc.enable()
    return setup, frozenset(sys.stdlib_module_names).union(setup.packages)


def forget_other_packages() -> None:
    """Leaves only the standard library on the path, which closes `importlib` as a way round."""
    del sys.path[len(sys.path) - len(sys.argv[2:]) :]
    del sys.argv[1:]
    for side in ("exercises", "solutions"):
        sys.modules[side].__path__ = []
