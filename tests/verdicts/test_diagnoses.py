"""The diagnoses that need no known mistake, and the counterexample that goes with a failure."""

import re

import numpy as np
import pytest

from grader.verdicts.compare import close
from solutions.cv_error.cv_error import cv_error
from solutions.one_se_rule.one_se_rule import one_se_rule
from tests.support import NEIGHBOUR, RIGHT, ROOT, WITHOUT_SQRT_K, starting_with


def altered(exercise, expression):
    source = (ROOT / f"solutions/{exercise}/{exercise}.py").read_text(encoding="utf-8")
    wrapper = f"def {exercise}(*args):\n    x = right(*args)\n    return {expression}\n"
    return source.replace(f"def {exercise}(", "def right(") + wrapper


@pytest.mark.parametrize(
    ("exercise", "expression", "labels"),
    [
        ("cv_error", "x * 3", ["constant_factor"]),
        ("cv_error", "x + 3", ["constant_offset"]),
        ("cv_error", "-x", ["sign_flipped"]),
        ("cv_error", "1 - x", ["complement"]),
        ("cv_error", "x ** 2", ["squared"]),
        ("cv_error", "x ** 0.5", ["square_root"]),
        ("cv_error", "round(x, 4)", ["rounded"]),
        ("cv_error", "[x]", ["extra_axis"]),
        ("cv_error", "1.5", ["constant"]),
        ("cv_error", "None", ["returned_none"]),
        ("cv_error", "x + max(map(len, args[3])) - min(map(len, args[3]))", ["only_unequal_folds"]),
        ("cv_error", "x + np.sin(x)", []),
        ("cv_error", "str(x)", []),
        ("one_se_rule", "x[::-1]", ["swapped_pair"]),
        ("one_se_rule", "x[0], x[1] * 2", ["constant_factor"]),
        ("cv_curve", "x.T", ["transposed"]),
    ],
)
def test_general_diagnoses(grade, exercise, expression, labels):
    result = grade(altered(exercise, expression), exercise)
    assert (result.status, result.mistakes) == ("failed", labels)


def test_a_mistake_is_named_only_on_full_agreement(grade):
    assert grade(WITHOUT_SQRT_K).mistakes == ["se_without_sqrt_k"]
    nearly = starting_with("if len(lams) == 4: return 0, 0", WITHOUT_SQRT_K)
    assert grade(nearly).mistakes == []


def test_partial_credit_follows_the_properties(grade):
    result = grade(RIGHT.replace("max(lam", "min(lam"))
    assert result.score == 4 and "✓ 문턱   ✗ 고른 λ" in result.feedback


@pytest.mark.parametrize(
    ("source", "reference"),
    [(WITHOUT_SQRT_K, one_se_rule), (NEIGHBOUR.replace("** 2", "** 4"), cv_error)],
)
def test_the_counterexample_can_be_pasted(grade, source, reference):
    name = reference.__name__
    feedback = grade(source, name).feedback
    pasted, got, due = re.search(
        r"반례\n(.*)\n +돌려준 값(.*)\n +기대한 값([^\n]*)", feedback, re.S
    ).groups()
    *imports, call = map(str.strip, pasted.splitlines())
    exec("\n".join([source, *imports]), names := {"np": np})
    assert np.allclose(eval(call, names), eval(got))
    assert np.allclose(eval(call, {**names, name: reference}), eval(due))
    assert not close(eval(got), eval(due))


def test_a_failure_that_no_pinned_example_shows_is_shrunk(grade):
    result = grade(starting_with("if fold_errors.shape[1] == 5: return 0, 0"))
    assert "one_se_rule([1.0], np.array([[0., 0., 0., 0., 0.25]]))" in result.feedback


def test_an_answer_that_dies_while_shrinking_keeps_its_grade(grade, grader):
    recorded = len(grader.judge("one_se_rule").pack.calls)
    source = f"""
        sys.calls = getattr(sys, "calls", 0) + 1
        if sys.calls > {recorded}: os._exit(1)
        if fold_errors.shape[1] == 5: return 0, 0
    """
    assert grade("import os, sys\n" + starting_with(source)).status == "failed"
