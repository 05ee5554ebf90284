"""Spreads work over processes that die with their parent."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any


class Pool:
    """With one job the work is done in this process, as it is asked for."""

    def __init__(self, jobs: int) -> None:
        self._executor = processes(jobs) if jobs > 1 else None
        # How many tasks to hand over at a time, so that no process waits for its next one.
        self.capacity = 2 * jobs - 1

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._executor:
            if error:
                for process in list(self._executor._processes.values()):
                    process.terminate()
            self._executor.shutdown(cancel_futures=True)

    def submit[T](self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        if self._executor:
            return self._executor.submit(function, *arguments)
        future: Future[T] = Future()
        future.set_result(function(*arguments))
        return future

    def map[T](self, function: Callable[[Any], T], items: Iterable[Any]) -> Iterator[T]:
        return self._executor.map(function, items) if self._executor else map(function, items)


def processes(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def cores() -> int:
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(usable) or os.cpu_count() or 1
