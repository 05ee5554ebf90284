"""Calls a function and reduces what happened to plain data. In grading, this runs in the worker."""

import random
import re
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from types import FrameType
from typing import Any

import numpy as np
from msgspec import Raw, msgpack

from grader.core.calls import wire
from grader.core.calls.arguments import decode_arguments
from grader.core.calls.objects import Steps
from grader.core.calls.tables import is_table, plain_table
from grader.core.calls.values import TooLarge, encode_value
from grader.core.calls.wire import Call, Frame, Outcome, Raised

Stack = Iterable[tuple[FrameType, int]]

CHUNK_PREFIX = "<answer "
# Far enough that the streams of two repeats never overlap.
_STRIDE = 0x9E3779B97F4A7C15F39CC0605CEDC835


class Caller:
    def __init__(self, function: Callable[..., Any], in_worker: bool = False) -> None:
        self.function = function
        self._in_worker = in_worker
        self.ticks = 0

    def __call__(self, calls: Sequence[Call]) -> list[Outcome]:
        # In a worker, how warnings are treated is for the student's own code to say.
        if self._in_worker:
            return self._outcomes(calls)
        with warnings.catch_warnings(action="ignore"):
            return self._outcomes(calls)

    def _outcomes(self, calls: Sequence[Call]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        room = wire.MAX_MESSAGE_BYTES // 2 + sum(call.extra_room for call in calls)
        for call in calls:
            finished = self.ticks + call.ticks
            outcome = self._outcome(call)
            self.ticks = finished
            room -= len(outcome.value)
            outcomes.append(outcome if room > 0 else wire.TOO_LARGE)
            if outcome.raised and outcome.raised.kind == "MemoryError":
                return outcomes + [outcome] * (len(calls) - len(outcomes))
        return outcomes

    def _outcome(self, call: Call) -> Outcome:
        try:
            outcome = self._once(call) if call.repeats == 1 else self._repeatedly(call)
        except TooLarge:
            return wire.TOO_LARGE
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not self._in_worker:
                raise
            return Outcome(raised=_describe(error))
        return outcome if len(outcome.value) <= call.room else wire.TOO_LARGE

    def _once(self, call: Call) -> Outcome:
        arguments = decode_arguments(call.arguments)
        before = _guarded(call, arguments)
        value = encode_value(self.function(*arguments), call.room)
        return Outcome(value, _first_changed(arguments, before))

    def _repeatedly(self, call: Call) -> Outcome:
        tally: Counter[bytes] = Counter()
        arguments = decode_arguments(call.arguments)
        before = _guarded(call, arguments)
        streams = [a.bit_generator for a in arguments if isinstance(a, np.random.Generator)]
        for _ in range(call.repeats):
            tally[encode_value(self.function(*arguments))] += 1
            self.ticks += 1
            if call.same_state:
                arguments = decode_arguments(call.arguments)
            else:
                # An answer may work on a copy of rng and leave its state as it was.
                for stream in streams:
                    stream.advance(_STRIDE)  # type: ignore[attr-defined]
        rows = [(Raw(value), times) for value, times in tally.items()]
        return Outcome(msgpack.encode(rows), _first_changed(arguments, before))


def seed_global_generators() -> None:
    """Once per batch, not per call: code that ignores `rng` must not look repeatable."""
    random.seed(0)
    np.random.seed(0)


def snapshot(value: Any) -> Any:
    kind = type(value)
    if kind is np.ndarray:
        return value.shape, value.tobytes()
    if kind is list or kind is tuple or kind is Steps:
        return [item if type(item) in (int, float) else snapshot(item) for item in value]
    if kind is dict:
        return {k: v if type(v) in (int, float) else snapshot(v) for k, v in value.items()}
    # As text, in which nan equals nan.
    return repr(plain_table(value)) if is_table(value) else None


def _guarded(call: Call, arguments: list[Any]) -> list[Any]:
    return [] if call.may_change_arguments else [snapshot(argument) for argument in arguments]


def _first_changed(arguments: list[Any], before: list[Any]) -> int | None:
    for index, earlier in enumerate(before):
        if earlier is not None and snapshot(arguments[index]) != earlier:
            return -1 if type(arguments[index]) is Steps else index
    return None


def student_frames(stack: Stack) -> tuple[Frame, ...]:
    """The student's own lines in a stack, outermost first."""
    frames = [
        Frame(int(frame.f_code.co_filename[len(CHUNK_PREFIX) : -1]), line or 1)
        for frame, line in stack
        if frame.f_code.co_filename.startswith(CHUNK_PREFIX)
    ]
    return tuple(frames[-wire.MAX_FRAMES :])


def _describe(error: BaseException) -> Raised:
    stack, trace = [], error.__traceback__
    while trace is not None:
        stack.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    frames = student_frames(stack)
    # Frees what the frames hold, which matters after a MemoryError.
    error.__traceback__ = None
    stack.clear()
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(CHUNK_PREFIX):
        chunk = int((error.filename or "")[len(CHUNK_PREFIX) : -1])
        return Raised("SyntaxError", error.msg, (Frame(chunk, error.lineno or 1),))
    # With 32-bit addresses, numpy says this of 2 GB, for which it would natively lack the memory.
    is_too_big = sys.maxsize < 2**32 and str(error).startswith("array is too big")
    kind = "MemoryError" if is_too_big or isinstance(error, MemoryError) else type(error).__name__
    # Addresses and the scratch folder differ from run to run, and feedback should not.
    message = re.sub(r" at 0x[0-9a-fA-F]+", "", str(error)[: wire.MAX_TEXT])
    message = re.sub(r"[^ '(]*[/\\]scratch[/\\]+", "", message)
    bases = tuple(base.__name__[:60] for base in type(error).__mro__[: wire.MAX_FRAMES])
    return Raised(kind[:60], message.encode(errors="replace").decode(), frames, bases)
