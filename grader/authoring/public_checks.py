"""An exercise's public checks: its author's, or else the examples of its statement."""

import ast
import doctest
import inspect
import json
import re
from pathlib import Path

from grader.core import statement
from grader.core.templating import render
from grader.engine.packs.secret_side import SecretSide
from grader.verdicts.examples import as_due, outcomes


def examples(folder: Path) -> list[doctest.Example]:
    # Markdown's closing fence would be taken for more of the last result.
    texts = [re.sub(r"(?m)^ *```.*", "", text) for text in statement.texts(folder)]
    return [found for text in texts for found in doctest.DocTestParser().get_examples(text)]


def public_checks(secret: SecretSide) -> bytes:
    own = secret.public / f"test_{secret.id}.py"
    if own.is_file():
        return own.read_bytes()
    # A student may have removed the stub's imports along with its docstring.
    lines = statement.stub_tree(secret.public).body
    sources = [ast.unparse(line) for line in lines if isinstance(line, ast.Import | ast.ImportFrom)]
    shown = [False] * len(sources)
    for example in examples(secret.public):
        sources.append(example.source.strip())
        shown.append(bool(example.want))
    given = outcomes(sources, {secret.id: inspect.unwrap(secret.reference)}, secret.public)
    dues = [as_due(outcome) if is_shown else {} for is_shown, outcome in zip(shown, given)]
    pairs = [json.dumps(pair, ensure_ascii=False) for pair in zip(sources, dues)]
    return render("kit/public_checks.py.j2", id=secret.id, pairs=list(map(repr, pairs))).encode()
