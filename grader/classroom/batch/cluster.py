"""A Dask cluster in place of the local pool. docs/platforms/cluster.md says how to start one."""

import logging
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any

from grader.classroom.batch.keys import RunSettings
from grader.classroom.batch.work import confinement
from grader.core.pool import Pool
from grader.core.templating import say, say_error
from grader.findings import UserError

_PATIENCE_SECONDS = 15


class Cluster(Pool):
    """The scheduler hands a lost node's work to another. Each node checks itself too."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise UserError("cluster.not_installed") from error
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            connect: Any = distributed.Client
            self._client = connect(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise UserError("cluster.unreachable", address=address, why=str(error)) from error
        self._address = address
        self._executor = self._client.get_executor(pure=False)
        self.capacity = 2 * sum(self._client.nthreads().values())

    def __exit__(self, error: object, *_: object) -> None:
        self._client.close()
        if isinstance(error, type) and error.__module__.startswith(("distributed", "concurrent")):
            raise UserError("cluster.lost", address=self._address)

    def submit[T](self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        # Wrapped, or Dask would look for tasks inside the arguments.
        future: Future[T] = self._executor.submit(_Call(function, arguments))  # type: ignore[union-attr]
        return future

    def map[T](self, function: Callable[[Any], T], items: Iterable[Any]) -> Iterator[T]:
        futures = [self.submit(function, item) for item in items]
        return (future.result() for future in futures)

    def confinement(self, settings: RunSettings) -> str | None:
        """Asks every node before any submission is sent, and refuses the unfit by name."""
        answers = self._client.run(confinement, settings, on_error="return")
        if not answers:
            raise UserError("cluster.no_workers", address=self._address)
        refusals = [
            f"{node}: {_refusal(answer)}"
            for node, answer in answers.items()
            if isinstance(answer, BaseException)
        ]
        if refusals:
            raise UserError("cluster.refused", refusals=refusals)
        mechanisms = set(answers.values())
        return None if None in mechanisms else ", ".join(sorted(mechanisms))


def _refusal(error: BaseException) -> str:
    if not isinstance(error, UserError):
        return repr(error)
    # The usual sentence advises on this computer, and not on a node.
    if error.finding.label == "cannot_confine":
        return say("cluster.cannot_confine")
    return say_error(error)


class _Call:
    def __init__(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self._function, self._arguments = function, arguments

    def __call__(self) -> Any:
        return self._function(*self._arguments)
