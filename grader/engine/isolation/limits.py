"""Watches a running worker from outside. Time spent waiting for a busy machine is not counted."""

import contextlib
import os
import time
from pathlib import Path
from typing import Protocol

MAX_THREADS = 64
MAX_SCRATCH_MB = 16
MAX_SCRATCH_FILES = 100
# Behind everything else, in case the operating system's accounting cannot be read.
WALL_FACTOR = 30
_MB = 1024 * 1024
_ASLEEP = ("sleeping", "stopped")


class Meter(Protocol):
    # In seconds, so far.
    used: float

    def exceeded(self, allowed: float) -> str | None:
        """The label of a limit that is now broken, given the seconds allowed in all."""

    def cpu_seconds(self) -> float: ...


class ProcessMeter:
    """Made only for a worker that does not answer at once, which keeps psutil off the fast path."""

    def __init__(self, pid: int, memory_mb: int, scratch: Path | None, slowness: float = 1) -> None:
        """Where code runs `slowness` times as slowly as natively, time counts that much less."""
        import psutil

        self._memory_mb, self._scratch, self._slowness = memory_mb, scratch, slowness
        self._sampled = time.monotonic()
        self.used = self._wall = 0.0
        self._gone: tuple[type[Exception], ...] = (psutil.Error,)
        self._process = None
        with contextlib.suppress(*self._gone):
            self._process = psutil.Process(pid)
            self._cpu, self._resident = self.cpu_seconds(), self._process.memory_info().rss

    def exceeded(self, allowed: float) -> str | None:
        now = time.monotonic()
        # A sample counts for a second at most: the judge itself may have been suspended.
        elapsed, self._sampled = min(now - self._sampled, 1.0) / self._slowness, now
        self._wall += elapsed
        if self._wall > WALL_FACTOR * allowed:
            return "timeout"
        if self._process is None:
            return None
        with contextlib.suppress(*self._gone), self._process.oneshot():
            cpu = self.cpu_seconds()
            # Windows calls every process running.
            asleep = cpu == self._cpu if os.name == "nt" else self._process.status() in _ASLEEP
            self.used += max(cpu - self._cpu, elapsed if asleep else 0.0)
            self._cpu = cpu
            if self._process.num_threads() > MAX_THREADS:
                return "too_many_threads"
            if self._process.memory_info().rss - self._resident > self._memory_mb * _MB:
                return "memory"
        if self._scratch_is_full():
            return "scratch_full"
        return "timeout" if self.used > allowed else None

    def cpu_seconds(self) -> float:
        assert self._process
        return float(sum(self._process.cpu_times()[:2])) / self._slowness

    def _scratch_is_full(self) -> bool:
        if self._scratch is None:
            return False
        size = 0
        with contextlib.suppress(FileNotFoundError), os.scandir(self._scratch) as entries:
            for count, entry in enumerate(entries):
                size += entry.stat().st_size
                if count >= MAX_SCRATCH_FILES or size > MAX_SCRATCH_MB * _MB:
                    return True
        return False
