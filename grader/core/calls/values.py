"""Whatever an answer returns, as plain data: numbers, strings, None, lists and dicts."""

import numbers
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from itertools import islice
from typing import Any

import numpy as np
from msgspec import msgpack

from grader.core.calls import wire
from grader.core.calls.tables import is_table, plain_table


class TooLarge(Exception):
    """The value is too long or too deeply nested to send."""


def _one_level_plainer(value: Any, most_items: int | None = None) -> Any:
    """The value itself if it has no plainer form."""
    if type(value) is np.ndarray:
        if most_items and value.size > most_items:
            raise TooLarge
        return value.tolist() if value.dtype != np.longdouble else value.astype(float).tolist()
    if isinstance(value, np.ndarray):
        # A masked entry has no value, whatever lies under the mask.
        masked = hasattr(value, "filled") and np.any(getattr(value, "mask", False))
        return np.asarray(np.ma.filled(value.astype(float), np.nan) if masked else value)
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if is_table(value):
        if most_items and value.size > most_items:
            raise TooLarge
        return plain_table(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, Iterable):
        return list(islice(value, most_items))
    return value


def as_plain(value: Any) -> Any:
    """As the judge would receive it, but of any size."""
    if type(value) in (int, float, bool, str):
        return value
    if type(value) is list:
        return [as_plain(item) for item in value]
    if type(value) is dict:
        return {as_plain(key): as_plain(item) for key, item in value.items()}
    plainer = _one_level_plainer(value)
    is_numeric_array = type(value) is np.ndarray and value.dtype != object
    return plainer if is_numeric_array or plainer is value else as_plain(plainer)


def _encodable(room: int, value: Any) -> Any:
    plainer = _one_level_plainer(value, room)
    if plainer is value:
        return msgpack.Ext(int(wire.Kind.OPAQUE), type(value).__name__.encode())
    return plainer


@lru_cache(maxsize=8)
def _encoder(room: int) -> msgpack.Encoder:
    return msgpack.Encoder(enc_hook=partial(_encodable, room), decimal_format="number")


def encode_value(value: Any, room: int = wire.MAX_VALUE_BYTES) -> bytes:
    """Lists, tuples, arrays and ranges all become lists; numpy scalars, Python's."""
    try:
        data = _encoder(room).encode(value)
    except (RecursionError, OverflowError, UnicodeError) as error:
        raise TooLarge from error
    if len(data) > room:
        raise TooLarge
    return data
