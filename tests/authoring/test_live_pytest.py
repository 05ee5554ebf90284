"""`pytest solutions --answers DIR` and the replay are the same tests."""

import re
import sys

import pytest

from grader.engine.answers.finder import AnswerFinder
from grader.engine.reading import read_submission
from tests.support import ROOT, run

pytestmark = pytest.mark.slow

NAMES = ["gini", "kfold_indices", "cv_error", "one_se_rule", "recall_at", "oob_probability"]


def test_live_hypothesis_gives_the_replays_verdict_on_each_property(grader):
    folder = ROOT / "examples/class/예시2_미묘한실수"
    command = [sys.executable, "-m", "pytest", "-rA", "--tb=no", "-p", "no:cacheprovider"]
    done = run(*(f"solutions/{n}" for n in NAMES), "--answers", folder, program=command, cwd=ROOT)
    live = re.findall(r"(?m)^(PASSED|FAILED) solutions/(\w+)/\S+::test_(\w+)", done.stdout)

    finder = AnswerFinder(read_submission("sample", folder), grader.course)
    replayed = []
    for name in NAMES:
        verdict = grader.verdict(finder, grader.course.exercise(name))
        is_ordinarily_right = verdict.status == "passed" or bool(verdict.failed_kinds)
        earned = {check.title: check.passed for check in verdict.checks}
        for prop in grader.judge(name).pack.properties:
            passed = earned.get(prop.title, is_ordinarily_right)
            replayed.append(("PASSED" if passed else "FAILED", name, prop.name))
        # The replay tries wide inputs only on an answer that passes the rest.
        if is_ordinarily_right:
            replayed.append(("FAILED" if verdict.failed_kinds else "PASSED", name, "wide"))
        else:
            live = [each for each in live if each[1:] != (name, "wide")]
    assert sorted(live) == sorted(replayed)
    assert {outcome for outcome, _, _ in live} == {"PASSED", "FAILED"}
