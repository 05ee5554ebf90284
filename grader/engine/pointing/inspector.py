"""Runs rewritten definitions in a worker, within one budget of steps for the whole answer."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from msgspec.structs import replace

from grader.core.calls.wire import Call, Done, Outcome, Raised, Rewrite
from grader.engine.isolation.remote import RemoteAnswer, Stopped
from grader.engine.pointing.edits import Edits
from grader.engine.pointing.watching import Run, Watched

# Steps and not seconds, so that every run finds the same. One takes two or three microseconds.
BUDGET = 120_000
_STEPS_OF_A_TRACE = 30_000
# In steps: a message to the worker, and compiling a character of code.
_PER_JOB, _PER_CHARACTER = 60, 0.2
# An edit can make a single step endless, or exhaust the memory. The worker is then started anew.
_MOST_RESTARTS = 1


class Inspector(ExitStack):
    def __init__(self, new_worker: Callable[[], RemoteAnswer]) -> None:
        super().__init__()
        self._new_worker = new_worker
        self._remote = self.enter_context(new_worker())
        self._restarts = 0
        self._compiled: Edits | None = None
        self.steps_left = BUDGET

    def watch(self, watched: Watched, call: Call, guards_arguments: bool = False) -> Run:
        """A repeated call is watched once."""
        rewrite = Rewrite(
            watched.texts, [0], _STEPS_OF_A_TRACE, _STEPS_OF_A_TRACE, guards_arguments
        )
        return watched.read(self._remote.job([replace(call, repeats=1)], rewrite))

    def outcomes(
        self, edits: Edits, choices: list[int], calls: Sequence[Call], most_steps: int
    ) -> list[list[Outcome]]:
        """For each choice, the outcome of each call."""
        text = edits.text
        if edits is not self._compiled:
            self._compiled = edits
            self.steps_left -= int(len(text) * _PER_CHARACTER)
        rewrite = Rewrite({edits.definition.chunk: text}, choices, most_steps, self.steps_left)
        try:
            done = self._remote.job(calls, rewrite)
        except Stopped:
            self._restarts += 1
            if self._restarts > _MOST_RESTARTS:
                raise
            self._remote = self.enter_context(self._new_worker())
            done = Done([Outcome(raised=Raised("Stopped"))] * (len(choices) * len(calls)))
        self.steps_left -= done.steps + _PER_JOB
        starts = range(0, len(done.outcomes), len(calls))
        return [done.outcomes[start : start + len(calls)] for start in starts]
