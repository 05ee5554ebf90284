"""Plants copies, with other names, comments and order, among independently written answers."""

import ast
import random
import tomllib
from pathlib import Path

from grader.classroom.report.similarity import similar_pairs
from grader.classroom.shapes import shape_hashes
from tests.benchmarks.classes import samples, with_other_names
from tests.benchmarks.measuring import show

WRITTEN = tomllib.loads(Path(__file__).with_name("independent_answers.toml").read_text("utf-8"))


def _names(node):
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def _stored(node):
    return _names(node.targets[0]) if isinstance(node, ast.Assign) else None


def disguised(code, rng):
    tree = with_other_names(ast.parse(code), rng)
    for node in ast.walk(tree):
        body = node.body if isinstance(node, ast.FunctionDef | ast.For) else []
        for place in range(len(body) - 1):
            one, other = body[place : place + 2]
            are_assignments = _stored(one) is not None and _stored(other) is not None
            if are_assignments and not (
                _stored(one) & _names(other) or _stored(other) & _names(one)
            ):
                body[place : place + 2] = other, one
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(ast.Constant("직접 짠 코드")))
    tree.body.sort(key=lambda node: rng.random() * isinstance(node, ast.FunctionDef))
    return f"# 내 풀이 {rng.random()}\n{ast.unparse(tree)}\n"


def scores(course, answers):
    shapes = {
        name: {who: shape_hashes(ast.parse(own[name]).body) for who, own in answers.items()}
        for name in next(iter(answers.values()))
    }
    return {frozenset(pair.students): pair.score for pair in similar_pairs(course, [], shapes)}


def trial(course, copied, rng):
    """One author copies that many answers of another's: their pair's score, and the best other."""
    ids = list(WRITTEN["author1"])
    styles = {f"style{n}": {i: samples(course, i).right[n] for i in ids} for n in range(4)}
    answers = WRITTEN | styles
    source, copier = rng.sample(sorted(answers), 2)
    taken = {name: disguised(answers[source][name], rng) for name in rng.sample(ids, copied)}
    found = scores(course, answers | {copier: answers[copier] | taken})
    return found.pop(frozenset((source, copier)), 0), max(found.values(), default=0)


def similarity(bench):
    rng = random.Random(bench.seed)
    for copied in (18, 9, 6, 3, 1):
        planted, others = zip(*(trial(bench.course, copied, rng) for _ in range(40)))
        first = sum(own > other for own, other in zip(planted, others))
        remark = f"least score {min(planted):.1f}, best independent pair {max(others):.1f}"
        show(f"{copied} of 18 answers copied: ranked first", f"{first}/40", remark)
