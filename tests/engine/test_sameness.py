"""A right answer is run once for a class, and only where names cannot matter."""

import ast
import random
import re
import warnings
from contextlib import closing
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.classroom.batch import work
from grader.classroom.batch.keys import RunSettings
from grader.core.calls.wire import Chunk, Module, Program
from grader.engine.grading import Grader
from grader.engine.isolation import launchers
from grader.engine.packs.store import PackStore
from grader.engine.sameness import program_digest
from tests.benchmarks.classes import renamed, samples
from tests.support import grade_files, linux_only

GINI = '''import numpy as np
def gini(y):
    """{remark}"""
    {share} = np.mean(y) if len(y) else 0.0  # {remark}
    return {value}
'''
RIGHT = "2 * {share} * (1 - {share})"


def gini(share="p", remark="", value=RIGHT):
    return GINI.replace("{value}", value).format(share=share, remark=remark)


def digest_of(source, defined_by=0):
    chunks = [Chunk(n, ast.unparse(node)) for n, node in enumerate(ast.parse(source).body)]
    return program_digest(Program("f", defined_by, [Module("a.py", "a", chunks)]))


@pytest.fixture
def sharing(course, monkeypatch):
    """Grades gini. Gives the status, and whether a worker was started for it."""
    with closing(Grader(PackStore(course), warm=True, shares_passes=True)) as grader:
        starts, start = [], grader.launcher.start
        monkeypatch.setattr(grader.launcher, "start", lambda *a: (starts.append(a), start(*a)))

        def grade(source):
            starts.clear()
            return grade_files(grader, source, "gini").status, bool(starts)

        yield grade


def test_a_right_answer_is_run_once_and_a_wrong_one_always(sharing):
    assert sharing(gini()) == ("passed", True)
    assert sharing(gini("비율", "다른 설명")) == ("passed", False)
    assert sharing(gini("len")) == ("error", True)
    for name in "pq":
        assert sharing(gini(name, value="{share} * (1 - {share})")) == ("failed", True)


@linux_only
@pytest.mark.parametrize(("system", "is_shared"), [("linux", True), ("darwin", False)])
def test_a_class_shares_passes_only_where_each_answer_has_its_own_process(
    course, monkeypatch, system, is_shared
):
    monkeypatch.setattr(launchers, "SYSTEM", system)
    try:
        grader = work.grader_for(RunSettings(None, course.hidden_seed, trusted=True))
        assert grade_files(grader, gini(), "gini").status == "passed"
        monkeypatch.setattr(grader.launcher, "start", start := Mock(wraps=grader.launcher.start))
        assert grade_files(grader, gini("q"), "gini").status == "passed"
        assert start.called != is_shared
    finally:
        work.close_graders()


def test_a_pass_after_another_version_is_not_shared(sharing):
    """There the first call is not the one that everyone else gets first."""
    stateful = gini(value=f"{RIGHT} if SEEN or SEEN.append(1) else 1.0").replace(
        "def ", "SEEN = []\ndef "
    )
    assert sharing(f"{stateful}def gini(y): return 0.123")[0] == "passed"
    assert sharing(stateful) == ("failed", True)


def test_a_docstring_that_python_refuses_is_not_overlooked(sharing):
    assert sharing(gini()) == ("passed", True)
    assert sharing(gini(remark=r"\ud83d")) == ("error", True)


@pytest.mark.parametrize(
    "value",
    [
        "eval('2 * p * (1 - p)')",
        "2 * locals()[chr(112)] * (1 - {share})",
        f"{RIGHT} * len(gini.__doc__)",
        f"{RIGHT} * len('{{{{0.__doc__}}}}'.format(gini))",
    ],
)
def test_an_answer_that_reads_its_own_names_is_run(sharing, value):
    assert sharing(gini("p", "1", value)) == ("passed", True)
    status, has_run = sharing(gini("q", "22", value))
    assert has_run and status != "passed"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x = 1", "x = 1.0"),
        ("x = 1", "x = True"),
        ("x = 1; y = 2; z = x", "x = 1; y = 2; z = y"),
        ("x = min(1, 2)", "x = max(1, 2)"),
        ("x = f(a, g(b))", "x = f(g(a), b)"),
        ("x = a[1:]", "x = a[:1]"),
        ("x = {**a, b: c}", "x = {a: b, **c}"),
        ("if a:\n b\n c", "if a:\n b\nelse:\n c"),
        ("def f(a, b): return a", "def f(b, a): return a"),
        ("def f(a): b = 1; return a", "def f(a): a = 1; return a"),
        (
            "def f(a):\n def g():\n  nonlocal a\n  a = 1",
            "def f(a):\n def g():\n  nonlocal a\n  b = 1",
        ),
        ("import collections.abc; x = collections", "import collections.abc; x = other"),
        ("def f(): 'a'; return 'a'", "def f(): 'b'; return 'b'"),
        ("import math as m; x = m.pi", "import math as m; x = n.pi"),
        ("f = g", "h = g"),
        ("def f(p̂): return p̂", "def f(p̂): return q"),
    ],
)
def test_other_programs_have_other_digests(one, other):
    assert digest_of(one) and digest_of(other) and digest_of(one) != digest_of(other)


