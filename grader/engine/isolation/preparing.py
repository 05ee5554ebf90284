"""The first steps of a clean Python: import what a worker needs, before it is confined."""

import contextlib
import gc
import importlib
import site
import sys
from pathlib import Path

import msgspec

from grader.core.calls.mounting import mount, tools
from grader.engine.isolation.older_numpy import restore_removed_functions
from grader.engine.isolation.setup import Setup

# Imported lazily by numpy or often by students; each would cost every worker milliseconds.
_WARM = ("numpy.ma", "numpy.typing", "statistics", "heapq", "copy", "zlib")
# These take a second or two, which would count against every answer that imports them.
_PARTS = {
    "scipy": "linalg optimize spatial special stats",
    "sklearn": "cluster decomposition ensemble linear_model metrics model_selection neighbors",
}


def prepare() -> tuple[Setup, frozenset[str]]:
    """Returns what the judge told this process, and the modules that students may import."""
    setup = msgspec.json.decode(sys.argv[1], type=Setup)
    # Once the path is cut, only the parts of packages that are already imported can be found.
    tops = [Path(path).name.removesuffix(".py") for path in setup.needed]
    parts = [f"{name}.{part}" for name in setup.packages for part in _PARTS.get(name, "").split()]
    for name in ("numpy.random", *setup.packages, *tops, *parts, *(_WARM if setup.warm else ())):
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    if "sklearn" in setup.packages:
        _let_sklearn_look_around()
    restore_removed_functions()
    mount(Path(setup.course))
    tools()
    for name in setup.preload:
        importlib.import_module(name)
    site.setquit()
    gc.freeze()
    gc.enable()
    return setup, frozenset(sys.stdlib_module_names).union(setup.packages)


def _let_sklearn_look_around() -> None:
    """Its first fit looks for thread pools in /proc, and remembers them. A worker could not."""
    cluster = importlib.import_module("sklearn.cluster")
    cluster.KMeans(1, n_init=1).fit([[0.0], [1.0]])


def forget_other_packages() -> None:
    """Leaves only the standard library on the path, which closes `importlib` as a way round."""
    del sys.path[len(sys.path) - len(sys.argv[2:]) :]
    del sys.argv[1:]
    for side in ("exercises", "solutions"):
        sys.modules[side].__path__ = []
