"""Mutates a reference, and lists the mutants that the hidden tests let through."""

import ast
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

from grader.core.course import Course
from grader.core.settings_files import read_toml
from grader.core.submission import Submission
from grader.engine.answers.finder import AnswerFinder
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from grader.findings import Finding, UserError

# cosmic-ray changes operators and constants; in numerical code the names matter as much.
_CONFUSABLE = {"min": "max", "argmin": "argmax", "mean": "sum", "std": "var", "any": "all"}
_CONFUSABLE |= {new: old for old, new in _CONFUSABLE.items()}
# `is` on numbers says more about the interpreter's caches than about the tests.
_UNHELPFUL = re.compile(r"Variable(Replacer|Inserter)|Comparison\w+_Is(Not)?$")


def mutants(source: str) -> Iterator[str]:
    try:
        from cosmic_ray import plugins
        from cosmic_ray.ast import ast_nodes, get_ast
        from cosmic_ray.mutating import mutate_code
    except ImportError as error:
        raise UserError("verify.needs_extra") from error

    nodes = list(ast_nodes(get_ast(source)))
    for name in plugins.operator_names():
        if not _UNHELPFUL.search(name):
            operator = plugins.get_operator(name)()
            places = (place for node in nodes for place in operator.mutation_positions(node))
            yield from (mutate_code(source, operator, n) for n, _ in zip(count(), places))
    for call in re.finditer(rf"\b({'|'.join(_CONFUSABLE)})(?=\()", source):
        yield source[: call.start()] + _CONFUSABLE[call[0]] + source[call.end() :]


def _behaviour(source: str) -> str | None:
    """The code without what cannot affect it; None if it is not Python."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
    return ast.dump(tree)


def survivors(root: Path, exercise_id: str, seed: int) -> tuple[int, list[Finding]]:
    """How many mutants were tried, and the problems. `equivalent.toml` excuses a mutated line."""
    course = Course(root)
    exercise, folder = course.exercise(exercise_id), course.secret / exercise_id
    source = (folder / f"{exercise_id}.py").read_text(encoding="utf-8")
    excuses = folder / "equivalent.toml"
    equivalent = read_toml(excuses, dict[str, str]) if excuses.exists() else {}
    distinct = {_behaviour(mutant): mutant for mutant in mutants(source)}
    for unchanged in (None, _behaviour(source)):
        distinct.pop(unchanged, None)
    survived = []
    with closing(Grader(PackStore(course, seed), warm=True, points_at_lines=False)) as grader:
        for mutant in distinct.values():
            finder = AnswerFinder(Submission("mutant", {"mutant.py": mutant.encode()}), course)
            if grader.verdict(finder, exercise).status in ("passed", "grader_error"):
                pairs = zip(source.splitlines(), mutant.splitlines())
                survived.append(next(new.strip() for old, new in pairs if old != new))
    problems = [Finding("survivor", {"lines": [x]}) for x in survived if not equivalent.get(x)]
    problems += [Finding("stale_excuse", {"lines": [x]}) for x in equivalent if x not in survived]
    return len(distinct), problems
