"""One top-level statement of a student's, and the names that it sets and reads."""

import ast
import re
import symtable
import warnings
from dataclasses import dataclass
from functools import cached_property

from grader.core.verdict import Place
from grader.engine.answers.cells import Cell

# Among a statement's names: it may set, or read, any name at all.
ANY_NAME = "*"

_BY_COMPUTED_NAME = frozenset({"eval", "exec", "globals", "locals", "vars", "setattr"})
_MAY_SET_FROM_INSIDE = re.compile(r"\b(global|exec|globals|vars|setattr)\b")
_MAGIC_THAT_RUNS_CODE = re.compile(r"run_line_magic\('(run|time|prun|pylab)'")
_BROKEN_DEFINITION = re.compile(r"(?m)^[^\S\t\n ]*(?:def|class)[^\S\n]+(\w+)")
_BROKEN_ASSIGNMENT = re.compile(r"(?m)^(\w+)[ \t]*=[^=]")


@dataclass(eq=False)
class Statement:
    cell: Cell
    line: int
    text: str
    # One of the two: a statement that does not parse is called broken.
    node: ast.stmt | None = None
    error: SyntaxError | None = None
    # Its index among the statements of its source.
    position: int = 0

    def place(self, line: int = 1) -> Place:
        """Of that line of the statement."""
        lines = self.text.split("\n")
        index = min(max(line, 1), len(lines)) - 1
        in_file = self.cell.first_line if self.cell.is_folded else self.line + index
        return Place(self.cell.file, in_file, lines[index].strip()[:200], self.cell.number)

    @property
    def last_place(self) -> Place:
        return self.place(self.text.rstrip().count("\n") + 1)

    @property
    def is_definition(self) -> bool:
        match self.node:
            case ast.FunctionDef() | ast.ClassDef() | ast.AsyncFunctionDef():
                return True
            case ast.Assign(value=ast.Lambda()):
                return True
            case None:
                return bool(_BROKEN_DEFINITION.search(self.text))
        return False

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def is_stub(self) -> bool:
        """With nothing in it but docstrings, `pass`, `...` and `raise NotImplementedError`."""
        match self.node:
            case ast.FunctionDef(body=body):
                return all(map(_does_nothing, body))
            case ast.ClassDef(bases=[], body=body):
                lines = [line for item in body for line in getattr(item, "body", [item])]
                return all(map(_does_nothing, lines))
        return False

    @cached_property
    def binds(self) -> frozenset[str]:
        """The file's names that this statement, or a later call of a function in it, may set."""
        match self.node:
            case None:
                found = _BROKEN_DEFINITION.findall(self.text)
                return frozenset(found + _BROKEN_ASSIGNMENT.findall(self.text))
            case ast.Import(names=names) | ast.ImportFrom(names=names):
                return frozenset((a.asname or a.name).partition(".")[0] for a in names)
            case ast.FunctionDef(name=name) if not _MAY_SET_FROM_INSIDE.search(self.text):
                return frozenset({name})
        bound = {
            symbol.get_name()
            for scope in self._scopes
            for symbol in scope.get_symbols()
            if scope is self._scopes[0] or symbol.is_declared_global()
            if symbol.is_assigned() or symbol.is_imported()
        }
        if isinstance(self.node, ast.Assign):
            bound.update(map(_root_name, self.node.targets))
        if ANY_NAME in self.uses or "import *" in self.text:
            bound.add(ANY_NAME)
        # The second is the name that `_scopes` imports.
        return frozenset(bound - {"", "_annotations"})

    @cached_property
    def uses(self) -> frozenset[str]:
        """The file's names that this statement, or a function in it, may read."""
        if self.node is None or self.is_import:
            return frozenset()
        used = {
            symbol.get_name()
            for scope in self._scopes
            for symbol in scope.get_symbols()
            if symbol.is_global() and symbol.is_referenced()
        }
        if used & _BY_COMPUTED_NAME or _MAGIC_THAT_RUNS_CODE.search(self.text):
            used.add(ANY_NAME)
        return frozenset(used)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.text))

    @cached_property
    def _scopes(self) -> list[symtable.SymbolTable]:
        # Annotations are never evaluated, so `y: pd.Series` does not use pandas.
        source = f"from __future__ import annotations as _annotations\n{self.text}"
        try:
            with warnings.catch_warnings(action="ignore"):
                scopes = [symtable.symtable(source, "<statement>", "exec")]
        except (SyntaxError, RecursionError, MemoryError):
            return []
        for scope in scopes:
            scopes.extend(scope.get_children())
        return scopes


def _does_nothing(line: ast.stmt) -> bool:
    match line:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name.startswith("NotImplemented")
    return False


def _root_name(target: ast.expr) -> str:
    """`np.pi = 3` changes what `np` means."""
    while isinstance(target, ast.Subscript | ast.Attribute):
        target = target.value
    return target.id if isinstance(target, ast.Name) else ""
