"""Rewrites definitions so that they report every value, and reads what they reported."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grader.core import syntax
from grader.core.calls import wire
from grader.engine.isolation.watcher import CHANGED
from grader.engine.pointing.definitions import Definition

_FUNCTIONS = ast.FunctionDef, ast.Lambda
_NOT_VALUES = ast.Starred, ast.Slice, ast.Yield, ast.YieldFrom, ast.Await
# Watched whole. By name, since Colab's Python has no t-strings.
_STRINGS_WITH_PARTS = ("JoinedStr", "TemplateStr")
# Evaluated when the function is defined, or not at all.
_UNWATCHED_FIELDS = ("decorator_list", "annotation", "returns", "pattern", "type_params")


@dataclass(eq=False)
class Site:
    """An expression; or, if it has a `name`, that variable just after a statement changed it."""

    definition: Definition
    node: ast.expr | ast.stmt
    name: str = ""

    @cached_property
    def statement(self) -> ast.stmt:
        nodes = (self.node, *self.definition.ancestors(self.node))
        return next(node for node in nodes if isinstance(node, ast.stmt))

    @property
    def line(self) -> int:
        return self.node.lineno


@dataclass
class Value:
    kind: str
    data: bytes
    # Its rank among all the values of the run.
    time: int

    @property
    def plain(self) -> Any:
        return wire.read_value(self.data)


@dataclass
class Run:
    """What one call computed. The sites are in the order in which they were first reached."""

    values: dict[Site, list[Value]] = field(default_factory=dict)
    changed_an_argument: Site | None = None
    is_complete: bool = True
    steps: int = 0
    # On the line where it raised: the expressions that never gave a value.
    unfinished: list[Site] = field(default_factory=list)

    @cached_property
    def by_node(self) -> dict[ast.AST, list[Value]]:
        return {site.node: values for site, values in self.values.items() if not site.name}


class Watched:
    def __init__(self, definitions: list[Definition]) -> None:
        self.definitions = definitions
        self.sites: list[Site] = []
        self.texts = {d.chunk: ast.unparse(_Rewriter(d, self.sites).tree()) for d in definitions}

    def read(self, done: wire.Done) -> Run:
        run = Run(is_complete=done.has_seen_all, steps=done.steps)
        for time, seen in enumerate(done.seen):
            if seen.site not in range(len(self.sites)):
                raise wire.WireError
            site = self.sites[seen.site]
            if seen.kind == CHANGED:
                run.changed_an_argument = site
            else:
                run.values.setdefault(site, []).append(Value(seen.kind, seen.value, time))
        return run


def written_names(statement: ast.stmt) -> list[str]:
    """The variables that a simple statement, or a loop's head, sets or may change in place."""
    targets: list[ast.expr] = []
    match statement:
        case ast.Assign():
            targets = statement.targets
        case ast.AugAssign() | ast.For() | ast.AnnAssign(value=ast.expr()):
            targets = [statement.target]
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner), args=arguments)):
            # `errors.append(e)`; `rng.shuffle(rows)`, `np.add.at(counts, …)`.
            is_a_library = set(_roots(owner)) & {"np", "numpy", "rng", "random"}
            targets = arguments[:1] if is_a_library else [owner]
        case ast.FunctionDef(args=parameters):
            return [parameter.arg for parameter in (*parameters.posonlyargs, *parameters.args)]
    return list(dict.fromkeys(name for target in targets for name in _roots(target)))


def _roots(target: ast.expr) -> Iterator[str]:
    match target:
        case ast.Name():
            yield target.id
        case ast.Tuple() | ast.List():
            for element in target.elts:
                yield from _roots(element)
        case ast.Attribute(value=ast.Name(id="self")):
            yield f"self.{target.attr}"
        case ast.Subscript() | ast.Attribute() | ast.Starred():
            yield from _roots(target.value)


class _Rewriter:
    """Works on a second tree, so that the sites' own nodes stay as the student wrote them."""

    def __init__(self, definition: Definition, sites: list[Site]) -> None:
        self._definition, self._sites = definition, sites
        self._copy = syntax.parse(definition.text)
        self._original: dict[ast.AST, Any] = dict(
            zip(ast.walk(self._copy), ast.walk(definition.tree))
        )

    def tree(self) -> ast.AST:
        self._rewrite_children(self._copy, False)
        return self._copy

    def _watch(self, node: ast.AST, value: ast.expr, name: str = "") -> ast.expr:
        self._sites.append(Site(self._definition, self._original[node], name))
        return ast.Call(ast.Name(wire.WATCH), [ast.Constant(len(self._sites) - 1), value], [])

    def _rewrite_children(self, node: ast.AST, is_inside: bool) -> None:
        for name, child in ast.iter_fields(node):
            if name in _UNWATCHED_FIELDS or isinstance(child, ast.arguments):
                continue
            inside = is_inside or isinstance(node, _FUNCTIONS)
            if isinstance(child, list):
                setattr(node, name, [new for item in child for new in self._nodes(item, inside)])
            elif isinstance(child, ast.AST):
                setattr(node, name, self._nodes(child, inside)[0])

    def _nodes(self, node: Any, is_inside: bool) -> list[Any]:
        if not isinstance(node, ast.AST):
            return [node]
        names = written_names(node) if isinstance(node, ast.stmt) else []
        is_a_value = isinstance(node, ast.expr) and self._is_a_value(self._original[node])
        if type(node).__name__ not in _STRINGS_WITH_PARTS:
            self._rewrite_children(node, is_inside)
        if isinstance(node, ast.expr):
            return [self._watch(node, node) if is_inside and is_a_value else node]
        if not (is_inside or isinstance(node, ast.FunctionDef)):
            return [node]
        notes = [ast.Expr(self._watch(node, ast.Name(name), name)) for name in names]
        if isinstance(node, ast.For | ast.FunctionDef):
            node.body[:0] = notes
            return [node]
        return [node, *notes]

    def _is_a_value(self, node: ast.expr) -> bool:
        parent = self._definition.parents[node]
        if isinstance(node, _NOT_VALUES) or not isinstance(getattr(node, "ctx", _LOAD), ast.Load):
            return False
        if isinstance(node, ast.Tuple) and any(isinstance(e, ast.Slice) for e in node.elts):
            return False
        if isinstance(parent, ast.Call) and node is parent.func:
            # Only to learn whether it is a function that the grader handed in.
            return not isinstance(node, ast.Attribute) and getattr(node, "id", "") != "super"
        is_docstring = isinstance(parent, ast.Expr) and isinstance(node, ast.Constant)
        return not is_docstring and getattr(node, "id", "") not in ("np", "numpy", "math")


_LOAD = ast.Load()
