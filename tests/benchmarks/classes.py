"""Generates classes of distinct submissions from the course's right and wrong sample answers."""

import ast
import copy
import random
from dataclasses import dataclass
from functools import cache

from grader.authoring.samples import sample_answer
from grader.engine.answers.finder import AnswerFinder
from grader.engine.packs.secret_side import SecretSide

KNOWN_MISTAKES, UNLABELLED_MISTAKES = 0.15, 0.05
_SWAPS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Div: ast.Mult}
_SWAPS |= {ast.LtE: ast.Gt, ast.Lt: ast.GtE, ast.Gt: ast.LtE, ast.Eq: ast.NotEq}


@dataclass
class Samples:
    statement: str
    right: list[str]
    wrong: list[str]


@cache
def samples(course, name):
    def source(file, function):
        [found] = AnswerFinder(sample_answer(course, name, file, function), course).candidates(name)
        last = found.written[-1]
        used = found.source.reach(last.uses)
        needed = [s for s in found.source.statements if s.binds & used or s is last]
        tree = ast.parse("\n".join(statement.text for statement in needed))
        # A sample goes under the exercise's name through a last `def`, which only calls it.
        tree.body = tree.body if function == name else tree.body[:-1]
        return ast.unparse(renamed(tree, {function: name}))

    secret = SecretSide(course, name)
    stub = ast.parse((course.public / name / f"{name}.py").read_text(encoding="utf-8"))
    return Samples(
        ast.get_docstring(stub.body[-1]),
        [source(name, name), *(source("styles", style) for style in secret.styles)],
        [source("mistakes", mistake) for mistake in secret.mistakes],
    )


def renamed(tree, names):
    for node in ast.walk(tree):
        for field in ("id", "arg", "name"):
            if not isinstance(node, ast.keyword | ast.alias) and getattr(node, field, 0) in names:
                setattr(node, field, names[getattr(node, field)])
    return tree


def with_other_names(tree, rng):
    stored = (n for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store)
    fixed = {n.arg for n in ast.walk(tree) if isinstance(n, ast.keyword)}
    fixed |= {name for n in ast.walk(tree) if isinstance(n, ast.Nonlocal) for name in n.names}
    names = sorted({node.id for node in stored} - fixed)
    return renamed(tree, {name: f"{name}_{rng.randrange(1000)}" for name in names})


def _slipped(tree, rng):
    """One operator changed, outside any `while`, which could then run for ever."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    spared = {id(inner) for loop in loops for inner in ast.walk(loop)}
    places = [
        node
        for node in ast.walk(tree)
        if id(node) not in spared
        and type(node.ops[0] if isinstance(node, ast.Compare) else getattr(node, "op", 0)) in _SWAPS
    ]
    if places and isinstance(node := rng.choice(places), ast.Compare):
        node.ops[0] = _SWAPS[type(node.ops[0])]()
    elif places:
        node.op = _SWAPS[type(node.op)]()
    return tree


def answer(course, name, rng, all_differ=False):
    """One exercise's file, as a student would leave it: with the statement still in it.

    With `all_differ` it has a line of its own, so that no two answers are the same program.
    """
    own, luck = samples(course, name), rng.random()
    tree = ast.parse(rng.choice(own.wrong if luck < KNOWN_MISTAKES else own.right))
    if KNOWN_MISTAKES <= luck < KNOWN_MISTAKES + UNLABELLED_MISTAKES:
        tree = _slipped(copy.deepcopy(tree), rng)
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            body = node.body[1:] if ast.get_docstring(node) else node.body
            own_line = ast.parse(f"unused = {rng.random()}").body if all_differ else []
            statement = ast.Expr(ast.Constant(f"{own.statement}\n{rng.random()}"))
            node.body = [statement, *own_line, *body]
    return ast.unparse(with_other_names(tree, rng)) + "\n"


def write_class(course, ids, folder, count, seed, all_differ=False):
    rng = random.Random(seed)
    for number in range(count):
        home = folder / f"{20270001 + number}_예시"
        home.mkdir(parents=True)
        for name in ids:
            source = answer(course, name, rng, all_differ)
            (home / f"{name}.py").write_text(source, encoding="utf-8")
    return folder
