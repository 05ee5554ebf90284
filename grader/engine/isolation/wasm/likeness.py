"""Makes Python on WebAssembly behave as the native one, where a right answer could tell."""

import importlib
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from grader.engine.isolation.wasm import SLOWNESS

# The image has no bytecode, so what is not in the snapshot is compiled in every process.
_OFTEN_IMPORTED = ("numpy.fft", "numpy.polynomial", "bisect", "dataclasses", "decimal", "fractions")


def behave_as_natively() -> None:
    for module in _OFTEN_IMPORTED:
        importlib.import_module(module)
    # As "/", every absolute path would look like the library's.
    sys.base_prefix = "/lib"
    vars(time).update(sleep=_sleep, thread_time=lambda: time.monotonic() / SLOWNESS)
    # There are no threads, so each one's work is done at once.
    for owner, name, stand_in in (
        (threading.Thread, "start", _run_at_once),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (ThreadPoolExecutor, "submit", _submit_at_once),
    ):
        setattr(owner, name, stand_in)
    # To this numpy `int` has 32 bits, while arguments and `rng.integers` have 64.
    vars(np).update(issubdtype=partial(_is_subtype, np.issubdtype))
    for ufunc in {value for value in vars(np).values() if isinstance(value, np.ufunc)}:
        vars(ufunc).update(reduceat=partial(_reduce_at, ufunc.reduceat))


def _is_subtype(own: Callable[[Any, Any], bool], arg1: Any, arg2: Any) -> bool:
    return own(arg1, arg2) or (arg2 is int and own(arg1, np.int64))


def _reduce_at(own: Callable[..., Any], array: Any, indices: Any, *rest: Any, **named: Any) -> Any:
    if isinstance(indices, np.ndarray) and indices.dtype == np.int64:
        indices = indices.astype(np.intp)
    return own(array, indices, *rest, **named)


def _sleep(seconds: float) -> None:
    """In Python, so that beats go on and tell the line."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def _run_at_once(thread: threading.Thread) -> None:
    try:
        thread.run()
    except Exception as error:
        print(f"Exception in thread {thread.name}: {error!r}")


def _submit_at_once(
    _: ThreadPoolExecutor, function: Callable[..., Any], /, *arguments: Any, **named: Any
) -> "Future[Any]":
    future: Future[Any] = Future()
    try:
        future.set_result(function(*arguments, **named))
    except Exception as error:
        future.set_exception(error)
    return future
