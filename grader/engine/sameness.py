"""Tells when two programs are the same but for their comments and their variables' names.

A class need run such a right answer only once. In any doubt there is no digest, and it is run.
"""

import ast
import builtins
import marshal
import re
from collections.abc import Iterator

from grader.core import syntax
from grader.core.calls.wire import Program
from grader.core.files import digest

# These only compute: none reads the clock, a file or the code that calls it.
_PLAIN_MODULES = {"__future__", "typing", "numpy", "math", "statistics", "fractions", "copy"}
_PLAIN_MODULES |= {"itertools", "functools", "collections", "heapq", "bisect"}
# The ways in which a program can read its own names, docstrings and line numbers.
_LOOKS_INWARD = re.compile(
    r"locals|globals|vars|dir|eval|exec|getattr|help|get_ipython|(__|_get|f_|gi_|cr_|ag_|co_|tb_).*"
)
_BUILT_IN = {*vars(builtins), "display"}
_WORD = re.compile(r"\w+")


def program_digest(program: Program) -> str | None:
    module, *others = program.modules
    if others or module.name in _PLAIN_MODULES:
        return None
    try:
        nodes = [node for chunk in module.chunks for node in _nodes(syntax.parse(chunk.text))]
    except (SyntaxError, RecursionError, MemoryError):
        return None
    variables = dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name))
    other_words = {word for node in nodes for word in _other_words(node)} - {"__future__"}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    looks_inward = any(map(_LOOKS_INWARD.fullmatch, {*variables, *attributes, *other_words}))
    if looks_inward or any(map(_is_risky, nodes)):
        return None
    # A name that is also a parameter, a keyword or part of a string may matter there.
    fixed = other_words | _BUILT_IN | {program.function}
    numbers = {name: number for number, name in enumerate(variables) if name not in fixed}
    described = [_described(node, numbers) for node in nodes]
    is_the_answer = [chunk.number == program.defined_by for chunk in module.chunks]
    # Version 2 writes equal values alike, and tells 1 from 1.0 and True.
    return digest(marshal.dumps((program.function, is_the_answer, described), 2))


def _nodes(tree: ast.Module) -> Iterator[ast.AST]:
    """Breadth first, without docstrings and other bare strings."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as remark):
                remark.value = ""
        yield node


def _other_words(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name | ast.Attribute):
        return []
    fields = [value for _, value in ast.iter_fields(node)]
    items = [item for value in fields for item in (value if type(value) is list else [value])]
    texts = [item for item in items if type(item) is str]
    # Whole as well, since a name such as `p̂` is more than a run of letters.
    return [*texts, *(word for text in texts for word in _WORD.findall(text))]


def _is_risky(node: ast.AST) -> bool:
    match node:
        case ast.Import(names=aliases):
            return any(alias.name.partition(".")[0] not in _PLAIN_MODULES for alias in aliases)
        case ast.ImportFrom(module=str(name), names=aliases, level=0):
            return name.partition(".")[0] not in _PLAIN_MODULES or aliases[0].name == "*"
        # A class's variables are its attributes, and an error's message may quote a variable.
        case ast.ImportFrom() | ast.ClassDef() | ast.ExceptHandler(name=str()):
            return True
    return False


def _described(node: ast.AST, numbers: dict[str, int]) -> list[object]:
    """Its own fields. Its children come later, so here each only keeps its place."""
    if isinstance(node, ast.Name):
        return [numbers.get(node.id, node.id)]
    return [type(node).__name__, *(_placed(value) for _, value in ast.iter_fields(node))]


def _placed(value: object) -> object:
    if type(value) is list:
        return [_placed(item) for item in value]
    return () if isinstance(value, ast.AST) else value
