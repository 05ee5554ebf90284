"""Splits a cell into top-level statements, so that a syntax error costs only its own."""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from grader.engine.answers.cells import Cell

_STARTS_STATEMENT = re.compile(r"(?![\s#)\]}]|$|(else|elif|except|finally)\b)")
_DEFINITION = re.compile(r"^[^\S\t ]*(?:def|class)\s+(\w+)|^(\w+)\s*=[^=]", re.MULTILINE)
_NOTEBOOK_SYNTAX = re.compile(r"^\s*([%!?]|>>>|\w+\s*=\s*[%!])|\?\s*$", re.MULTILINE)
_UNFINISHED = re.compile("never closed|unterminated triple|unexpected EOF")
# Bounds the re-parsing of a hostile file, as a multiple of its length.
_EFFORT = 20


@dataclass(eq=False)
class Statement:
    cell: Cell
    line: int
    text: str
    node: ast.stmt | None = None
    error: SyntaxError | None = None

    @property
    def last_line(self) -> int:
        return self.line + self.text.rstrip().count("\n")

    @property
    def is_definition(self) -> bool:
        match self.node:
            case ast.FunctionDef() | ast.ClassDef() | ast.AsyncFunctionDef():
                return True
            case ast.Assign(value=ast.Lambda()):
                return True
            case None:
                return bool(re.search(r"(?m)^\s*(def|class)\s", self.text))
        return False

    @cached_property
    def binds(self) -> frozenset[str]:
        """The module's names that running this statement sets."""
        match self.node:
            case None:
                return frozenset(a or b for a, b in _DEFINITION.findall(self.text))
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                return frozenset({name})
            case ast.Import(names=names) | ast.ImportFrom(names=names):
                return frozenset((a.asname or a.name).partition(".")[0] for a in names)
            case ast.Expr():
                return frozenset()
        symbols = self._scopes[0].get_symbols() if self._scopes else []
        return frozenset(s.get_name() for s in symbols if s.is_assigned() or s.is_imported())

    @cached_property
    def uses(self) -> frozenset[str]:
        """The module's names that this statement, or a function in it, may read."""
        if isinstance(self.node, ast.Import | ast.ImportFrom):
            return frozenset()
        return frozenset(
            symbol.get_name()
            for scope in self._scopes
            for symbol in scope.get_symbols()
            if symbol.is_global() and symbol.is_referenced()
        )

    @cached_property
    def alters(self) -> frozenset[str]:
        """Names whose value it may change in place, or through `global`."""
        names: set[str] = set()
        for node in ast.walk(self.node) if self.node else ():
            match node:
                case ast.Global():
                    names.update(node.names)
                case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                    names.add(_root(node))
                case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                    names.add(_root(method))
        return frozenset(names)

    @cached_property
    def _scopes(self) -> list[symtable.SymbolTable]:
        # Annotations are never evaluated, so `y: pd.Series` does not need pandas.
        source = f"from __future__ import annotations\n{self.text}"
        try:
            with warnings.catch_warnings(action="ignore"):
                scopes = [symtable.symtable(source, "<statement>", "exec")]
        except (SyntaxError, RecursionError, MemoryError):
            return []
        for scope in scopes:
            scopes.extend(scope.get_children())
        return scopes


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def split(cell: Cell) -> list[Statement]:
    whole = _parse(cell.text)
    if isinstance(whole, ast.Module):
        return list(_statements(cell, cell.first_line, cell.text, whole))
    return list(_salvage(cell))


def _parse(text: str) -> ast.Module | SyntaxError:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        return error.with_traceback(None)
    except (RecursionError, MemoryError, ValueError):
        return SyntaxError("too complex")


def _statements(cell: Cell, first_line: int, text: str, tree: ast.Module) -> Iterator[Statement]:
    lines = text.encode().split(b"\n")
    for node in tree.body:
        start = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        line = first_line + start - 1
        if isinstance(node, ast.Import | ast.ImportFrom) and len(node.names) > 1:
            # One name each, so that an unused pandas cannot fail numpy on the same line.
            for alias in node.names:
                single = type(node)(**{**dict(ast.iter_fields(node)), "names": [alias]})
                yield Statement(cell, line, ast.unparse(single), single)
            continue
        own = lines[start - 1 : node.end_lineno]
        own[-1] = own[-1][: node.end_col_offset]
        own[0] = own[0][node.col_offset :]
        yield Statement(cell, line, b"\n".join(own).decode(), node)


def _salvage(cell: Cell) -> Iterator[Statement]:
    """Parses block by block. A block begins at each line that starts in the first column."""
    lines = cell.text.split("\n")
    begins = [i for i, line in enumerate(lines) if _STARTS_STATEMENT.match(line)]
    undecorated = [now for before, now in pairwise(begins) if not lines[before].startswith("@")]
    starts = sorted({0, *begins[:1], *undecorated, len(lines)})
    effort = _EFFORT * len(cell.text) + 1_000_000
    first = 0
    while first < len(starts) - 1:
        block = "\n".join(lines[starts[first] : starts[first + 1]])
        text, last = block, first + 1
        own = parsed = _parse(block)
        # A string or a bracket may run on through lines that look like new blocks.
        while _is_unfinished(parsed) and last < len(starts) - 1 and effort > 0:
            last += 1
            text = "\n".join(lines[starts[first] : starts[last]])
            effort -= len(text)
            parsed = _parse(text)
        if isinstance(parsed, SyntaxError):
            text, last = _as_ipython_reads(block), first + 1
            parsed = _parse(text)
        line = cell.first_line + starts[first]
        if isinstance(parsed, ast.Module):
            yield from _statements(cell, line, text, parsed)
        else:
            yield Statement(
                cell, line, block, error=own if isinstance(own, SyntaxError) else parsed
            )
        first = last


def _is_unfinished(parsed: ast.Module | SyntaxError) -> bool:
    return isinstance(parsed, SyntaxError) and bool(_UNFINISHED.search(parsed.msg))


def _as_ipython_reads(block: str) -> str:
    """Translates magics, prompts and an indented cell, where the block might define something."""
    is_lone_magic = block.startswith(("%", "!"))
    is_indented = block.lstrip("\n")[:1] in (" ", "\t")
    # IPython re-reads the block once per magic, so a long one would take quadratic time.
    if is_lone_magic or len(block) > 20_000 or not (is_indented or _NOTEBOOK_SYNTAX.search(block)):
        return block
    from IPython.core.inputtransformer2 import TransformerManager

    blank = block[: len(block) - len(block.lstrip("\n"))]
    try:
        return blank + str(TransformerManager().transform_cell(block))  # type: ignore[no-untyped-call]
    except Exception:
        return block
