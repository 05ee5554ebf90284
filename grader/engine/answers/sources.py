"""One file's statements, and which of them can bear on which names."""

import ast
import posixpath
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from grader.engine.answers.cells import Cell
from grader.engine.answers.splitting import Splitter
from grader.engine.answers.statements import ANY_NAME, Statement

# The set-up cell of a kit's notebook, which is no part of the student's work.
_SET_UP = ("def prepare_kit(", "prepare_kit(")
_CELL_MARK = re.compile(r"# (In ?\[|%%)")
_LOADS_A_FILE = re.compile(r"\bimport\b|import_module|__import__|run_line_magic\('run'")


def module_name(path: str) -> str:
    """`Gini (1).PY.txt` was saved as gini.py, and is imported by that name."""
    name = posixpath.basename(path.removesuffix("/__init__.py")).lower()
    name = re.sub(r"(\.py|\.ipynb|\.txt){1,3}$", "", name)
    return re.sub(r"\(\d{1,4}\)$|-\d{1,4}$", "", name).rstrip()


@dataclass(eq=False)
class Source:
    """The code of one file, or of the notebook cells that write one."""

    path: str
    cells: list[Cell]
    # Whether the student has a file that can be imported by this name.
    is_own_module: Callable[[str], bool]

    @cached_property
    def statements(self) -> list[Statement]:
        splitter = Splitter(self.cells)
        found = [statement for cell in self.cells for statement in splitter.split(cell)]
        statements = [statement for statement in found if not statement.text.startswith(_SET_UP)]
        for position, statement in enumerate(statements):
            statement.position = position
        return statements

    @cached_property
    def _binders(self) -> dict[str, list[Statement]]:
        binders = defaultdict(list)
        for statement in self.statements:
            for name in statement.binds:
                binders[name].append(statement)
        return dict(binders)

    def binders(self, name: str) -> list[Statement]:
        """The statements that may set this name, in order. Those of ANY_NAME are not among them."""
        return self._binders.get(name, [])

    def reach(self, names: Iterable[str], last: int | None = None) -> set[str]:
        """These names and all that their binders read, counting statements up to `last`."""
        reached, pending = set(names), list(names)
        seen = set()
        while pending:
            for statement in self.binders(pending.pop()):
                if statement not in seen and (last is None or statement.position <= last):
                    seen.add(statement)
                    pending += statement.uses - reached
                    reached |= statement.uses
        return reached

    def is_plain(self, statement: Statement) -> bool:
        """It runs none of the student's code, and what it sets cannot be changed in place."""
        if ANY_NAME in statement.binds:
            return False
        match statement.node:
            case ast.FunctionDef(decorator_list=[], args=arguments):
                defaults = [*arguments.defaults, *filter(None, arguments.kw_defaults)]
                return len(statement.binds) == 1 and all(map(_is_fixed, defaults))
            case ast.Assign(targets=[ast.Name()], value=value) | ast.Expr(value=value):
                return _is_fixed(value)
            case ast.Import() | ast.ImportFrom(level=0):
                return not any(map(self.is_own_module, statement.words))
        return False

    def cell_end(self, statement: Statement) -> int:
        """The position of the last statement of its cell. In a plain script, that is its own."""
        cell, end = statement.cell, statement.position
        marks = self._cell_marks[id(cell)]
        if cell.number is None and not marks and not cell.is_folded:
            return end
        part = bisect_right(marks, statement.line)
        for later in self.statements[end:]:
            if later.cell is not cell or bisect_right(marks, later.line) != part:
                break
            end = later.position
        return end

    @cached_property
    def _cell_marks(self) -> dict[int, list[int]]:
        """By cell, the lines at which Jupyter's export or an editor marks a new cell."""
        return {
            id(cell): [
                number
                for number, line in enumerate(cell.text.split("\n"), cell.first_line)
                if cell.number is None and _CELL_MARK.match(line)
            ]
            for cell in self.cells
        }

    @cached_property
    def may_load(self) -> set[str]:
        """Every word that could name a file which this one imports or runs."""
        loading = [s for s in self.statements if s.node and _LOADS_A_FILE.search(s.text)]
        return {word for statement in loading for word in statement.words}


def _is_fixed(value: ast.expr) -> bool:
    match value:
        case ast.Constant() | ast.Name() | ast.UnaryOp(operand=ast.Constant()):
            return True
        case ast.Lambda(args=ast.arguments(defaults=[], kw_defaults=[])):
            return True
    return False
