"""The worker: takes a job from the judge, runs the student's code, and reports plain data."""

import _thread
import contextlib
import io
import os
import sys
import time
import warnings
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from types import FrameType
from typing import IO, Any

from msgspec import msgpack

from grader.core.calls import large, wire
from grader.core.calls.calling import Caller, seed_global_generators, student_frames
from grader.engine.isolation.loading import Loader
from grader.engine.isolation.rewriting import Rewriter
from grader.engine.isolation.safeguard import Safeguard

BEAT_SECONDS = 0.1
# Made before any fork, since reading its annotations costs as much as a small exercise.
_jobs = msgpack.Decoder(wire.Job)


class _Output(io.RawIOBase):
    """Keeps the start of what is printed and lets the rest go."""

    def __init__(self) -> None:
        self.kept = bytearray()
        self.overflowed = False

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open: each answer's stream closes it when the next one's takes its place."""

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
    def __init__(
        self, inbox: IO[bytes], outbox: IO[bytes], importable: frozenset[str], is_confined: bool
    ) -> None:
        self._inbox, self._outbox = inbox, outbox
        self._importable = importable
        self._safeguard = contextlib.nullcontext() if is_confined else Safeguard()
        self._sending = _thread.allocate_lock()
        self._output = _Output()
        self._caller: Caller | None = None
        self._busy = self._is_beating = False
        self._share = 0.0

    def serve(self) -> None:
        """Does jobs until the judge hangs up."""
        large.KEPT.clear()
        self.greet()
        while size := int.from_bytes(self._inbox.read(4)):
            self.do(_jobs.decode(self._inbox.read(size)))

    def greet(self) -> None:
        if not self._is_beating:
            self._is_beating = True
            self._start_beating()
        self._send(wire.Ready(os.getpid()))

    def do(self, job: wire.Job) -> None:
        self._busy = True
        large.KEPT.update(job.large)
        for name, data in job.files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        if job.program:
            self._load(job.program, job.driver, job.forbidden)
        done = self._rewritten(job.rewrite, job.calls) if job.rewrite else self._call(job.calls)
        self._busy = False
        self._send(done)

    def _load(self, program: wire.Program, driver: str | None, forbidden: tuple[str, ...]) -> None:
        self._caller = None
        sys.stdout = sys.stderr = io.TextIOWrapper(
            self._output, encoding="utf-8", errors="replace", newline="\n", write_through=True
        )
        sys.stdin = io.StringIO()
        warnings.simplefilter("ignore")
        seed_global_generators()
        loader = Loader(program, self._importable, forbidden, self._output.print, self._tell)
        with self._safeguard:
            function = loader.function()
        self._tell("loaded", 0)
        if driver:
            function = partial(sys.modules[driver].drive, function, self._report)
        self._caller = Caller(function, in_worker=True)
        is_heavy = bool(self._importable - sys.stdlib_module_names - {"numpy"})
        self._rewriter = cache(partial(Rewriter, function, loader, is_heavy))

    def _rewritten(self, rewrite: wire.Rewrite, calls: list[wire.Call]) -> wire.Done:
        # An edit may bring a line to life that the student never ran.
        with self._safeguard:
            return self._rewriter().run(rewrite, calls)

    def _call(self, calls: list[wire.Call]) -> wire.Done:
        assert self._caller
        output = self._output
        output.kept, output.overflowed = bytearray(), False
        self._caller.ticks = 0
        seed_global_generators()
        outcomes = self._caller(calls)
        return wire.Done(outcomes, output.kept.decode(errors="ignore"), output.overflowed)

    def _tell(self, event: wire.Event, chunk: int) -> None:
        self._send(wire.Step(event, chunk))

    def _report(self, share: float) -> None:
        self._share = min(share, 1.0)

    def _start_beating(self) -> None:
        _thread.start_new_thread(self._keep_beating, (_thread.get_ident(),))

    def _keep_beating(self, main_thread: int) -> None:
        sleep, frames_by_thread = time.sleep, sys._current_frames
        while True:
            sleep(BEAT_SECONDS)
            try:
                if self._busy:
                    # Frames that are held on to would keep the student's arrays alive.
                    self._send(self._beat(frames_by_thread().get(main_thread)))
            except MemoryError:
                continue
            except OSError:
                os._exit(1)

    def _beat(self, frame: FrameType | None) -> wire.Beat:
        """Tells the judge how far the job is and on which line, in case it must be stopped."""
        ticks = self._caller.ticks if self._caller else 0
        return wire.Beat(ticks, student_frames(list(_walk(frame))[::-1]), self._share)

    def _send(self, message: object) -> None:
        with self._sending:
            self._outbox.write(wire.frame(message))
            self._outbox.flush()


def _walk(frame: FrameType | None) -> Iterator[tuple[FrameType, int]]:
    while frame is not None:
        yield frame, frame.f_lineno
        frame = frame.f_back
