"""The student's definitions that an answer runs, as text that can be cut and patched."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from grader.core import syntax
from grader.core.verdict import Place
from grader.engine.answers.programs import Listing
from grader.engine.answers.statements import Statement

# In characters, of all the definitions together: some ten times the longest of real answers.
MOST_CODE = 20_000

Located = ast.expr | ast.stmt | ast.keyword | ast.arg


@dataclass(eq=False)
class Definition:
    chunk: int
    statement: Statement
    # The statement's own, or what an edit has made of it.
    text: str

    @cached_property
    def tree(self) -> ast.Module:
        return syntax.parse(self.text)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def place(self, line: int) -> Place:
        return self.statement.place(line)

    def code_lines(self) -> Iterator[tuple[int, str]]:
        """Without blank lines and docstrings: a stub's own is most of the function."""
        skipped = {
            line
            for node in ast.walk(self.tree)
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            for line in range(node.lineno, (node.end_lineno or 0) + 1)
        }
        for number, code in enumerate(self.lines, start=1):
            if code.strip() and number not in skipped:
                yield number, code.rstrip().expandtabs(4)

    def source(self, node: Located) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def span(self, node: Located) -> tuple[int, int]:
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return self._offset(node.lineno, node.col_offset), end

    def _offset(self, line: int, column: int) -> int:
        # ast counts columns in bytes of UTF-8.
        return self._line_starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines)]


def definitions_of(listing: Listing, answer: Statement) -> list[Definition]:
    """The answer's statement and every definition that it names, in any file. Empty if too long."""
    pool = {n: s for n, s in listing.statements.items() if s.node and s.is_definition}
    found, pending = {answer}, [answer]
    while pending:
        words = pending.pop().words
        named = [s for s in pool.values() if s not in found and s.binds & words]
        found.update(named)
        pending += named
    definitions = [Definition(n, s, s.text) for n, s in pool.items() if s in found]
    return definitions if sum(len(d.text) for d in definitions) <= MOST_CODE else []
