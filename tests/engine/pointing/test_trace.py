"""The trace, and the rewriting that it and the search rest on."""

import ast
import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.core.calls import wire
from grader.core.calls.calling import Caller
from grader.core.course import Course
from grader.core.templating import render
from grader.engine.answers.statements import Statement
from grader.engine.feedback import feedback, painter
from grader.engine.isolation.watcher import Watcher
from grader.engine.pointing.definitions import Definition
from grader.engine.pointing.edits import all_edits
from grader.engine.pointing.watching import Watched
from grader.verdicts.fingerprints import rounded
from tests.support import NEIGHBOUR, ROOT, starting_with


def traced(course, result):
    item = feedback(course, course.exercise(result.id), result)
    values = {"item": item, "columns": 80, "paint": painter(False), "with_trace": True}
    return render("terminal/feedback.txt.j2", **values), render("pages/card.html.j2", item=item)


def test_each_line_has_its_values_and_callbacks_what_they_got(grade, course):
    result = grade(NEIGHBOUR.replace("** 2", "** 4"), "cv_error")
    text, _ = traced(course, result)
    assert "i = 0 → 1" in text and "errors = [16.0] → [16.0, 16.0]" in text
    assert "fit([[0.0]], [2.0]) → 함수" in text and "predict([[0.0]]) → [2.0]" in text
    assert "▶  16 │" in text and "errors =" not in result.feedback


def test_loops_and_large_values_are_abridged(grade, course):
    source = starting_with("for i in range(200):\n    big = np.arange(9000.0) + i\nreturn 0, 0")
    text, page = traced(course, grade(source))
    assert "big = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, …]" in text and "i = 0 → 1 → 2 → … → 199" in text
    assert len(text) < 3000 and len(page) < 6000


def test_an_endless_loop_is_traced_as_far_as_it_is_worth(grade, course):
    result = grade(starting_with("i = 0\nwhile i < 3:\n    i *= 2"))
    text, _ = traced(course, result)
    assert result.status == "timeout" and [line.line for line in result.lines] == [5]
    assert "조건 True" in text and "앞부분만" in text


def test_a_students_values_stay_text(grade, course):
    source = starting_with("word = '<script>\\x1b[2J'\nreturn 0, 0  # <img src=x>")
    text, page = traced(course, grade(source))
    assert "&lt;script&gt;" in page and "<script>" not in page and "<img" not in page
    assert "<script>" in text and "\x1b" not in text


def watched(source):
    """Every top-level function of a file, rewritten, in a namespace of its own."""
    names, watcher = {}, Watcher()
    exec(source, names)
    nodes = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    texts = [ast.get_source_segment(source, node) for node in nodes]
    definitions = [Definition(n, Statement(None, 1, text), text) for n, text in enumerate(texts)]
    rewriting = Watched(definitions)
    rewritten = {**names, wire.WATCH: watcher}
    for text in rewriting.texts.values():
        exec(text, rewritten)
    return names, rewritten, rewriting, watcher


@pytest.mark.parametrize("name", Course().ids)
@pytest.mark.slow
def test_watching_changes_nothing_and_every_edit_is_python(grader, name):
    source = (ROOT / f"solutions/{name}/styles.py").read_text(encoding="utf-8")
    plain, rewritten, rewriting, watcher = watched(source)
    pack = grader.judge(name).pack
    calls = [pack.calls[number] for number in pack.probes[-3:]]
    styles = [d.tree.body[0].name for d in rewriting.definitions if d.text[4] != "_"]
    for style in styles:
        assert Caller(rewritten[style])(calls) == Caller(plain[style])(calls)
    run = rewriting.read(wire.Done([], seen=watcher.seen))
    groups = [edits for edits in all_edits(run, (), None) if edits.node]
    assert groups
    with warnings.catch_warnings(action="ignore"):
        for edits in groups:
            compile(edits.text, "edit", "exec")
            assert edits.applied(0).text.count("\n") == edits.definition.text.count("\n")


def test_unusual_syntax_survives_watching():
    source = """
def f(rows, *rest, scale=2, **named):
    global seen
    seen = (n := len(rows))
    first, *others = rows
    lazy = (x for x in rows)
    del first
    match rows:
        case [head, *_] if head > 0:
            label = f"{head:>{n}}"
    class Box(list):
        def __init__(self):
            super().__init__(others)
    def numbers():
        yield from lazy
    try:
        table = np.ones((2, 2))[:, 1:]
    finally:
        total: int = sum(numbers())
    return label, Box(), total, table.shape, {**named}
import numpy as np
"""
    plain, rewritten, _, _ = watched(source)
    assert rewritten["f"]([1, 2]) == plain["f"]([1, 2]) == (" 1", [2], 3, (2, 1), {})


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.complex_numbers(),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.integers() | st.text(), inner)
        | st.lists(st.floats()).map(np.array)
        | st.lists(inner).map(iter)
    ),
    max_leaves=400,
)


@given(anything)
def test_any_value_is_noted_within_bounds_and_handed_back(value):
    watcher = Watcher()
    assert watcher(0, value) is value
    [seen] = watcher.seen
    assert len(seen.value) < wire.MAX_VALUE_BYTES and rounded(wire.read_value(seen.value))


@given(st.integers(-(2**20), 2**20), st.integers(0, 12))
def test_rounding_errors_leave_a_fingerprint_alone(numerator, power):
    value = numerator / 2**power
    assert rounded(value) == rounded(value * (1 + 1e-15)) != rounded(value * 1.001 + 1e-3)
