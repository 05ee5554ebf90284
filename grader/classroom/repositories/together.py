"""Talks to several repositories at once."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from grader.findings import UserError

# The time goes in waiting for the server, which may take more than this for abuse.
_CONNECTIONS = 6


def for_each[T, R](function: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    if shutil.which("git") is None:
        raise UserError("repositories.no_git")
    executor = ThreadPoolExecutor(_CONNECTIONS)
    try:
        yield from executor.map(function, items)
    finally:
        executor.shutdown(cancel_futures=True)
