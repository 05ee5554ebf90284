"""Respells the syntax that the judge's Python has and Pyodide's lacks. No line moves."""

import ast
import re
from collections.abc import Iterator
from itertools import accumulate

from msgspec.structs import replace

from grader.core import syntax
from grader.core.calls.wire import Job

# Only text with one of these can need it, and parsing all would be slow.
_SIGNS = re.compile(r"\blazy\b|[\[({]\s*[*#]")
_LAZY = re.compile(rb"lazy[ \t]*")
_STARS = re.compile(rb"(?:\s|#.*\n)*(\*\*?)")
# A span of the text's bytes, and what takes its place. No two overlap.
Splice = tuple[int, int, bytes]


def backported(job: Job) -> Job:
    if job.rewrite:
        texts = {chunk: respelt(text) for chunk, text in job.rewrite.texts.items()}
        job = replace(job, rewrite=replace(job.rewrite, texts=texts))
    if job.program:
        modules = [
            replace(module, chunks=[replace(c, text=respelt(c.text)) for c in module.chunks])
            for module in job.program.modules
        ]
        job = replace(job, program=replace(job.program, modules=modules))
    return job


def respelt(text: str) -> str:
    if not _SIGNS.search(text):
        return text
    try:
        tree, data = syntax.parse(text), text.encode()
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return text
    pieces, copied = [], 0
    for start, end, new in sorted(_splices(tree, data)):
        pieces += [data[copied:start], new]
        copied = end
    return b"".join([*pieces, data[copied:]]).decode()


def _splices(tree: ast.Module, data: bytes) -> Iterator[Splice]:
    lines = list(accumulate(map(len, data.splitlines(keepends=True)), initial=0))
    for node in ast.walk(tree):
        if not isinstance(node, ast.stmt | ast.expr):
            continue
        start = lines[node.lineno - 1] + node.col_offset
        end = lines[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        match node:
            case ast.Import() | ast.ImportFrom() if getattr(node, "is_lazy", False):
                if keyword := _LAZY.match(data, start):
                    yield *keyword.span(), b""
            case (
                ast.ListComp(elt=ast.Starred())
                | ast.SetComp(elt=ast.Starred())
                | ast.GeneratorExp(elt=ast.Starred())
            ):
                yield from _flattened(data, start, end, b"__item__", b"__item__ in __part__")
            case ast.DictComp(value=None):
                loop = b"__key__, __item__ in {**__part__}.items()"
                yield from _flattened(data, start, end, b"__key__: __item__", loop)


def _flattened(data: bytes, start: int, end: int, item: bytes, loop: bytes) -> Iterator[Splice]:
    """`[*x for x in y]` becomes `[item for part in (x for x in y) for item in part]`."""
    stars = _STARS.match(data, start + 1)
    if stars:
        yield *stars.span(1), item + b" for __part__ in ("
        yield end - 1, end - 1, b") for " + loop
