"""Arguments as bytes, from which every call gets its own writable copies."""

import dataclasses
from typing import Any

import numpy as np
from msgspec import msgpack

from grader.core.calls import large, tables
from grader.core.calls.mounting import tools
from grader.core.calls.objects import Steps
from grader.core.calls.wire import Kind


@dataclasses.dataclass(frozen=True)
class Rng:
    """Stands for `np.random.default_rng(seed)` among a call's arguments."""

    seed: int


def encode_arguments(arguments: tuple[Any, ...]) -> bytes:
    return msgpack.encode([_packable(argument) for argument in arguments])


def decode_arguments(data: bytes) -> list[Any]:
    arguments: list[Any] = _decoder.decode(data)
    return arguments


def _extension(kind: Kind, content: object) -> msgpack.Ext:
    return msgpack.Ext(int(kind), msgpack.encode(content))


def _here_or_apart(kind: Kind, content: object, shape: tuple[int, ...]) -> msgpack.Ext:
    data = msgpack.encode(content)
    if len(data) < large.LEAST_BYTES:
        return msgpack.Ext(int(kind), data)
    return _extension(Kind.LARGE, [int(kind), large.keep(data), shape])


def _array(array: np.ndarray) -> list[Any]:
    if array.dtype.kind in "UO":
        return [array.dtype.kind, array.shape, _packable(array.ravel().tolist())]
    if array.dtype.kind not in "fiub":
        raise TypeError(f"ndarray({array.dtype})")
    code = {"f": "d", "i": "q", "u": "q", "b": "?"}[array.dtype.kind]
    return [code, array.shape, array.astype(code).tobytes()]


def _packable(value: Any) -> Any:
    """Raises TypeError with the name of what cannot be an argument."""
    match value:
        case np.ndarray():
            return _here_or_apart(Kind.ARRAY, _array(value), value.shape)
        case Steps():
            return _extension(Kind.STEPS, _packable(list(value)))
        case np.generic():
            return value.item()
        case None | int() | float() | str():
            return value
        case list():
            return [_packable(item) for item in value]
        case dict():
            return {key: _packable(item) for key, item in value.items()}
        case tuple():
            return _extension(Kind.TUPLE, _packable(list(value)))
        case Rng():
            return _extension(Kind.RNG, value.seed)
    if tables.is_table(value):
        return _here_or_apart(Kind.TABLE, _packable(tables.recipe(value)), value.shape)
    name = getattr(value, "__name__", "")
    if tools().get(name) is value:
        return _extension(Kind.TOOL, [name, None])
    if tools().get(type(value).__name__) is type(value) and dataclasses.is_dataclass(value):
        fields = [getattr(value, field.name) for field in dataclasses.fields(value) if field.init]
        return _extension(Kind.TOOL, [type(value).__name__, _packable(fields)])
    raise TypeError(name or type(value).__name__)


# By name, since "q" alone would give numpy's longlong where students expect int64.
_DTYPES = {"d": np.dtype("float64"), "q": np.dtype("int64"), "?": np.dtype("bool")}
_ARRAY, _TUPLE, _RNG = int(Kind.ARRAY), int(Kind.TUPLE), int(Kind.RNG)


def _unpack(kind: int, data: memoryview) -> Any:
    content = _decoder.decode(data)
    if kind == _ARRAY:
        code, shape, raw = content
        if code in "UO":
            return np.array(raw, dtype=code).reshape(shape)
        return np.ndarray(shape, _DTYPES[code], raw).copy()
    if kind == _TUPLE:
        return tuple(content)
    if kind == _RNG:
        return np.random.default_rng(content)
    if kind == Kind.LARGE:
        return _unpack(content[0], memoryview(large.KEPT[content[1]]))
    if kind == Kind.TABLE:
        return tables.from_recipe(*content)
    if kind == Kind.STEPS:
        return Steps(content)
    name, fields = content
    return tools()[name] if fields is None else tools()[name](*fields)


_decoder: "msgpack.Decoder[Any]" = msgpack.Decoder(ext_hook=_unpack)
