"""Disguises an answer as a copier would: other names, other comments, another order."""

import ast

from tests.benchmarks.classes import with_other_names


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
