"""Sample answers and shortcuts that the tests share."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

from grader.core.submission import Submission
from grader.engine.answers.finder import AnswerFinder
from grader.engine.feedback import plain_feedback

ROOT = Path(__file__).resolve().parents[1]
GRADER = [sys.executable, "-m", "grader"]

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")

FUNCTION = """\
def one_se_rule(lams, fold_errors):
    means = fold_errors.mean(axis=1)
    best = means.argmin()
    threshold = means[best] + fold_errors[best].std() / np.sqrt(fold_errors.shape[1])
    return max(lam for lam, mean in zip(lams, means) if mean <= threshold), threshold
"""
RIGHT = f"import numpy as np\n\n{FUNCTION}"
WITHOUT_SQRT_K = RIGHT.replace(" / np.sqrt(fold_errors.shape[1])", "")
NEIGHBOUR = (ROOT / "solutions/cv_error/cv_error.py").read_text(encoding="utf-8")


def find_program(*names):
    """The first of these that is installed. Without one the test is skipped, but fails in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    if os.environ.get("REQUIRE_PROGRAMS"):
        pytest.fail(f"{names[0]} is not installed")
    return pytest.skip(f"needs {names[0]}")


def chromium():
    return find_program("chromium", "chromium-browser", "google-chrome")


def starting_with(lines, source=RIGHT):
    """The right answer, with these lines first in its body: from line 4 of the file."""
    body = textwrap.indent(textwrap.dedent(lines).strip("\n"), "    ")
    return source.replace("fold_errors):\n", f"fold_errors):\n{body}\n", 1)


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(True), "outputs": []} for cell in cells]
    return json.dumps({"nbformat": 4, "metadata": {"widgets": {"x": 1}}, "cells": code})


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def grade_files(grader, files, exercise, owner=None):
    files = files if isinstance(files, dict) else {"answer.py": files}
    submission = Submission("sample", {name: as_bytes(data) for name, data in files.items()})
    return worded_result(grader, AnswerFinder(submission, grader.course, owner=owner), exercise)


def worded_result(grader, finder, name):
    exercise = grader.course.exercise(name)
    result = grader.result(finder, exercise)
    result.feedback = plain_feedback(grader.course, exercise, result)
    return result


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def run(*arguments, program=GRADER, env=None, encoding="utf-8", **options):
    return subprocess.run(
        [*map(str, program), *map(str, arguments)],
        capture_output=True,
        encoding=encoding,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        **options,
    )


def results_in(out):
    document = json.loads((out / "results.json").read_text(encoding="utf-8"))
    return {s["student"]: {e["id"]: e for e in s["exercises"]} for s in document["submissions"]}


def wait_until(condition, seconds=120):
    """The limit only ends a test that would otherwise hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def holds_all_of(now, stored):
    """Whether JSON that was written again has every stored value, beside any new keys."""
    if isinstance(stored, dict):
        return all(key in now and holds_all_of(now[key], stored[key]) for key in stored)
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds_all_of, now, stored))
    return now == stored
