"""Picks the statements that a function needs, and leaves the experiments around it."""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.engine.answers.cells import Cell
from grader.engine.answers.statements import Statement, split

_MAIN_GUARD = re.compile(r"if\s*\(?\s*(__name__\s*==|['\"]__main__['\"]\s*==)")


def is_stub(statement: Statement) -> bool:
    """A function with no body but a docstring, `pass`, `...` or `raise NotImplementedError`."""
    return isinstance(statement.node, ast.FunctionDef) and all(
        isinstance(line, ast.Pass)
        or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
        or (isinstance(line, ast.Raise) and "NotImplemented" in ast.dump(line))
        for line in statement.node.body
    )


@dataclass(eq=False)
class Module:
    """The statements of one file, or of the notebook cells that write one."""

    name: str
    file: str
    cells: list[Cell]

    @cached_property
    def statements(self) -> list[Statement]:
        return [statement for cell in self.cells for statement in split(cell)]

    @cached_property
    def _runnable(self) -> list[Statement]:
        return [s for s in self.statements if not _MAIN_GUARD.match(s.text)]

    @cached_property
    def binders(self) -> dict[str, list[Statement]]:
        binders = defaultdict(list)
        for statement in self._runnable:
            for name in statement.binds:
                binders[name].append(statement)
        return dict(binders)

    def definitions(self, name: str) -> list[Statement]:
        return [s for s in self.binders.get(name, ()) if s.is_definition]

    def definition(self, name: str) -> Statement | None:
        """The last one wins, as in Python, except over a stub or what would not have run."""
        definitions = self.definitions(name)[::-1]
        return min(definitions, key=lambda s: (is_stub(s), s.node is None), default=None)

    def needed(self, names: Iterable[str]) -> list[Statement]:
        """In the order of the file."""
        chosen = set(self.binders.get("*", ()))
        pending, seen = list(names), set()
        setups: list[tuple[str, Statement]] = []
        while pending:
            name = pending.pop()
            if name not in seen:
                seen.add(name)
                for statement in self._providers(name):
                    if statement not in chosen:
                        chosen.add(statement)
                        pending.extend(statement.uses)
                setups += self._setup_calls(name)
            # Decided last: a call to a function that the answer itself uses is an experiment.
            while setups and not pending:
                function, statement = setups.pop()
                if function not in seen:
                    chosen.add(statement)
                    pending.extend(statement.uses)
        return [statement for statement in self.statements if statement in chosen]

    def _providers(self, name: str) -> list[Statement]:
        if definition := self.definition(name):
            # `gini = gini(y)` further down is an experiment, not a new definition.
            return [definition, *self._attribute_settings(name)]
        binders = self.binders.get(name, [])
        if imports := [s for s in binders if isinstance(s.node, ast.Import | ast.ImportFrom)]:
            return imports
        if hasattr(builtins, name) and not any("import" in s.text for s in binders):
            return []
        return binders + self._alterers.get(name, []) if binders else []

    def _attribute_settings(self, name: str) -> list[Statement]:
        return [s for s in self._alterers.get(name, ()) if isinstance(s.node, ast.Assign)]

    @cached_property
    def _alterers(self) -> dict[str, list[Statement]]:
        alterers = defaultdict(list)
        for statement in self._runnable:
            if not statement.is_definition:
                for name in statement.alters:
                    alterers[name].append(statement)
        return dict(alterers)

    def _setup_calls(self, name: str) -> list[tuple[str, Statement]]:
        is_import = any("import" in s.text for s in self.binders.get(name, ()))
        return [] if is_import else self._setups.get(name, [])

    @cached_property
    def _setups(self) -> dict[str, list[tuple[str, Statement]]]:
        """By name, the bare top-level calls such as `fill_table()` that change it."""
        setups = defaultdict(list)
        for statement in self._runnable:
            match statement.node:
                case ast.Expr(value=ast.Call(func=ast.Name(id=function))):
                    if definition := self.definition(function):
                        for name in definition.alters:
                            if name in definition.uses or "global" in definition.text:
                                setups[name].append((function, statement))
        return dict(setups)


def own_imports(
    statements: list[Statement], is_own: Callable[[list[str]], bool]
) -> Iterator[tuple[str, set[str]]]:
    """Each of the student's own modules that the statements import, and what they ask of it."""
    nodes = [s.node for s in statements if s.node and "import" in s.text]
    for node in (inner for outer in nodes for inner in ast.walk(outer)):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        source = (getattr(node, "module", None) or "").split(".")
        for alias in node.names:
            if is_own(source):
                everything = (name for statement in statements for name in statement.uses)
                yield source[-1].lower(), set(everything) if alias.name == "*" else {alias.name}
            parts = [*filter(None, source), *alias.name.split(".")]
            if is_own(parts):
                attribute = re.compile(rf"\b{alias.asname or parts[-1]}\s*\.\s*(\w+)")
                yield parts[-1].lower(), {n for s in statements for n in attribute.findall(s.text)}
