"""Puts calls to a student's program in a worker, and believes nothing that comes back."""

import contextlib
import shutil
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from grader.core.calls import large, wire
from grader.core.calls.wire import Call, Frame, Outcome, Program
from grader.core.course import Exercise
from grader.engine.isolation.launcher import Launcher, LaunchError, OutOfMemory
from grader.engine.isolation.limits import Meter
from grader.findings import LabelledError

_POLL_SECONDS = 0.15
_START_SECONDS = 120
# For all the top-level statements of a program together.
LOAD_SECONDS = 10.0
# Far more than an honest worker sends, besides its steps; reading them costs the judge's time.
_MAX_MESSAGES = 20_000
# SIGHUP, SIGINT, SIGKILL and SIGTERM. Confined code can send no signal, even to itself.
_KILLED_FROM_OUTSIDE = (-1, -2, -9, -15)


class Stopped(LabelledError):
    """The worker broke a limit or died, at these frames and after this much of its work."""

    frames: Sequence[Frame] = ()
    ticks = 0
    seconds = 0.0
    # The top-level statement that was running, if the function had not been called yet.
    chunk: int | None = None


class RemoteAnswer:
    """A Runner. One worker serves all its batches, and ends with the `with` block."""

    def __init__(
        self,
        launcher: Launcher,
        program: Program,
        exercise: Exercise,
        seconds_for: Callable[[int], float] = lambda chunk: LOAD_SECONDS,
        driver: str | None = None,
        progress: Callable[[float], None] = lambda share: None,
        owner: object = None,
    ) -> None:
        self._owner = owner
        self._seconds_for, self._driver, self._progress = seconds_for, driver, progress
        self._launcher, self._program, self._exercise = launcher, program, exercise
        self._buffer = bytearray()
        self.pid: int | None = None
        self._sent: set[str] = set()
        self._memory_mb = exercise.memory_mb
        self._running = False
        self._messages_left = _MAX_MESSAGES + 6 * sum(len(m.chunks) for m in program.modules)
        # The chunks of which the worker has told each event.
        self.steps: dict[wire.Event, list[int]] = defaultdict(list)
        self.printed, self.printed_more = "", False

    def __enter__(self) -> "RemoteAnswer":
        return self

    def __exit__(self, *_: object) -> None:
        self._end()

    def __call__(self, calls: Sequence[Call]) -> list[Outcome]:
        done = self.job(calls)
        if not self.printed:
            self.printed, self.printed_more = done.printed, done.printed_more
        return done.outcomes

    def load_for(self, calls: Sequence[Call]) -> None:
        """Runs the program and sends what these calls keep apart, but makes none of them."""
        self._send(calls, [], None)

    def job(self, calls: Sequence[Call], rewrite: wire.Rewrite | None = None) -> wire.Done:
        return self._send(calls, calls, rewrite)

    def _send(
        self, coming: Sequence[Call], calls: Sequence[Call], rewrite: wire.Rewrite | None
    ) -> wire.Done:
        program = self._program if self.pid is None else None
        new = {name: large.KEPT[name] for call in coming for name in set(call.large) - self._sent}
        self._sent.update(new)
        # The message, the kept copy, the arguments and the snapshot of them are ours, not theirs.
        carried = sum(map(len, new.values())) + max((c.extra_room for c in coming), default=0)
        self._memory_mb += 4 * carried // 2**20 if program else 0
        job = wire.Job(program, list(calls), self._driver, rewrite, new, self._exercise.forbidden)
        if self.pid is None:
            self.pid = self._start()
            job.files = self._place_the_data()
        return self._await(job, list(calls) * (len(rewrite.choices) if rewrite else 1))

    def meter(self) -> Meter:
        assert self.pid is not None
        return self._launcher.meter(self.pid, self._memory_mb)

    def _start(self) -> int:
        self._launcher.start(self._memory_mb, self._owner)
        self._running = True
        while (reply := wire.take_reply(self._buffer)) is None:
            data = self._launcher.receive(_START_SECONDS)
            if not data:
                raise LaunchError(
                    f"the worker ended with {self._end(True)} before any student code"
                )
            self._buffer += data
        assert isinstance(reply, wire.Ready)
        return reply.pid

    def _place_the_data(self) -> dict[str, bytes]:
        """Returns what the worker must write itself. Only a ready one has an emptied folder."""
        home = Path(self._launcher.setup.course, "exercises", self._exercise.id)
        scratch = self._launcher.scratch
        if scratch is None:
            return {name: (home / name).read_bytes() for name in self._exercise.data}
        for name in self._exercise.data:
            copy = scratch / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            # A jail's worker is another user, whatever the umask.
            shutil.copyfile(home / name, copy).chmod(0o644)
            for folder in Path(name).parents[:-1]:
                (scratch / folder).chmod(0o755)
        return {}

    def _await(self, job: wire.Job, calls: Sequence[Call]) -> wire.Done:
        self._beat = wire.Beat(0, ())
        self._meter: Meter | None = None
        # The seconds already used when the running statement, or the calls, began.
        self._began = 0.0
        self._next_look = time.monotonic() + _POLL_SECONDS
        self._extra_room = sum(call.extra_room for call in calls)
        try:
            # A worker that has gone is noticed on reading.
            with contextlib.suppress(OSError):
                self._launcher.submit(job, lambda: self._listen(calls))
            while (done := self._listen(calls)) is None:
                pass
        except wire.WireError:
            raise self._stop("bad_reply") from None
        except OutOfMemory:
            raise self._stop("memory") from None
        return done

    def _listen(self, calls: Sequence[Call]) -> wire.Done | None:
        data = self._launcher.receive(_POLL_SECONDS)
        if data == b"":
            raise self._crashed()
        self._buffer += data or b""
        done = self._read_replies(calls)
        if done is None and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _POLL_SECONDS / 2
            self._check_limits(calls)
        return done

    def _read_replies(self, calls: Sequence[Call]) -> wire.Done | None:
        while reply := wire.take_reply(self._buffer, self._extra_room):
            self._messages_left -= 1
            if self._messages_left < 0:
                raise wire.WireError
            match reply:
                case wire.Done() if len(reply.outcomes) == len(calls):
                    if any(len(o.value) > call.room for o, call in zip(reply.outcomes, calls)):
                        raise wire.WireError
                    return reply
                case wire.Beat():
                    self._beat = wire.Beat(reply.ticks, reply.frames or self._beat.frames)
                    self._progress(reply.share)
                # A function may import one of the student's files, whose steps then buy no time.
                case wire.Step() if self.steps["loaded"]:
                    pass
                case wire.Step():
                    self.steps[reply.event].append(reply.chunk)
                    self._beat = wire.Beat(0, ())
                    self._began = self._meter.used if self._meter else 0.0
                case _:
                    raise wire.WireError
        return None

    @property
    def _running_chunk(self) -> int | None:
        is_loading = self.steps["running"] and not self.steps["loaded"]
        return self.steps["running"][-1] if is_loading else None

    def _check_limits(self, calls: Sequence[Call]) -> None:
        self._meter = self._meter or self.meter()
        if self._running_chunk is None:
            earned = max(0, min(self._beat.ticks, sum(call.ticks for call in calls)))
            allowed = self._began + self._exercise.seconds_allowed(earned)
        else:
            allowed = min(self._began + self._seconds_for(self._running_chunk), LOAD_SECONDS)
        limit = self._meter.exceeded(allowed)
        if limit:
            raise self._stop(limit)

    def _crashed(self) -> Exception:
        code = self._end(has_gone=True)
        if code in _KILLED_FROM_OUTSIDE:
            return LaunchError(f"the worker was killed by signal {-code}")
        return self._stop("crashed", code=code)

    def _stop(self, label: str, **values: object) -> Stopped:
        self._end()
        stopped = Stopped(label, **values)
        stopped.frames, stopped.ticks = self._beat.frames, self._beat.ticks
        stopped.chunk = self._running_chunk
        stopped.seconds = _POLL_SECONDS + (self._meter.used if self._meter else 0.0)
        return stopped

    def _end(self, has_gone: bool = False) -> int:
        was_running, self._running = self._running, False
        return self._launcher.end(has_gone) if was_running else 0
