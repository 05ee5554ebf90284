"""A worker that is a whole Python, for systems where forking is absent or unsafe.

It serves one answer after another, and leaves once an answer has changed what the next would see.
"""

import os
import sys
from pathlib import Path
from typing import IO, Any, NoReturn

import numpy as np

from grader.engine.isolation.preparing import forget_other_packages, prepare
from grader.engine.isolation.worker import Worker


class SharedState:
    """What a slip such as `np.sum = 0` would otherwise pass on to the next exercise."""

    def __init__(self, importable: frozenset[str]) -> None:
        modules = [m for name, m in sys.modules.items() if name.partition(".")[0] in importable]
        self._names = [
            (vars(module), {k: v for k, v in vars(module).items() if not k.startswith("_")})
            for module in modules
            # The worker itself replaces the streams in `sys`.
            if module is not sys
        ]
        self._settings = self._current_settings()

    @staticmethod
    def _current_settings() -> tuple[int, Path, int, tuple[str, ...], Any]:
        threading = sys.modules.get("threading")
        threads = threading.active_count() if threading else 1
        return sys.getrecursionlimit(), Path.cwd(), threads, tuple(sys.path), np.geterr()

    def restore(self) -> None:
        """For a Python that cannot be started afresh."""
        for now, before in self._names:
            now.update(before)
        recursion_limit, folder, _, path, errors = self._settings
        sys.setrecursionlimit(recursion_limit)
        os.chdir(folder)
        sys.path[:] = path
        np.seterr(**errors)

    def is_intact(self) -> bool:
        return self._settings == self._current_settings() and all(
            now.get(name) is value for now, before in self._names for name, value in before.items()
        )


def take_the_streams() -> tuple[IO[bytes], IO[bytes]]:
    """For the judge's messages alone. What the student's code writes to them goes nowhere."""
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    return inbox, outbox


def serve_while_intact(worker: Worker, inbox: IO[bytes], shared: SharedState) -> NoReturn:
    worker.serve()
    while inbox.read(1) and shared.is_intact():
        worker.serve()
    os._exit(0)


def main() -> None:
    inbox, outbox = take_the_streams()
    _, importable = prepare()
    forget_other_packages()
    serve_while_intact(Worker(inbox, outbox, importable, False), inbox, SharedState(importable))
