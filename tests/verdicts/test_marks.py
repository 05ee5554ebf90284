"""Wide inputs, partial marks, and the words for a place in a value."""

import numpy as np
import pytest

from grader.authoring.properties import call
from grader.authoring.widening import Widening
from grader.core.calls.arguments import encode_arguments
from grader.core.calls.source import call_source
from grader.core.course import Course
from grader.engine.packs.secret_side import SecretSide
from tests.support import RIGHT, ROOT, starting_with


def reference(name):
    return (ROOT / f"solutions/{name}/{name}.py").read_text(encoding="utf-8")


INTEGER_BUFFER = reference("accuracy_by_trees").replace(
    "    forests = preds.cumsum(axis=0) / tree_counts[:, None]",
    "    forests = np.zeros_like(preds)\n"
    "    forests[:] = preds.cumsum(axis=0) / tree_counts[:, None]",
)
FIXED_GRID = """
import numpy as np
def best_split(X, y, min_leaf):
    found = []
    for j, column in enumerate(X.T):
        for t in np.linspace(column.min(), column.max(), 50):
            sides = y[column <= t], y[column > t]
            if min(map(len, sides)) >= min_leaf:
                found.append((sum(s.sum() * (1 - s.mean()) for s in sides), j, t))
    return min(found)[1:] if found else None
"""
NARROW_COUNTER = """
import numpy as np
def majority_vote(preds):
    return (preds > 0.5).sum(axis=0, dtype=np.int8) > len(preds) / 2
"""
FLOAT_CUTS = """
def kfold_indices(n, k, rng):
    order = rng.permutation(n)
    return [order[int(i * (n / k)) : int((i + 1) * (n / k))] for i in range(k)]
"""
NEEDS_INTEGER_LABELS = reference("best_split").replace(
    "    best, least =", "    np.bincount(y)\n    best, least =", 1
)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("accuracy_by_trees", INTEGER_BUFFER),
        ("best_split", FIXED_GRID),
        ("majority_vote", NARROW_COUNTER),
        ("kfold_indices", FLOAT_CUTS),
        ("best_split", NEEDS_INTEGER_LABELS),
    ],
)
def test_an_answer_that_is_right_on_ordinary_input_only(grade, name, source):
    result = grade(source, name)
    assert result.status != "passed" and 0.7 <= result.score / result.max_score < 1


def test_running_out_of_time_on_large_input_keeps_the_ordinary_marks(grade):
    result = grade(starting_with("while fold_errors.size > 200: pass"))
    assert (result.status, result.score) == ("timeout", 8)
    assert "✓ 보통 입력   ✗ 큰 입력" in result.feedback and len(result.feedback) < 2500


def test_a_dropped_remainder_earns_more_than_no_shuffle(grade):
    dropped = (
        "def kfold_indices(n, k, rng):\n  return rng.permutation(n)[: n // k * k].reshape(k, -1)"
    )
    in_order = (
        "import numpy\ndef kfold_indices(n, k, rng):\n  return numpy.array_split(range(n), k)"
    )
    assert grade(in_order, "kfold_indices").score <= 5 < 7 <= grade(dropped, "kfold_indices").score


@pytest.mark.parametrize("name", Course().ids)
def test_every_exercise_has_wide_inputs_and_a_concept(course, name):
    secret = SecretSide(course, name)
    assert secret.band("CONCEPT") and any("widening" in vars(t) for t in secret.tests.values())


def test_a_knife_edge_is_not_widened():
    def picks_the_first_least(a):
        return int(np.argmin(a.sum(axis=1)))

    def kinds(rows):
        derived = Widening(["a"], [], []).inputs(picks_the_first_least, call(np.array(rows)))
        return {given.kind: given.args[0].tolist() for given in derived}

    assert kinds([[0.25, 0.75], [0.5, 0.5]]) == {}
    clear = kinds([[0.25, 0.75], [0.5, 1.0]])
    assert clear["integer_input"] == [[1, 3], [2, 4]] and clear["wide_scale"][0] == [256, 768]


def test_a_tick_says_why_it_stands_beside_a_wrong_value_or_a_zero(grade):
    last_of_tied = RIGHT.replace("means.argmin()", "len(means) - 1 - means[::-1].argmin()")
    feedback = grade(last_of_tied).feedback
    assert "반례 (동점과 경계)" in feedback and "✓ 문턱(이 반례와 다른 입력에서는 맞음)" in feedback
    result = grade("def kfold_indices(n, k, rng):\n  return rng.permutation(n)", "kfold_indices")
    assert result.score == 0 and "✓ 난수는 rng에서만(필수, 배점 없음)" in result.feedback


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("one_se_rule", "float(threshold)", "threshold + np.pi", "threshold가 "),
        ("information_criteria", "2 * df", "np.pi * df", "aic[0]이 "),
        ("time_series_splits", "(train, np", "(train + 1, np", "0번 쌍의 train[0]이 "),
        ("grow_tree", "max_depth == 0", "max_depth == -1", "잎이어야 하는데"),
        ("trees_needed", "        return 1", "        return None", "답이 있는 입력인데 None"),
    ],
)
def test_the_statements_words(grade, name, old, new, words):
    assert old in reference(name)
    assert words in grade(reference(name).replace(old, new), name).feedback


def test_a_huge_call_is_abbreviated():
    deep = np.ones((3,) * 9)
    for argument in (np.arange(90_000).reshape(300, 300), [list(range(99))] * 99, deep):
        source = call_source("f", encode_arguments((argument, 7)))
        assert source.is_abbreviated and len(source.arguments[0]) <= 2000
        assert source.arguments[1] == "7"
    assert not call_source("f", encode_arguments((np.arange(99),))).is_abbreviated
