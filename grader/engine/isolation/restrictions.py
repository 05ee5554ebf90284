"""An exercise's `forbidden`. The student's code is rewritten to look at each value that it uses.

So no alias gets round it, code that never runs does no harm, and libraries are left as they are.
"""

import ast
import builtins
import contextlib
import pkgutil
from types import BuiltinMethodType, MethodType, ModuleType
from typing import Any

LOOPS = "loops"
CHECK = "__check__"
_OTHER_LOOPS = (
    *("map", "filter", "functools.reduce", "itertools.starmap"),
    *("numpy.vectorize", "numpy.apply_along_axis", "numpy.frompyfunc"),
)
# The code that these run would not be rewritten.
_WAYS_ROUND = ("eval", "exec")
_SHORT_NAMES = {"np": "numpy", "pd": "pandas"}
_NOT_VALUES = ("annotation", "returns", "pattern", "type_params")


class ForbiddenUse(Exception):
    """Its message is the name as the exercise spells it."""


def resolve(name: str) -> object:
    """None if there is no such thing."""
    first, dot, rest = name.partition(".")
    first = f"builtins.{first}" if hasattr(builtins, first) else _SHORT_NAMES.get(first, first)
    with contextlib.suppress(ImportError, AttributeError, ValueError):
        return pkgutil.resolve_name(first + dot + rest)
    return None


class Restrictions:
    def __init__(self, forbidden: tuple[str, ...]) -> None:
        self._forbids_loops = LOOPS in forbidden
        loops = _OTHER_LOOPS if self._forbids_loops else ()
        named = {name: name for name in (*forbidden, *_WAYS_ROUND) if name != LOOPS}
        named |= dict.fromkeys(loops, LOOPS)
        found = [(resolve(name), said) for name, said in named.items()]
        # Each is held on to, so that its id stays its own.
        self._by_id = {id(value): (value, said) for value, said in found if value is not None}
        self._modules = [(f"{v.__name__}.", said) for v, said in found if type(v) is ModuleType]

    def check(self, value: Any, is_a_loop: bool = False) -> Any:
        if is_a_loop:
            raise ForbiddenUse(LOOPS)
        if not callable(value):
            return value
        if found := self._by_id.get(id(value)) or self._by_id.get(id(_unbound(value))):
            raise ForbiddenUse(found[1])
        for module, said in self._modules:
            if f"{getattr(value, '__module__', '')}.".startswith(module):
                raise ForbiddenUse(said)
        return value

    def rewritten(self, text: str, file: str) -> ast.AST:
        tree: ast.AST = _Checking(self._forbids_loops).visit(ast.parse(text, file))
        return ast.fix_missing_locations(tree)


def _unbound(value: Any) -> object:
    """`rows.sort` is `list.sort`."""
    if type(value) is MethodType:
        return value.__func__
    if type(value) is BuiltinMethodType:
        return getattr(type(value.__self__), value.__name__, None)
    return None


class _Checking(ast.NodeTransformer):
    def __init__(self, forbids_loops: bool) -> None:
        self._forbids_loops = forbids_loops

    def visit(self, node: ast.AST) -> Any:
        spared = {name: getattr(node, name) for name in _NOT_VALUES if hasattr(node, name)}
        vars(node).update(dict.fromkeys(spared))
        self.generic_visit(node)
        vars(node).update(spared)
        match node:
            case ast.For() | ast.comprehension() if self._forbids_loops:
                node.iter = _checked(node.iter, is_a_loop=True)
            case ast.While() if self._forbids_loops:
                node.test = _checked(node.test, is_a_loop=True)
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) | ast.Call():
                return _checked(node)
            case ast.Subscript(ctx=ast.Load()):
                return _checked(node)
        return node


def _checked(value: ast.expr, is_a_loop: bool = False) -> ast.expr:
    call = ast.Call(ast.Name(CHECK, ast.Load()), [value, ast.Constant(is_a_loop)], [])
    return ast.copy_location(call, value)
