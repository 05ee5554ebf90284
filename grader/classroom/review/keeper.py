"""Keeps the outputs and the desk's snapshot up with the decisions, in the background."""

import threading
import traceback
from concurrent.futures import BrokenExecutor
from pathlib import Path

from msgspec import msgpack

from grader.classroom.decisions.store import DecisionStore
from grader.classroom.review.applying import apply_decisions, give_way, stamp_of
from grader.classroom.review.snapshot import Snapshot
from grader.core.pool import processes
from grader.core.templating import say, say_error
from grader.findings import UserError

_LOOK_SECONDS = 0.5
_RETRY_SECONDS = 3


class Keeper:
    """The work is done in another process, so that it never holds a page up."""

    def __init__(self, out: Path, options: dict[str, str], trusted: bool) -> None:
        self._arguments = out, options, trusted
        self._store = DecisionStore(out)
        self._start_process()
        self._nudge, self._is_closing = threading.Event(), False
        # Why the outputs are behind, in words.
        self.problem = ""
        try:
            self.snapshot = self._apply()
        except Exception:
            self._process.shutdown()
            raise
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self._thread.start()

    def nudge(self) -> None:
        self._nudge.set()

    def close(self) -> None:
        """Applies what is left."""
        self._is_closing = True
        self.nudge()
        self._thread.join()
        self._process.shutdown()

    def _start_process(self) -> None:
        self._process = processes(1)
        self._process.submit(give_way)

    def _apply(self) -> Snapshot:
        encoded = self._process.submit(apply_decisions, *self._arguments).result()
        return msgpack.decode(encoded, type=Snapshot)

    def _follow(self) -> None:
        is_last = False
        while not is_last:
            self._nudge.wait(_RETRY_SECONDS if self.problem else _LOOK_SECONDS)
            self._nudge.clear()
            is_last = self._is_closing
            self.problem = self._catch_up()

    def _catch_up(self) -> str:
        try:
            if self.problem or not is_current(self.snapshot, self._store.load().digest):
                self.snapshot = self._apply()
        except UserError as error:
            return say_error(error)
        except Exception as error:
            if isinstance(error, OSError) and error.filename:
                return say("errors.file", path=str(error.filename), errno=error.errno)
            traceback.print_exception(error)
            if isinstance(error, BrokenExecutor):
                self._start_process()
            return say("errors.fault")
        return ""


def is_current(snapshot: Snapshot, decisions: str) -> bool:
    return snapshot.decisions == decisions and snapshot.stamp == stamp_of(list(snapshot.stamp))
