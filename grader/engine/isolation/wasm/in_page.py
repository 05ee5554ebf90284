"""The practice site's worker. It shares the judge's Python, since a page has no processes.

Nothing is confined here but by the browser: the code is the student's own.
"""

import importlib
import io
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import CodeType

from grader.core.calls import wire
from grader.core.calls.calling import CHUNK_PREFIX
from grader.core.calls.mounting import mount
from grader.engine.isolation.launcher import Launcher
from grader.engine.isolation.limits import Meter
from grader.engine.isolation.setup import Confinement, Setup
from grader.engine.isolation.standalone import SharedState
from grader.engine.isolation.wasm import SLOWNESS
from grader.engine.isolation.wasm.signalled import SCRATCH, SignalledWorker

_MONITOR = 4
_EVENTS = sys.monitoring.events.PY_START, sys.monitoring.events.LINE, sys.monitoring.events.JUMP


class _Unwinding(BaseException):
    """Raised at every step of the student's code, so that no `except` can hold it up."""


def _unwind(code: CodeType, *_: int) -> None:
    if code.co_filename.startswith(CHUNK_PREFIX):
        raise _Unwinding


class _PageWorker(SignalledWorker):
    def __init__(self, packages: tuple[str, ...]) -> None:
        self.outbox = io.BytesIO()
        importable = frozenset(sys.stdlib_module_names).union(packages)
        super().__init__(io.BytesIO(), self.outbox, importable, is_confined=False)
        self.shared = SharedState(importable)
        # What `watch` has raised.
        self._reason: Exception | None = None

    def do_watched(self, job: wire.Job, watch: Callable[[], object]) -> bool:
        """False where a worker that is a process would have died."""
        self._watch, self._reason = watch, None
        # Another worker may have had the signal since.
        self._start_beating()
        try:
            self.do(job)
            has_ended = True
        except (_Unwinding, MemoryError):
            has_ended = False
        finally:
            self._busy = False
        if self._reason:
            sys.monitoring.free_tool_id(_MONITOR)
            raise self._reason
        return has_ended

    def _after_a_beat(self) -> None:
        self._busy = False
        try:
            self._watch()
        except Exception as reason:
            self._reason = reason
            sys.monitoring.use_tool_id(_MONITOR, "grader")
            for event in _EVENTS:
                sys.monitoring.register_callback(_MONITOR, event, _unwind)
            sys.monitoring.set_events(_MONITOR, sum(_EVENTS))
        else:
            self._busy = True


class _Clock:
    """A page cannot read CPU time. Memory is capped by worker.js."""

    def __init__(self) -> None:
        self.used, self._sampled = 0.0, self.cpu_seconds()

    def cpu_seconds(self) -> float:
        return time.monotonic() / SLOWNESS

    def exceeded(self, allowed: float) -> str | None:
        now = self.cpu_seconds()
        # A sample counts for a second at most: the tab may have been asleep.
        self.used, self._sampled = self.used + min(now - self._sampled, 1.0), now
        return "timeout" if self.used > allowed else None


# One for each set of packages, since its audit hook cannot be removed.
_worker_for = cache(_PageWorker)


class PageLauncher(Launcher):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        mount(Path(setup.course))
        for name in (*setup.packages, *setup.preload):
            importlib.import_module(name)
        self._worker = _worker_for(setup.packages)
        self._has_gone = False

    @property
    def confinement(self) -> Confinement:
        return Confinement()

    @property
    def scratch(self) -> Path:
        return SCRATCH

    def start(self, memory_mb: int, owner: object) -> None:
        self._has_gone = False
        self.receive(0)
        self._worker.greet()

    def submit(self, job: wire.Job, watch: Callable[[], object]) -> None:
        self._has_gone = not self._worker.do_watched(job, watch)

    def receive(self, seconds: float) -> bytes | None:
        outbox = self._worker.outbox
        data = outbox.getvalue()
        outbox.seek(0)
        outbox.truncate()
        return data or (b"" if self._has_gone else None)

    def meter(self, pid: int, memory_mb: int) -> Meter:
        return _Clock()

    def end(self, has_gone: bool = False) -> int:
        self._worker.shared.restore()
        return int(has_gone)

    def close(self) -> None:
        """The worker stays for the next launcher."""
