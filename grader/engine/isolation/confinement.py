"""Chooses how workers are confined on this machine, by trying. See docs/reference/security.md."""

import ctypes
import os
import resource
import signal
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from grader.engine.isolation.setup import Confinement, Setup

_MB = 1024 * 1024
MAX_FILE_MB = 4
_MAX_OPEN_FILES = 16
_PR_SET_PDEATHSIG = 1
_CPU_LIMITS = [
    f"/sys/fs/cgroup/{name}"
    for name in ("cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us")
]
_prctl = ctypes.CDLL(None).prctl

Step = Callable[[], None]


def _nothing() -> None:
    pass


@dataclass
class Sandbox:
    """Prepared once in the nursery, entered by each worker."""

    scratch: Path
    close_files: Step = _nothing
    close_system_calls: Step = _nothing

    @property
    def is_closed(self) -> bool:
        return self.close_files is not _nothing

    def enter(self, memory_mb: int, keep: int) -> None:
        """There is no way back. Of the open files only `keep` survives."""
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1, 2):
            os.dup2(nowhere, standard)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        in_use = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
        last_open = max(map(int, os.listdir("/proc/self/fd")))  # noqa: PTH208
        os.chdir(self.scratch)
        self.close_files()
        tempfile.tempdir = os.getcwd()  # noqa: PTH109
        os.closerange(3, keep)
        os.closerange(keep + 1, last_open + 1)
        for limit, value in (
            (resource.RLIMIT_AS, in_use + memory_mb * _MB),
            (resource.RLIMIT_FSIZE, MAX_FILE_MB * _MB),
            (resource.RLIMIT_NOFILE, _MAX_OPEN_FILES),
            (resource.RLIMIT_CORE, 0),
        ):
            hard = resource.getrlimit(limit)[1]
            resource.setrlimit(limit, (value if hard < 0 else min(value, hard),) * 2)
        # After any change of user, which would clear it.
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        self.close_system_calls()


def readable_paths(setup: Setup) -> list[Path]:
    """The standard library without site-packages, and the packages that students may import."""
    stdlib = Path(sysconfig.get_path("stdlib"))
    paths = [path for path in stdlib.iterdir() if not path.name.endswith("-packages")]
    for name in dict.fromkeys(("numpy", *setup.packages)):
        if file := getattr(sys.modules.get(name), "__file__", None):
            home = Path(file).parent if Path(file).stem == "__init__" else Path(file)
            paths += [home, home.with_name(f"{name}.libs")]
    paths += map(Path, setup.needed)
    return [path for path in dict.fromkeys(paths) if path.exists()]


def _landlock(folder: Path, setup: Setup) -> Sandbox:
    from grader.engine.isolation import landlock, system_calls

    # A jail has no such files, which suits joblib too: it reads those that it sees.
    limits = [path for path in map(Path, _CPU_LIMITS) if setup.needed and path.exists()]
    readable = readable_paths(setup) + limits
    close_files = landlock.prepare(readable, folder / "scratch")
    return Sandbox(folder / "scratch", close_files, system_calls.prepare())


def _jail(folder: Path, setup: Setup) -> Sandbox:
    from grader.engine.isolation import jail, system_calls

    close_system_calls = system_calls.prepare()
    scratch, close_files = jail.prepare(readable_paths(setup), folder / "jail")
    return Sandbox(scratch, close_files, close_system_calls)


def choose(folder: Path, setup: Setup) -> tuple[Sandbox, Confinement]:
    (folder / "scratch").mkdir()
    canary = folder / "canary"
    canary.touch()
    refusals = {}
    for mechanism, build in (("landlock", _landlock), ("jail", _jail)):
        try:
            sandbox = build(folder, setup)
        # Each library has its own way to say that the kernel or the system lacks something.
        except Exception as error:
            refusals[mechanism] = f"{type(error).__name__}: {error}"
            continue
        if _holds(sandbox, canary):
            return sandbox, Confinement(mechanism, refusals)
        refusals[mechanism] = "probe"
    return Sandbox(folder / "scratch"), Confinement(None, refusals)


def _holds(sandbox: Sandbox, canary: Path) -> bool:
    """Enters the sandbox in a child and really tries what must be refused, and what must work."""
    import socket

    forbidden: list[Callable[[], object]] = [
        canary.read_bytes,
        # This file lies beside the references, wherever the package is installed.
        Path(__file__).read_bytes,
        socket.socket,
        lambda: os.fork() or os._exit(1),
    ]
    child = os.fork()
    if child:
        return os.waitpid(child, 0)[1] == 0
    try:
        sandbox.enter(memory_mb=64, keep=2)
        Path(os.__file__).read_bytes()
        os._exit(0 if all(map(_is_refused, forbidden)) else 1)
    finally:
        os._exit(1)


def _is_refused(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return True
    return False
