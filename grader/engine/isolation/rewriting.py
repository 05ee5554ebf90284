"""In the worker: runs an answer with other texts of its definitions, for a bounded number of steps.

Only the code of the live functions is swapped, so their decorators, aliases and globals hold.
"""

import contextlib
import gc
import sys
from collections.abc import Iterator
from functools import lru_cache
from inspect import CO_NEWLOCALS
from types import CodeType, FrameType, FunctionType
from typing import Any

from grader.core.calls import wire
from grader.core.calls.calling import CHUNK_PREFIX, Caller, seed_global_generators
from grader.engine.isolation.loading import Function, Loader, compiled
from grader.engine.isolation.restrictions import Restrictions
from grader.engine.isolation.watcher import Watcher

# What it costs to set a call up, in steps.
_STEPS_PER_CALL = 15
# One line of pandas or scikit-learn makes thousands of Python calls.
_STEP_IN_A_HEAVY_PACKAGE = 1 / 16


class OutOfSteps(BaseException):
    """Not an Exception, which an answer might catch."""


def _functions_in(code: CodeType) -> Iterator[CodeType]:
    """Those that a statement defines, directly or as methods."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from [inner] if inner.co_flags & CO_NEWLOCALS else _functions_in(inner)


@lru_cache(maxsize=8)
def _codes(chunk: int, text: str, rules: Restrictions | None) -> dict[tuple[str, str], CodeType]:
    return {(c.co_filename, c.co_qualname): c for c in _functions_in(compiled(chunk, text, rules))}


class Rewriter:
    def __init__(self, function: Function, loader: Loader, has_heavy_packages: bool) -> None:
        self._function, self._builtins = function, loader.builtins
        self._restrictions = loader.restrictions
        self._live = {
            live: live.__code__
            for live in gc.get_objects()
            if type(live) is FunctionType and live.__code__.co_filename.startswith(CHUNK_PREFIX)
        }
        self._steps = self._limit = 0.0
        self._library_step = _STEP_IN_A_HEAVY_PACKAGE if has_heavy_packages else 1

    def run(self, rewrite: wire.Rewrite, calls: list[wire.Call]) -> wire.Done:
        watcher = self._builtins[wire.WATCH] = Watcher()
        self._steps = 0

        def counted(*arguments: Any) -> Any:
            if rewrite.guards_arguments:
                watcher.guard(arguments)
            self._steps += _STEPS_PER_CALL
            sys.settrace(self._on_event)
            try:
                return self._function(*arguments)
            finally:
                sys.settrace(None)

        try:
            self._swap(rewrite.texts)
        except (SyntaxError, RecursionError) as error:
            failed = wire.Outcome(raised=wire.Raised(type(error).__name__))
            return wire.Done([failed] * (len(rewrite.choices) * len(calls)))
        caller, outcomes = Caller(counted, in_worker=True), []
        seed_global_generators()
        for choice in rewrite.choices:
            self._builtins[wire.CHOICE] = choice
            for call in calls:
                self._limit = min(self._steps + rewrite.most_steps, rewrite.most_steps_in_all)
                outcomes += caller([call])
        has_seen_all = watcher.has_room and self._steps <= self._limit
        steps = int(self._steps)
        return wire.Done(outcomes, steps=steps, seen=watcher.seen, has_seen_all=has_seen_all)

    def _swap(self, texts: dict[int, str]) -> None:
        codes: dict[tuple[str, str], CodeType] = {}
        for chunk, text in texts.items():
            codes |= _codes(chunk, text, self._restrictions)
        for live, original in self._live.items():
            # A closure that was made while loading keeps its code.
            with contextlib.suppress(ValueError):
                live.__code__ = codes.get((original.co_filename, original.co_qualname), original)

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Calls into numpy's Python side and into callbacks count too, but not their lines."""
        if frame.f_code is Restrictions.check.__code__:
            return None
        is_own = event != "call" or frame.f_code.co_filename.startswith(CHUNK_PREFIX)
        self._steps += 1 if is_own else self._library_step
        if self._steps > self._limit:
            raise OutOfSteps
        return self._on_event if is_own else None
