"""Unconfined workers, for a student's own checks on Windows and macOS."""

import contextlib
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from grader.core.calls import wire
from grader.core.files import remove
from grader.engine.isolation.launcher import Launcher
from grader.engine.isolation.piped import PipedWorker
from grader.engine.isolation.setup import Confinement, Setup, command, environment


class SpawningLauncher(Launcher):
    """Runs a whole Python (standalone.py). Starting one is slow, so a sound one is reused."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._folder = tempfile.TemporaryDirectory(prefix="grader-", ignore_cleanup_errors=True)
        self._worker = self._spawn()

    @property
    def confinement(self) -> Confinement:
        return Confinement(None, {"system": sys.platform})

    @property
    def scratch(self) -> Path:
        return Path(self._folder.name)

    def _spawn(self) -> PipedWorker:
        return PipedWorker(command("standalone", self.setup), environment(), self.scratch)

    def start(self, memory_mb: int, owner: object) -> None:
        if not self._worker.is_alive:
            self._worker.kill()
            self._worker = self._spawn()

    def submit(self, job: wire.Job, watch: Callable[[], object]) -> None:
        self._worker.send(wire.frame(job))

    def receive(self, seconds: float) -> bytes | None:
        return self._worker.receive(seconds)

    def end(self, has_gone: bool = False) -> int:
        code = self._worker.exit_code() if has_gone else 0
        if has_gone or not self._worker.greets_again():
            self._worker.kill()
        with contextlib.suppress(OSError):
            for leftover in self.scratch.iterdir():
                remove(leftover)
        return code

    def close(self) -> None:
        self._worker.kill()
        self._folder.cleanup()
