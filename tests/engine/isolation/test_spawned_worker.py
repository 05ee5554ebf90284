"""The worker of Windows and macOS, which serves one exercise after another."""

import re
from contextlib import closing

import pytest

from grader.engine.grading import Grader
from grader.engine.isolation import launchers
from grader.engine.packs.store import PackStore
from tests.support import RIGHT, grade_files, starting_with, write_files

SLOW = f"import time\npause = time.sleep(0.4)\n{starting_with('pause')}"


@pytest.fixture
def spawned(course, monkeypatch):
    monkeypatch.setattr(launchers, "SYSTEM", "win32")
    with closing(Grader(PackStore(course), warm=True)) as grader:
        yield lambda source: grade_files(grader, source, "one_se_rule")


def pid(spawned):
    result = spawned(starting_with("import os; raise ValueError(f'pid {os.getpid()}')"))
    return re.search(r"pid (\d+)", result.feedback)[1]


def test_one_python_serves_more_answers_than_it_may_have_threads(spawned):
    first = pid(spawned)
    for _ in range(70):
        assert spawned(RIGHT).status == "passed"
    assert spawned(SLOW).status == "passed"
    assert pid(spawned) == first


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ("while True: pass", "timeout"),
        ("import os; os._exit(7)", "error"),
        ("np.sqrt = 0", "error"),
        ("import builtins; builtins.zip = None", "passed"),
        ("import sys; sys.setrecursionlimit(5000)", "passed"),
        ("import os; os.chdir('..')", "passed"),
    ],
)
def test_what_an_answer_breaks_costs_only_itself(spawned, lines, status):
    first = pid(spawned)
    assert spawned(starting_with(lines)).status == status
    assert spawned(RIGHT).status == "passed"
    assert pid(spawned) != first


def test_files_that_one_answer_left_do_not_count_against_the_next(spawned):
    litter = "litter = [open(f'{n}.txt', 'w').close() for n in range(150)]\n"
    spawned(litter + starting_with("litter"))
    assert spawned(SLOW).status == "passed"


def test_experiments_do_not_touch_the_students_own_files(spawned, tmp_path):
    kept = write_files(tmp_path, {"kept.txt": "kept"}) / "kept.txt"
    experiments = [
        f"open({str(kept)!r}, 'w')",
        f"os.remove({str(kept)!r})",
        f"shutil.rmtree({str(tmp_path)!r})",
        f"os.system('echo > {kept}')",
        "open('log.txt', 'w').close()",
        "HALF = len(os.listdir()) / 2",
    ]
    source = RIGHT.replace("np.sqrt(fold_errors.shape[1])", "fold_errors.shape[1] ** HALF")
    assert spawned("\n".join(["import os, shutil", *experiments, source])).status == "passed"
    assert kept.read_text() == "kept"
