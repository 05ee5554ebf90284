"""Two authors' answers, with the lines marked that have the same shape in both."""

import ast
from dataclasses import dataclass

from grader.classroom.batch.cache import Cache
from grader.classroom.report.known import Known
from grader.classroom.report.matches import Author, Evidence, Match
from grader.classroom.shapes import shapes
from grader.core import syntax

_SHOWN_EXERCISES = 3
_SHOWN_LINES = 120

# Each line, and whether the other answer has its like.
Listing = list[tuple[str, bool]]


@dataclass
class Comparison:
    evidence: Evidence
    listings: list[Listing]


def comparisons(cache: Cache, keys: dict[str, str], known: Known, match: Match) -> list[Comparison]:
    """Each has its listings in the order of its evidence's `shown`."""
    strongest = match.evidence[:_SHOWN_EXERCISES]
    students = {author.name for e in strongest for author in e.shown if not author.is_known}
    records = {name: cache.load(keys[name]).exercises for name in students}

    def code(author: Author, exercise: str) -> str:
        if author.is_known:
            return known.answers[author.name].code(exercise)
        saved = records[author.name].get(exercise)
        return saved.answer.code if saved else ""

    codes = [
        [code(author, evidence.exercise) for author in evidence.shown] for evidence in strongest
    ]
    return [Comparison(e, _marked(*both)) for e, both in zip(strongest, codes) if all(both)]


def _marked(*codes: str) -> list[Listing]:
    trees = [_parsed(code) for code in codes]
    found = [shapes(tree.body) for tree in trees]
    common = found[0].keys() & found[1].keys()
    listings = []
    for code, tree, own in zip(codes, trees, found):
        shared = [node for shape in common for node in own[shape] if isinstance(node, ast.stmt)]
        alike = {number for node in shared for number in _lines(node)}
        # Left out: the docstring is the stub's, and longer than most answers.
        docstrings = {
            number
            for node in tree.body
            if isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
            if node.body[0].lineno > node.lineno
            for number in _lines(node.body[0])
        }
        numbered = enumerate(code.split("\n"), 1)
        listing = [(line, number in alike) for number, line in numbered if number not in docstrings]
        listings.append(listing[:_SHOWN_LINES])
    return listings


def _lines(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _parsed(code: str) -> ast.Module:
    try:
        return syntax.parse(code)
    except (SyntaxError, RecursionError, MemoryError, ValueError):
        return ast.Module([], [])
