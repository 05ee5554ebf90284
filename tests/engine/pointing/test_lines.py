"""The line that is pointed at, what is said of it, and the names of two slips."""

import re

import pytest

from grader.engine.pointing import inspector
from tests.support import NEIGHBOUR, RIGHT, ROOT, notebook

IN_STEPS = """\
import numpy as np

def one_se_rule(lams, fold_errors):
    means = fold_errors.mean(axis=1)
    best = means.argmin()
    k = fold_errors.shape[1]
    se = fold_errors[best].std() / np.sqrt(k)
    threshold = means[best] + se
    inside = [lam for lam, mean in zip(lams, means) if mean <= threshold]
    return max(inside), threshold
"""


def changed(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def lines(result):
    return [line.line for line in result.lines]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("axis=1)", "axis=1) * 2", 4),
        ("argmin", "argmax", 5),
        ("fold_errors.shape[1]", "len(fold_errors)", 6),
        ("std()", "std(ddof=1)", 7),
        (" / np.sqrt(k)", "", 7),
        ("] + se", "] - se", 8),
        ("<=", "<", 9),
        ("max(inside)", "min(inside)", 10),
        ("    return max(inside), threshold", "    print(max(inside), threshold)", 10),
        ("means[best] + se", "maens[best] + se", 8),
    ],
)
def test_the_line_of_one_slip(grade, old, new, line):
    assert lines(grade(changed(IN_STEPS, old, new))) == [line]


@pytest.mark.parametrize(
    "count",
    [
        "t'{fold_errors.shape[1]:>{best}} folds'.values[0]",
        "len([*row for row in fold_errors[:1]])",
        "{**own for own in [{'k': fold_errors.shape[1]}]}['k']",
    ],
)
def test_the_newest_syntax_gets_a_line_and_a_trace(grade, count):
    source = changed(IN_STEPS, "fold_errors.shape[1]", count, "<=", "<")
    result = grade(f"lazy {source}")
    assert lines(result) == [9] and result.verdict.trace


def test_it_says_what_is_right_what_the_line_gave_and_what_was_due(grade):
    feedback = grade(changed(IN_STEPS, " / np.sqrt(k)", "")).feedback
    assert "이미 맞게 구한 것: 후보별 평균 오차, 겹별 오차의 표준편차" in feedback
    assert re.search(r"se의 값:\n +지금 값 +2.0\n +나와야 할 값 +1.414214", feedback)
    assert "answer.py 7번째 줄\n    se = fold_errors[best].std()\n" in feedback
    assert "sqrt" not in feedback and "** 0.5" not in feedback


def test_two_slips_get_two_names_and_two_lines_the_weightier_first(grade):
    result = grade(changed(IN_STEPS, "<=", "<", "std()", "std(ddof=1)"))
    assert result.mistakes == ["sample_std", "strict_threshold"] and lines(result) == [7, 9]
    first, second = result.feedback.split("실수가 하나 더")
    assert "7번째 줄" in first and "9번째 줄" in second and "이 줄만" not in result.feedback
    alone = grade(changed(IN_STEPS, "std()", "std(ddof=1)"))
    assert result.verdict.counterexample.returned == alone.verdict.counterexample.returned


def test_a_changed_argument_is_pointed_at_beside_another_name(grade):
    source = changed(IN_STEPS, "    return max(", "    fold_errors[:] = -1\n    return min(")
    result = grade(source)
    assert result.mistakes == ["input_changed", "smallest_lambda"] and lines(result) == [10]


def test_a_slip_that_no_edit_mends_is_found_by_its_step(grade):
    source = changed(IN_STEPS, "std()", "std() * 0 + np.sqrt(np.cov(fold_errors[best]))")
    [line] = grade(source).verdict.lines
    assert line.place.line == 7


def test_no_line_is_guessed(grade):
    source = changed(IN_STEPS, "mean(axis=1)", "max(axis=1) ** 3 % 5", "] + se", "] + np.sin(se)")
    result = grade(source)
    assert result.status == "failed" and not result.lines and "번째 줄" not in result.feedback


