"""Edits of whole statements: one too many, one that does not keep its value, one out of place."""

import ast
import textwrap
from collections.abc import Iterator

from grader.engine.pointing.definitions import Definition
from grader.engine.pointing.expression_edits import NUMPY

_LOOPS = ast.For, ast.While


def statement_edits(
    definition: Definition, statement: ast.stmt, values: list[str]
) -> Iterator[str]:
    """Each is the definition's whole new text. `values` are what a missing `return` might give."""
    block = _Block(definition, statement)
    if not block.stands_alone:
        return
    yield from map(block.replaced, _rewordings(definition, statement))
    parent, siblings = definition.parents[statement], block.siblings
    index = siblings.index(statement)
    is_last = index == len(siblings) - 1
    if isinstance(parent, (*_LOOPS, ast.If)):
        # Out of its block: below it if it ended the block, else above.
        yield block.moved(parent, is_after=is_last)
    if isinstance(statement, ast.Return) and isinstance(parent, ast.If):
        loops = [node for node in definition.ancestors(statement) if isinstance(node, _LOOPS)]
        yield from (block.moved(loop, is_after=True) for loop in loops[:1])
    if index and isinstance(before := siblings[index - 1], (*_LOOPS, ast.If)):
        yield block.moved(before.body[-1], is_after=True)
    if isinstance(statement, ast.Assign):
        later = (node for sibling in siblings[index + 1 :] for node in ast.walk(sibling))
        yield from (block.moved(loop.body[0]) for loop in later if isinstance(loop, _LOOPS))
    if not is_last:
        yield block.moved(siblings[index + 1], is_after=True)
    if is_last and isinstance(parent, ast.FunctionDef) and not isinstance(statement, ast.Return):
        yield from (block.followed_by(f"return {value}") for value in values)


def _rewordings(definition: Definition, statement: ast.stmt) -> Iterator[str]:
    source = definition.source
    yield "pass"
    match statement:
        case ast.Assign(targets=[target], value=value):
            yield f"{source(target)} += ({source(value)})"
            if isinstance(target, ast.Subscript):
                yield from _other_cells(definition, target, f"= ({source(value)})")
            if isinstance(target, ast.Subscript) and isinstance(value, ast.Subscript):
                one, other = source(target.slice), source(value.slice)
                yield f"{source(target.value)}[{other}] = {source(value.value)}[{one}]"
            if isinstance(target, ast.Tuple) and len(target.elts) == 2:
                yield f"{source(target.elts[1])}, {source(target.elts[0])} = ({source(value)})"
        case ast.AugAssign(target=target, value=value):
            whole, amount = source(target), f"({source(value)})"
            yield from (f"{whole} {sign}= {amount}" for sign in ("", "+", "-", "*", "/"))
            yield from (f"{whole} = {whole} {sign} {amount}" for sign in "+-*/")
            if isinstance(target, ast.Subscript):
                yield from _other_cells(definition, target, f"+= {amount}")
                cells = f"{source(target.value)}, ({source(target.slice)})"
                yield f"{NUMPY}.add.at({cells}, {amount})"
        case ast.Expr(value=ast.Call(func=function, args=arguments) as call):
            yield f"return {source(call)}"
            owners = [*arguments[:1], getattr(function, "value", None)]
            yield from (f"{o.id} = {source(call)}" for o in owners if isinstance(o, ast.Name))
            if getattr(function, "id", "") == "print" and arguments:
                yield f"return {', '.join(map(source, arguments))}"
        case ast.Expr(value=value):
            yield f"return ({source(value)})"
        case ast.Break() | ast.Continue() | ast.Return():
            yield from ("break", "continue")


def _other_cells(definition: Definition, target: ast.Subscript, rest: str) -> Iterator[str]:
    table = definition.source(target.value)
    if isinstance(target.slice, ast.Tuple) and len(target.slice.elts) == 2:
        row, column = map(definition.source, target.slice.elts)
        yield f"{table}[{column}, {row}] {rest}"
        yield f"{table}[{NUMPY}.ix_({row}, {column})] {rest}"
    else:
        yield f"{table}[:, {definition.source(target.slice)}] {rest}"


class _Block:
    """The lines of one statement among those of its definition."""

    def __init__(self, definition: Definition, statement: ast.stmt) -> None:
        self._lines = definition.lines
        self._first, self._last = statement.lineno, statement.end_lineno or statement.lineno
        self._indent = definition.lines[self._first - 1][: statement.col_offset]
        parent = definition.parents[statement]
        blocks = (value for _, value in ast.iter_fields(parent) if isinstance(value, list))
        self.siblings: list[ast.stmt] = next(block for block in blocks if statement in block)
        is_elif = definition.source(statement).startswith("elif")
        shares_a_line = sum(other.lineno == self._first for other in self.siblings) > 1
        self.stands_alone = self._indent.isspace() and not (is_elif or shares_a_line)

    def replaced(self, text: str) -> str:
        above, below = self._lines[: self._first - 1], self._lines[self._last :]
        return "\n".join([*above, self._indent + text, *below])

    def followed_by(self, text: str) -> str:
        above, below = self._lines[: self._last], self._lines[self._last :]
        return "\n".join([*above, self._indent + text, *below])

    def moved(self, beside: ast.stmt, is_after: bool = False) -> str:
        """To just before or after another statement, and as deep as that one is."""
        own = self._lines[self._first - 1 : self._last]
        indent = self._lines[beside.lineno - 1][: beside.col_offset]
        lines = self.replaced("pass" + "\n" * (len(own) - 1)).split("\n")
        index = (beside.end_lineno or beside.lineno) if is_after else beside.lineno - 1
        lines.insert(index, textwrap.indent(textwrap.dedent("\n".join(own)), indent))
        return "\n".join(lines)
