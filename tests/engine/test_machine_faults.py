"""What goes wrong with the machine is never a student's zero."""

import os
import signal

import pytest

from grader.engine.isolation.remote import RemoteAnswer
from tests.support import linux_only, run, starting_with, write_files


@pytest.fixture
def kill_workers(monkeypatch):
    """`kill_workers(n)`: the next n workers are killed mid-call, as the OOM killer would."""

    def arrange(count):
        left = list(range(count))

        def check_limits(remote, calls):
            if left:
                left.pop()
                os.kill(remote.pid, signal.SIGKILL)

        monkeypatch.setattr(RemoteAnswer, "_check_limits", check_limits)
        return left

    return arrange


SLOW = "import time\n" + starting_with("time.sleep(0.002)")


@linux_only
@pytest.mark.parametrize(("kills", "status"), [(2, "passed"), (3, "grader_error")])
def test_a_killed_worker_is_tried_again(grade, kill_workers, kills, status):
    kills_left = kill_workers(kills)
    assert (grade(SLOW).status, kills_left) == (status, [])


@linux_only
def test_an_answer_that_hangs_up_on_the_judge_is_not_taken_for_killed(grade):
    result = grade("import os, time\n" + starting_with("os.closerange(3, 99); time.sleep(60)"))
    assert result.status == "error"


@pytest.fixture
def home(tmp_path):
    run("new", "mae", "--course", tmp_path / "course")
    return write_files(tmp_path, {"class/a.py": "def mae(y, p):\n    return abs(y - p).mean()"})


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def grade_class(home, **options):
    return run("grade", "class", "--out", "out", "--course", "course", cwd=home, **options)


@linux_only
def test_nobody_is_graded_where_the_reference_fails_in_the_worker(home):
    # As a library would that needs a file which confinement closes.
    opening = "    open('/proc/self/maps').close()\n    return float("
    change(home / "course/solutions/mae/mae.py", "    return float(", opening)
    done = grade_class(home)
    assert done.returncode == 2 and "모범 답안이 통과하지 못해" in done.stderr
    assert "PermissionError" in done.stderr and not (home / "out/results.json").exists()


def test_an_allowed_package_that_is_not_installed_stops_the_run(home):
    change(home / "course/exercises/course.toml", '"numpy"', '"numpy", "not_installed"')
    done = grade_class(home)
    assert done.returncode == 2 and "not_installed" in done.stderr


def test_inputs_that_change_under_one_seed_are_reported(home):
    assert "검사 입력이 달라진" not in grade_class(home).stdout
    change(home / "course/solutions/mae/test_mae.py", "integers(1, 8)", "integers(1, 9)")
    assert "검사 입력이 달라진" in grade_class(home).stdout


@linux_only
def test_a_locale_without_hangul_is_refused_in_words(home):
    done = grade_class(home, env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    assert done.returncode == 2 and "PYTHONUTF8=1" in done.stderr