def test_lines_in_a_helper_file_and_in_a_cell(grade):
    helper = "def spread(row):\n    return row.std(ddof=1)\n"
    main = "from helper import spread\n" + changed(
        IN_STEPS, "fold_errors[best].std()", "spread(fold_errors[best])"
    )
    [line] = grade({"main.py": main, "helper.py": helper}).lines
    assert (line.file, line.line) == ("helper.py", 2)
    [line] = grade({"a.ipynb": notebook("x = 1", changed(IN_STEPS, "<=", "<"))}).lines
    assert (line.file, line.cell, line.line) == ("a.ipynb", 2, 9)


def test_odd_layouts_are_edited_in_the_right_place(grade):
    source = changed(
        IN_STEPS,
        "def one_se_rule",
        "def keep(f):\n    return lambda *a: f(*a)\n@keep\ndef one_se_rule",
        "    se = fold_errors[best].std() /",
        '    설명 = "표준오차"; se = fold_errors[best].std(\n        ddof=1\n    ) /',
    )
    assert lines(grade(source)) in ([10], [11])


def test_advice_on_code_is_only_for_code_that_has_it(grade):
    with_it = grade(changed(IN_STEPS, "mean <= threshold", "mean < threshold"))
    without = grade(changed(IN_STEPS, "mean <= threshold", "not mean >= threshold"))
    assert with_it.mistakes == without.mistakes == ["strict_threshold"]
    assert "<는" in with_it.feedback and "<는" not in without.feedback
    assert "//" not in grade("def gini(y):\n    return 0", "gini").feedback


def test_a_crash_is_not_told_how_to_average(grade):
    crash = "    np.delete(np.array(folds), 0, axis=0)\n    errors = []"
    result = grade(changed(NEIGHBOUR, "    errors = []", crash), "cv_error")
    assert result.status == "error" and "평균" not in result.feedback


def test_the_search_is_the_same_every_time_and_ends_with_its_budget(grade, monkeypatch):
    source = changed(IN_STEPS, " / np.sqrt(k)", " * 0 + np.sin(k)", "max(inside)", "min(inside)")
    assert grade(source) == grade(source)
    findable = changed(IN_STEPS, "argmin", "argmin() * 0 + means.argmax")
    before = grade(findable)
    monkeypatch.setattr(inspector, "BUDGET", 0)
    after = grade(findable)
    assert not any(line.evidence.startswith("mends") for line in after.verdict.lines)
    assert before.lines and after.score == before.score and after.verdict.trace


@pytest.mark.parametrize(
    "meddling",
    [
        "__builtins__['__watch__'](10**9, 1)",
        "__builtins__['__watch__']('x', 1)",
        "__builtins__['__watch__'] and __import__('os')._exit(0)",
        "__builtins__['__watch__'] and __import__('sys').settrace(None)"
        " or __import__('time').sleep(99)",
    ],
)
def test_meddling_with_the_second_look_changes_no_grade(grade, meddling):
    wrong = changed(IN_STEPS, "max(inside)", "min(inside)")
    line = f"    if '__watch__' in __builtins__: {meddling}\n    best ="
    result = grade(changed(wrong, "    best =", line))
    assert (result.status, result.score, result.mistakes) == ("failed", 4, ["smallest_lambda"])


def test_a_right_answer_gets_no_second_look(grade):
    source = changed(RIGHT, "    best =", "    assert '__watch__' not in __builtins__\n    best =")
    result = grade(source)
    assert result.status == "passed" and not result.verdict.trace


def test_no_explanation_presupposes_an_operator():
    """Such remarks belong on an "if `…`:" line."""
    presupposing = re.compile(r"(?m)^(?! *if `).*(>=|<=|//|arg(max|min))[가이] 아니라.*")
    files = list(ROOT.glob("solutions/*/mistakes.py"))
    found = [m[0] for file in files for m in presupposing.finditer(file.read_text("utf-8"))]
    assert len(files) == 52 and found == []
