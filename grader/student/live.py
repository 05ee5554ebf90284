"""Checks a function that lives in this process, as a notebook's does."""

import _thread
import contextlib
import inspect
import io
import linecache
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from grader.core.calls.calling import Caller, Stack
from grader.core.calls.wire import MAX_FRAMES, Call, Frame, Outcome
from grader.core.course import Exercise
from grader.core.templating import say
from grader.core.verdict import Place, Verdict
from grader.findings import Finding
from grader.verdicts.judge import Judge


class _Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


class LiveAnswer:
    def __init__(self, function: Callable[..., Any], exercise: Exercise) -> None:
        self._plain = inspect.unwrap(function)
        self._exercise = exercise
        self._caller = Caller(function, own_frames=self._own_frames)
        self._files: list[str] = []
        self._timed_out = False

    def verdict(self, judge: Judge) -> Verdict:
        try:
            with contextlib.redirect_stdout(_Discard()), contextlib.redirect_stderr(_Discard()):
                verdict = judge.verdict(self._run, self._locate)
        except KeyboardInterrupt as interrupt:
            if not self._timed_out:
                raise
            frames = self._own_frames(traceback.walk_tb(interrupt.__traceback__))
            return Verdict("timeout", finding=Finding("timeout"), place=self._locate(frames))
        if verdict.status == "unfilled":
            verdict.counterexample = None
        return verdict

    def _run(self, calls: Sequence[Call]) -> list[Outcome]:
        finished = threading.Event()
        threading.Thread(target=self._interrupt_when_late, args=(finished,), daemon=True).start()
        try:
            return self._caller(calls)
        finally:
            finished.set()

    def _interrupt_when_late(self, finished: threading.Event) -> None:
        """A kernel cannot be killed like a worker, so this does what its stop button does."""
        began = time.process_time()
        while not finished.wait(0.1):
            allowed = self._exercise.seconds_allowed(self._caller.ticks)
            if time.process_time() - began > allowed:
                self._timed_out = True
                return _thread.interrupt_main()
        return None

    def _own_frames(self, stack: Stack) -> tuple[Frame, ...]:
        namespace = getattr(self._plain, "__globals__", None)
        own = [(f.f_code.co_filename, line) for f, line in stack if f.f_globals is namespace]
        self._files += [file for file in dict(own) if file not in self._files]
        return tuple(Frame(self._files.index(file), line) for file, line in own[-MAX_FRAMES:])

    def _locate(self, frames: Sequence[Frame]) -> Place | None:
        if not frames:
            return None
        line = frames[-1].line
        code = linecache.getline(self._files[frames[-1].chunk], line)
        return Place(say("check.cell"), line, code.strip())
