import ast
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.report.similarity import similar_pairs
from grader.classroom.shapes import shape_hashes
from grader.core.results import ExerciseResult, SubmissionResult
from grader.core.verdict import Verdict
from tests.benchmarks.classes import samples
from tests.benchmarks.copies import disguised, scores, trial

EXERCISES = ["gini", "best_split", "cv_error", "one_se_rule", "oob_accuracy", "proximity"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_copy_ranks_above_every_independent_pair(course, seed):
    planted, best_independent = trial(course, 18, random.Random(seed))
    assert planted > 2 * best_independent


def test_a_planted_copy_ranks_first_and_a_common_answer_not_at_all(course):
    def style(number):
        return {name: samples(course, name).right[number] for name in EXERCISES}

    answers = {f"usual {n}": style(0) for n in range(20)} | {n: style(int(n)) for n in "123"}
    answers["copy"] = {name: disguised(code, random.Random(0)) for name, code in style(2).items()}
    assert list(scores(course, answers)) == [{"2", "copy"}]


@given(st.sampled_from(EXERCISES), st.integers(0, 3), st.randoms())
def test_names_comments_and_order_do_not_count(course, name, number, rng):
    code = samples(course, name).right[number]
    copy = disguised(code, rng)
    assert copy != code
    assert shape_hashes(ast.parse(copy).body) == shape_hashes(ast.parse(code).body)


def test_only_a_wrong_output_without_a_name_is_evidence(course):
    def row(student, mistakes):
        verdict = Verdict("failed", signature=student[0])
        result = ExerciseResult("gini", "failed", 0, 10, mistakes, "", verdict)
        return SubmissionResult(student, 0, 10, [result])

    rows = [row("a1", []), row("a2", []), row("b1", ["known"]), row("b2", ["known"]), row("c", [])]
    assert [pair.students for pair in similar_pairs(course, rows, {})] == [("a1", "a2")]
