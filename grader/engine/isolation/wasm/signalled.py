"""A worker with no threads. A signal, which boot.js raises, takes the place of the beating one."""

import contextlib
import os
import signal
import sys
import tempfile
from pathlib import Path
from types import FrameType

from grader.core.files import remove
from grader.engine.isolation.worker import Worker

SCRATCH = Path("/scratch")
# SIGVTALRM, as in boot.js.
_BEAT_SIGNAL = 26


def enter_the_scratch_folder() -> None:
    """It must not be on the path, where Pyodide puts the working folder at each start."""
    SCRATCH.mkdir(exist_ok=True)
    os.chdir(SCRATCH)
    tempfile.tempdir = str(SCRATCH)
    sys.path[:] = filter(None, sys.path)


class SignalledWorker(Worker):
    def greet(self) -> None:
        for leftover in SCRATCH.iterdir():
            remove(leftover)
        super().greet()

    def _start_beating(self) -> None:
        signal.signal(_BEAT_SIGNAL, self._on_signal)

    def _on_signal(self, _: int, frame: FrameType | None) -> None:
        # A rewritten answer is bounded by its steps, among which the beat's would be counted.
        if self._busy and not self._sending.locked() and sys.gettrace() is None:
            with contextlib.suppress(MemoryError, RecursionError):
                self._send(self._beat(frame))
                self._after_a_beat()

    def _after_a_beat(self) -> None:
        pass
