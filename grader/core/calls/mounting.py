"""Makes one course importable as `exercises` and `solutions`, wherever it lies."""

import importlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

_SIDES = ("exercises", "solutions")
# A course that is mounted again gets its own modules back: tests already collected refer to them.
_unmounted: dict[Path | None, dict[str, ModuleType]] = {}


def mounted_root() -> Path | None:
    return getattr(sys.modules.get("exercises"), "course_root", None)


def mount(root: Path) -> None:
    if mounted_root() == root:
        return
    previous = mounted_root()
    names = [name for name in sys.modules if name.partition(".")[0] in _SIDES]
    _unmounted[previous] = {name: sys.modules.pop(name) for name in names}
    for side in _SIDES:
        package = sys.modules[side] = ModuleType(side)
        vars(package).update(__path__=[str(root / side)], course_root=root)
    sys.modules.update(_unmounted.pop(root, {}))
    tools.cache_clear()


@cache
def tools() -> dict[str, Any]:
    """Every public function and class of the mounted course's `exercises/toolkit/`."""
    folder = Path(sys.modules["exercises"].__path__[0], "toolkit")
    modules = [
        importlib.import_module(f"exercises.toolkit.{path.stem}")
        for path in sorted(folder.glob("[!_]*.py"))
    ]
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if not name.startswith("_") and getattr(value, "__module__", None) == module.__name__
    }
