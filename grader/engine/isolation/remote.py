"""Puts calls to a student's program in a worker, and believes nothing that comes back."""

import contextlib
import time
from collections.abc import Callable, Sequence

from grader.core.calls import wire
from grader.core.calls.wire import Call, Frame, Outcome, Program
from grader.core.course import Exercise
from grader.engine.isolation.launchers import Launcher, LaunchError
from grader.engine.isolation.limits import Meter
from grader.findings import LabelledError

_POLL_SECONDS = 0.15
_START_SECONDS = 120
# Far more than an honest worker's beats; reading them costs the judge's time.
_MAX_BEATS = 20_000


class Stopped(LabelledError):
    """The worker broke a limit or died, at these frames and after this much of its work."""

    frames: Sequence[Frame] = ()
    ticks = 0


class RemoteAnswer:
    """A Runner. One worker serves all its batches, and ends with the `with` block."""

    def __init__(
        self,
        launcher: Launcher,
        program: Program,
        exercise: Exercise,
        driver: str | None = None,
        progress: Callable[[float], None] = lambda share: None,
    ) -> None:
        self._driver, self._progress = driver, progress
        self._launcher, self._program, self._exercise = launcher, program, exercise
        self._buffer = bytearray()
        self._pid: int | None = None
        self._running = False
        self.printed, self.printed_more = "", False

    def __enter__(self) -> "RemoteAnswer":
        return self

    def __exit__(self, *_: object) -> None:
        self._end()

    def __call__(self, calls: Sequence[Call]) -> list[Outcome]:
        is_first = self._pid is None
        pid = self._pid = self._pid or self._start()
        # A worker that has gone is noticed on reading.
        with contextlib.suppress(OSError):
            self._launcher.send(wire.frame(wire.Job(self._program, list(calls), self._driver)))
        done = self._await(pid, calls)
        if is_first:
            self.printed, self.printed_more = done.printed, done.printed_more
        return done.outcomes

    def _start(self) -> int:
        self._launcher.start(self._exercise.memory_mb)
        self._running = True
        while (reply := wire.take_reply(self._buffer)) is None:
            if not (data := self._launcher.receive(_START_SECONDS)):
                raise LaunchError(f"the worker ended with {self._end()} before any student code")
            self._buffer += data
        assert isinstance(reply, wire.Ready)
        return reply.pid

    def _await(self, pid: int, calls: Sequence[Call]) -> wire.Done:
        beat, beats = wire.Beat(0, ()), 0
        meter: Meter | None = None
        next_look = time.monotonic() + _POLL_SECONDS
        try:
            while True:
                while reply := wire.take_reply(self._buffer):
                    if isinstance(reply, wire.Done) and len(reply.outcomes) == len(calls):
                        return reply
                    if not isinstance(reply, wire.Beat) or (beats := beats + 1) > _MAX_BEATS:
                        raise wire.WireError
                    beat = wire.Beat(reply.ticks, reply.frames or beat.frames)
                    self._progress(reply.share)
                if (data := self._launcher.receive(_POLL_SECONDS)) == b"":
                    stopped = Stopped("crashed", code=self._end())
                    break
                self._buffer += data or b""
                if time.monotonic() >= next_look:
                    next_look = time.monotonic() + _POLL_SECONDS / 2
                    meter = meter or Meter(pid, self._exercise, self._launcher.scratch)
                    earned = max(0, min(beat.ticks, sum(call.ticks for call in calls)))
                    if limit := meter.exceeded(earned):
                        stopped = Stopped(limit)
                        break
        except wire.WireError:
            stopped = Stopped("bad_reply")
        self._end()
        stopped.frames, stopped.ticks = beat.frames, beat.ticks
        raise stopped

    def _end(self) -> int | None:
        was_running, self._running = self._running, False
        return self._launcher.end() if was_running else None