def test_which_definition_is_the_answer_counts():
    twice = "def f(): return 1\ndef f(): return 2"
    assert digest_of(twice, 0) != digest_of(twice, 1)


@pytest.mark.parametrize(
    "source",
    [
        "import inspect",
        "t.query('@a')",
        "np.bmat('a')",
        "np.random.default_rng()",
        "type X = float",
        "from typing import sys",
        "class Config: factor = 2",
        "from time import time",
        "from numpy import *",
        "from . import math",
        "try: a\nexcept NameError as error: b = str(error)",
        "x = (a for a in b).gi_frame",
    ],
)
def test_in_doubt_there_is_no_digest(source):
    assert digest_of(source) is None


@given(st.sampled_from(["gini", "one_se_rule", "oob_accuracy", "nested_cv"]), st.integers())
def test_samples_share_a_digest_only_with_their_renamed_selves(course, name, seed):
    own = samples(course, name)
    one, other = random.Random(seed).sample(own.right + own.wrong, 2)
    assert digest_of(one) is None or digest_of(one) != digest_of(other)

    def with_variables_ending_in(ending):
        tree = ast.parse(one)
        stored = {n.id for n in ast.walk(tree) if type(n) is ast.Name and type(n.ctx) is ast.Store}
        parameters = {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg | ast.keyword)}
        return ast.unparse(renamed(tree, {old: old + ending for old in stored - parameters}))

    assert digest_of(with_variables_ending_in("_1")) == digest_of(with_variables_ending_in("_둘"))


# Every way to bind a name, and to read one. Each `_` is a place for a variable.
_STATEMENTS = [
    "_ = 2",
    "_ = _ + 1",
    "_, _ = 3, 4",
    "for _ in (5, 6): f.append(_)",
    "f.append([_ for _ in (7, 8)])",
    "f.append((_ := 9) + _)",
    "f.append((lambda a, p̂=1: _)(10))",
    "def b(len=11):\n    _ = 12\n    return _ + _\nf.append(b())",
    "def c():\n    global a\n    _ = 13\nc()",
    "class K:\n    _ = 14\n    _ = 15\nf.append(K.x)",
    "import math as a\nf.append(bool(_))",
    "match 16:\n    case y: f.append(_)",
    "f.append(f'{_}')",
    "f.append(eval('x'))",
    "f.append(_ is len)",
    "del _",
]
_NAMES = ["a", "b", "x", "y", "z", "len", "p̂"]


def _outcome(source):
    seen = []
    try:
        exec(source, {"f": seen})
    except Exception as error:
        seen.append(type(error))
    return [value if isinstance(value, int | list | type) else "other" for value in seen]


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(_STATEMENTS), min_size=1, max_size=3), st.randoms(use_true_random=True)
)
def test_programs_with_one_digest_behave_alike(statements, rng):
    outcomes = {}
    for _ in range(12):
        names = rng.sample(_NAMES, 2)
        source = re.sub(r"\b_\b", lambda _, names=names: rng.choice(names), "\n".join(statements))
        if same := digest_of(source):
            assert outcomes.setdefault(same, _outcome(source)) == _outcome(source), source


def test_a_students_odd_escape_is_no_warning_of_ours(sharing):
    with warnings.catch_warnings(action="error", category=SyntaxWarning):
        assert sharing(gini(remark=r"\sum p")) == ("passed", True)
        assert sharing(gini(remark=r"\sum p", value="{share}")) == ("failed", True)
        assert sharing(gini("q", remark=r"\sum q")) == ("passed", False)
