"""numpy's `int` has 32 bits under WebAssembly, and wraps in silence."""

from typing import Any

import numpy as np

from grader.core.calls import large
from grader.core.calls.arguments import decode_arguments
from grader.core.calls.wire import read_value
from grader.core.pack import Pack
from grader.findings import UserError


def require_32_bits(pack: Pack) -> None:
    """With a larger argument or due value, a plain `np.sum` could be wrong there. Mount first."""
    large.KEPT.update(pack.large)
    packs = [own for own in (pack, pack.wide, pack.timed) if own]
    arguments = [decode_arguments(call.arguments) for own in packs for call in own.calls]
    dues = [read_value(case.due) for own in packs for case in own.cases if case.due]
    if _largest([arguments, dues]) >= 2**31:
        raise UserError("wasm.needs_64_bits", id=pack.exercise)


def _largest(value: Any) -> int:
    match value:
        case int():
            return abs(value)
        case np.ndarray() if value.dtype.kind == "i":
            return int(np.abs(value).max(initial=0))
        case dict():
            return _largest([*value, *value.values()])
        case list() | tuple():
            return max(map(_largest, value), default=0)
    return 0
