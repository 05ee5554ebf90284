"""Which launcher a system gets. Each is imported only where it is used."""

import sys
import tempfile
from importlib.util import find_spec

from grader.core.course import Course
from grader.core.progress import ProgressBar
from grader.engine.isolation.launcher import Launcher
from grader.engine.isolation.packages import files_needed_by
from grader.engine.isolation.setup import Setup
from grader.findings import UserError

# Not `sys.platform` itself, which would hide the other systems' code from mypy.
SYSTEM: str = sys.platform


def open_launcher(
    course: Course, packages: tuple[str, ...], warm: bool, preload: tuple[str, ...] = ()
) -> Launcher:
    setup = _setup(course, packages, warm, preload)
    if SYSTEM == "linux":
        from grader.engine.isolation.forking import ForkingLauncher

        return ForkingLauncher(setup)
    if SYSTEM == "emscripten":
        from grader.engine.isolation.wasm.in_page import PageLauncher

        return PageLauncher(setup)
    from grader.engine.isolation.spawning import SpawningLauncher

    return SpawningLauncher(setup)


def open_portable(course: Course, packages: tuple[str, ...], progress: ProgressBar) -> Launcher:
    """The sandbox that works on every system. Its first use downloads it."""
    from grader.engine.isolation.wasm.deno import DenoLauncher

    return DenoLauncher(course, _setup(course, packages, True, ()), progress)


def _setup(
    course: Course, packages: tuple[str, ...], warm: bool, preload: tuple[str, ...]
) -> Setup:
    missing = [name for name in packages if "." in name or find_spec(name) is None]
    if missing:
        raise UserError("package_not_installed", names=missing)
    needed = [str(path) for path in files_needed_by(packages, course.root)]
    return Setup(str(course.root), packages, tempfile.gettempdir(), warm, preload, needed)
