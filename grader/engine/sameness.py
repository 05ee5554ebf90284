"""Tells when two programs are the same but for their comments and their variables' names.

A class need run such a right answer only once. Only plain code has a digest: any other is run.
"""

import ast
import marshal
from collections.abc import Iterator

from grader.core import syntax
from grader.core.calls.wire import Program
from grader.core.files import digest
from grader.engine.plain_code import GIVEN_NAMES, MODULES, is_plain


def program_digest(program: Program) -> str | None:
    module, *others = program.modules
    if others or module.name in MODULES:
        return None
    try:
        nodes = [node for chunk in module.chunks for node in _nodes(syntax.parse(chunk.text))]
    except (SyntaxError, RecursionError, MemoryError, UnicodeError):
        return None
    if not all(map(is_plain, nodes)):
        return None
    variables = dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name))
    other_words = {word for node in nodes for word in _other_words(node)}
    # A name that is also set in another way, as a parameter is, has to stay.
    fixed = other_words | GIVEN_NAMES | {program.function}
    numbers = {name: number for number, name in enumerate(variables) if name not in fixed}
    described = [_described(node, numbers) for node in nodes]
    is_the_answer = [chunk.number == program.defined_by for chunk in module.chunks]
    # Version 2 writes equal values alike, and tells 1 from 1.0 and True.
    return digest(marshal.dumps((program.function, is_the_answer, described), 2))


def _nodes(tree: ast.Module) -> Iterator[ast.AST]:
    """Breadth first, without docstrings and other bare strings."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str(text)) as remark):
                # Python refuses a docstring that cannot be encoded.
                text.encode()
                remark.value = ""
        yield node


def _other_words(node: ast.AST) -> list[str]:
    """Such as the names of parameters, functions and imports."""
    if isinstance(node, ast.Name | ast.Attribute | ast.Constant):
        return []
    fields = [value for _, value in ast.iter_fields(node)]
    items = [item for value in fields for item in (value if type(value) is list else [value])]
    # `import collections.abc` sets `collections`.
    return [item.partition(".")[0] for item in items if type(item) is str]


def _described(node: ast.AST, numbers: dict[str, int]) -> list[object]:
    """Its own fields. Its children come later, so here each only keeps its place."""
    if isinstance(node, ast.Name):
        return [numbers.get(node.id, node.id)]
    return [type(node).__name__, *(_placed(value) for _, value in ast.iter_fields(node))]


def _placed(value: object) -> object:
    if type(value) is list:
        return [_placed(item) for item in value]
    return () if isinstance(value, ast.AST) else value
