"""Splits a cell into top-level statements, so that a syntax error costs only its own."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import accumulate, pairwise

from grader.core import syntax
from grader.engine.answers.cells import Cell
from grader.engine.answers.statements import Statement

_STARTS_STATEMENT = re.compile(r"(?![\s#)\]}]|$|(else|elif|except|finally)\b)")
_LONE_MAGIC = re.compile(r"(?:!|%(?P<name>\w+) *)(?P<rest>.*)")
_NOTEBOOK_SYNTAX = re.compile(r"(?m)^[ \t]*(?:[%!?]|>>>)|=[ \t]*[%!]|\?[ \t]*$")
_UNFINISHED = re.compile("never closed|unterminated triple|unexpected EOF")
# Reading a broken cell may take this many times its length, which keeps the time linear.
_EFFORT = 20
# IPython's tokenizer is about this many times slower than Python's parser.
_IPYTHON_SLOWNESS = 3


class Splitter:
    """For one file, whose cells share an allowance of effort."""

    def __init__(self, cells: list[Cell]) -> None:
        self._effort = _EFFORT * sum(len(cell.text) for cell in cells) + 1_000_000

    def split(self, cell: Cell) -> list[Statement]:
        whole = _parse(cell.text)
        if isinstance(whole, ast.Module):
            return list(_statements(cell, cell.first_line, cell.text, whole))
        return list(self._salvage(cell))

    def _salvage(self, cell: Cell) -> Iterator[Statement]:
        """Parses block by block. A block begins at each line that starts in the first column."""
        lines = cell.text.split("\n")
        starts = _block_starts(lines)
        first = 0
        while first < len(starts) - 1:
            block = "\n".join(lines[starts[first] : starts[first + 1]])
            text, last = block, first + 1
            own = parsed = _parse(block)
            # A string or a bracket may run on through lines that look like new blocks.
            while _is_unfinished(parsed) and last < len(starts) - 1 and self._effort > 0:
                last += 1
                text = "\n".join(lines[starts[first] : starts[last]])
                self._effort -= len(text)
                parsed = _parse(text)
            if isinstance(parsed, SyntaxError):
                text, last = self._as_ipython_reads(block), first + 1
                parsed = own if text == block else _parse(text)
            line = cell.first_line + starts[first]
            if isinstance(parsed, ast.Module):
                yield from _statements(cell, line, text, parsed)
            else:
                yield Statement(cell, line, text, error=parsed)
            first = last

    def _as_ipython_reads(self, block: str) -> str:
        """Translates magics, prompts and an indented cell."""
        code = [line for line in block.split("\n") if line.strip() and line[0] != "#"]
        magic = _LONE_MAGIC.fullmatch(code[0]) if len(code) == 1 else None
        # The common case, for which importing IPython would take longer than a whole check.
        if magic and block.startswith(code[0]):
            if magic["name"] == "time":
                return magic["rest"]
            return f"get_ipython().run_line_magic({magic['name'] or 'sx'!r}, {magic['rest']!r})"
        marks = len(_NOTEBOOK_SYNTAX.findall(block))
        is_indented = bool(code) and code[0][0] in " \t"
        # IPython reads the block again for each magic in it.
        cost = _IPYTHON_SLOWNESS * len(block) * (marks + 1)
        if not (marks or is_indented) or cost > self._effort:
            return block
        self._effort -= cost
        from IPython.core.inputtransformer2 import TransformerManager

        # IPython drops the empty lines at the start, and line numbers must not move.
        body = block.lstrip("\n")
        try:
            with warnings.catch_warnings(action="ignore"):
                translated = TransformerManager().transform_cell(body)  # type: ignore[no-untyped-call]
        except Exception:
            return block
        return "\n" * (len(block) - len(body)) + str(translated)


def _block_starts(lines: list[str]) -> list[int]:
    begins = [i for i, line in enumerate(lines) if _STARTS_STATEMENT.match(line)]
    undecorated = [now for before, now in pairwise(begins) if not lines[before].startswith("@")]
    return sorted({0, *begins[:1], *undecorated, len(lines)})


def _parse(text: str) -> ast.Module | SyntaxError:
    try:
        return syntax.parse(text)
    except SyntaxError as error:
        return error.with_traceback(None)
    except (RecursionError, MemoryError, ValueError):
        return SyntaxError("too complex")


def _is_unfinished(parsed: ast.Module | SyntaxError) -> bool:
    return isinstance(parsed, SyntaxError) and bool(_UNFINISHED.search(parsed.msg))


def _statements(cell: Cell, first_line: int, text: str, tree: ast.Module) -> Iterator[Statement]:
    # The parser counts columns in bytes.
    data = text.encode()
    offsets = [0, *accumulate(len(line) + 1 for line in data.split(b"\n"))]
    for node in tree.body:
        start = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        begin = offsets[start - 1] + node.col_offset
        end = offsets[(node.end_lineno or start) - 1] + (node.end_col_offset or 0)
        own = data[begin:end].decode(errors="replace")
        yield Statement(cell, first_line + start - 1, own, node)
