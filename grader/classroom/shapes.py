"""Code as a set of shapes that renaming, comments and reordering leave as they are."""

import ast
import builtins
import contextlib
import zlib
from array import array
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

# A smaller piece, such as `len(y)`, says nothing of who wrote it.
_LEAST_NODES = 4
_SKIPPED = {"ctx", "returns", "annotation", "type_comment", "name", "kind", "arg", "id", "attr"}
_BUILTINS = frozenset(vars(builtins))
_MASK = (1 << 63) - 1

Shapes = dict[int, list[ast.AST]]


@lru_cache(maxsize=4096)
def _word(text: str) -> int:
    # Python's own hash of a string differs from process to process.
    return zlib.crc32(text.encode(errors="replace"))


@cache
def _kind(kind: Any) -> tuple[int, tuple[str, ...]]:
    fields = ("body",) if kind is ast.FunctionDef else kind._fields
    return _word(kind.__name__), tuple(name for name in fields if name not in _SKIPPED)


def _shape(node: ast.AST, found: Shapes) -> tuple[int, int]:
    """The node's hash and size. It and the pieces in it are entered in `found`."""
    if type(node) is ast.Name:
        return _word(node.id) if node.id in _BUILTINS else 0, 1
    if type(node) is ast.Constant:
        return hash(node.value) + 2 if isinstance(node.value, int | float) else 1, 1
    kind: Any = type(node)
    word, fields = _kind(kind)
    parts, size = [word, _word(node.attr) if type(node) is ast.Attribute else 0], 1
    for name in fields:
        value = getattr(node, name)
        if type(value) is list:
            inner = [_shape(x, found) for x in value if isinstance(x, ast.AST) and _counts(x)]
            for part, nodes in sorted(inner) if name in ("body", "orelse") else inner:
                parts.append(part)
                size += nodes
        elif isinstance(value, ast.AST):
            part, nodes = _shape(value, found)
            parts.append(part)
            size += nodes
    shape = hash(tuple(parts)) & _MASK
    if size >= _LEAST_NODES:
        found.setdefault(shape, []).append(node)
    return shape, size


def _counts(node: ast.AST) -> bool:
    return not (type(node) is ast.Expr and type(node.value) is ast.Constant)


def shapes(nodes: Iterable[ast.AST]) -> Shapes:
    found: Shapes = {}
    with contextlib.suppress(RecursionError):
        for node in nodes:
            _shape(node, found)
    return found


def shape_hashes(nodes: Iterable[ast.AST]) -> bytes:
    """As 64-bit integers."""
    return array("q", sorted(shapes(nodes))).tobytes()
