"""The judge's end of a worker: starting one, talking to it and ending it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from grader.core.calls import wire
from grader.engine.isolation.limits import Meter, ProcessMeter
from grader.engine.isolation.setup import Confinement, Setup


class LaunchError(Exception):
    """A worker could not start, or was killed from outside: never the student's fault."""


class OutOfMemory(Exception):
    """The launcher has killed its worker for that."""


class Launcher(ABC):
    """Runs one worker at a time."""

    setup: Setup

    @property
    @abstractmethod
    def confinement(self) -> Confinement: ...

    @property
    @abstractmethod
    def scratch(self) -> Path | None:
        """The worker's working folder. None if it exists only in the worker's memory."""

    @abstractmethod
    def start(self, memory_mb: int, owner: object) -> None:
        """`owner` stands for whose code will run. None for code that shares a process with none."""

    @abstractmethod
    def submit(self, job: wire.Job, watch: Callable[[], object]) -> None:
        """A launcher that does the job before it returns calls `watch` meanwhile."""

    @abstractmethod
    def receive(self, seconds: float) -> bytes | None:
        """What has arrived; None if nothing did in time; empty once the worker has gone."""

    def meter(self, pid: int, memory_mb: int) -> Meter:
        """From now on. `pid` is what the worker gave as its own."""
        return ProcessMeter(pid, memory_mb, self.scratch)

    @abstractmethod
    def end(self, has_gone: bool = False) -> int:
        """Stops the student's code. The exit code of a worker that `has_gone` by itself, else 0."""

    @abstractmethod
    def close(self) -> None: ...
