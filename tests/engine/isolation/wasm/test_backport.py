"""Respelt code computes the same, on the same lines, with none of the newer syntax."""

import ast

from hypothesis import given
from hypothesis import strategies as st

from grader.engine.isolation.wasm.backport import respelt

GAPS = st.sampled_from(["", " ", "\n  ", " # 별 * 하나\n"])


@st.composite
def flattening(draw, inner):
    opening, closing = draw(st.sampled_from([("[", "]"), ("sorted({", "})"), ("list(", ")")]))
    item = draw(st.sampled_from(["[x, len('가')]", "(range(x))", "range(x)", draw(inner)]))
    condition = draw(st.sampled_from(["", " if x", " for _ in 'ab'"]))
    gaps = draw(GAPS), draw(GAPS)
    return f"{opening}{gaps[0]}*{item} for x in {draw(inner)}{condition}{gaps[1]}{closing}"


LISTS = st.recursive(st.sampled_from(["[0, 2]", "[*range(3)]", "[]"]), flattening, max_leaves=3)


def is_new(node):
    return (
        getattr(node, "is_lazy", False)
        or isinstance(getattr(node, "elt", None), ast.Starred)
        or (isinstance(node, ast.DictComp) and node.value is None)
    )


@given(LISTS, st.sampled_from(["lazy import math", "lazy  from math import e", "lazy = 1"]))
def test_it_means_the_same(items, first):
    text = f"{first}\nvalue = {items}, {{**{{x: 1}} for x in {items}}}"
    old, before, after = respelt(text), {}, {}
    exec(text, before)
    exec(old, after)
    assert after["value"] == before["value"] and old.count("\n") == text.count("\n")
    assert not any(map(is_new, ast.walk(ast.parse(old))))


@given(st.text("[(*)]x lazy\n#'"))
def test_what_does_not_parse_is_left_for_the_worker_to_report(text):
    assert respelt(f"{text}\n)(") == f"{text}\n)("
