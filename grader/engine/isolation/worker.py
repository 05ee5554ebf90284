"""The worker: takes a job from the judge, runs the student's code, and reports plain data."""

import _thread
import io
import os
import sys
import time
import warnings
from collections.abc import Iterator
from functools import partial
from types import FrameType
from typing import IO, Any

from msgspec import msgpack

from grader.core.calls import wire
from grader.core.calls.calling import Caller, seed_global_generators, student_frames
from grader.engine.isolation.loading import Loader

BEAT_SECONDS = 0.1


class _Output(io.RawIOBase):
    """Keeps the start of what is printed and lets the rest go."""

    def __init__(self) -> None:
        self.kept = bytearray()
        self.overflowed = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        room = wire.MAX_TEXT - len(self.kept)
        self.kept += data[:room]
        self.overflowed |= len(data) > room
        return len(data)

    def print(self, *values: Any, **options: Any) -> None:
        # Formatting arrays is slow, and printing must never be why an answer times out.
        if not self.overflowed or options.get("file") not in (None, sys.stdout, sys.stderr):
            print(*values, **options)


class Worker:
    def __init__(self, inbox: IO[bytes], outbox: IO[bytes], importable: frozenset[str]) -> None:
        self._inbox, self._outbox = inbox, outbox
        self._importable = importable
        self._sending = _thread.allocate_lock()
        self._caller: Caller | None = None
        self._busy = False
        self._share = 0.0

    def serve(self) -> None:
        """Does jobs until the judge hangs up."""
        _thread.start_new_thread(self._beat, (_thread.get_ident(),))
        self._send(wire.Ready(os.getpid()))
        while size := int.from_bytes(self._inbox.read(4)):
            job = msgpack.decode(self._inbox.read(size), type=wire.Job)
            self._caller, self._busy = None, True
            done = self._do(job)
            self._send(done)

    def _do(self, job: wire.Job) -> wire.Done:
        output = _Output()
        sys.stdout = sys.stderr = io.TextIOWrapper(
            output,
            encoding="utf-8",
            errors="replace",
            newline="\n",
            write_through=True,
        )
        sys.stdin = io.StringIO()
        warnings.simplefilter("ignore")
        seed_global_generators()
        function = Loader(job.program, self._importable, output.print).function()
        if job.driver:
            function = partial(sys.modules[job.driver].drive, function, self._report)
        self._caller = Caller(function, interruptible=False)
        outcomes = self._caller(job.calls)
        self._busy = False
        return wire.Done(outcomes, output.kept.decode(errors="ignore"), output.overflowed)

    def _report(self, share: float) -> None:
        self._share = min(share, 1.0)

    def _beat(self, main_thread: int) -> None:
        """Tells the judge how far the job is and on which line, in case it must be stopped."""
        sleep, frames_by_thread = time.sleep, sys._current_frames
        while True:
            sleep(BEAT_SECONDS)
            try:
                if self._busy:
                    stack = list(_walk(frames_by_thread().get(main_thread)))[::-1]
                    ticks = self._caller.ticks if self._caller else 0
                    beat = wire.Beat(ticks, student_frames(stack), self._share)
                    # Frames that are held on to would keep the student's arrays alive.
                    del stack
                    self._send(beat)
            except MemoryError:
                continue
            except OSError:
                os._exit(1)

    def _send(self, message: object) -> None:
        with self._sending:
            self._outbox.write(wire.frame(message))
            self._outbox.flush()


def _walk(frame: FrameType | None) -> Iterator[tuple[FrameType, int]]:
    while frame is not None:
        yield frame, frame.f_lineno
        frame = frame.f_back
