import json
import sys
import zipfile

import pytest

from grader.cli import console
from grader.core.text import width
from tests.support import (
    NEIGHBOUR,
    RIGHT,
    ROOT,
    WITHOUT_SQRT_K,
    notebook,
    results_in,
    run,
    write_files,
)

PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:grader"]


def test_a_fresh_kit_points_at_the_first_exercise_only(kit):
    done = kit.run("check")
    assert done.returncode == 1
    assert "exercises/gini.py" in done.stdout and "one_se_rule" not in done.stdout
    assert "연습 점수 0 / 30점" in done.stdout and "212강 교차검증" in done.stdout


def test_check_details_one_failure_and_names_the_rest(kit):
    kit.write("one_se_rule", WITHOUT_SQRT_K)
    kit.write("cv_error", NEIGHBOUR.replace("np.mean(errors)", "np.sum(errors)"))
    shown = kit.run("check").stdout
    assert shown.count("가장 작은 반례") == 1 and "그 밖에 고칠 문제: one_se_rule" in shown
    assert "\x1b" not in shown and max(map(width, shown.splitlines())) < 80


def test_the_kit_says_what_the_instructors_run_says(kit, grade):
    kit.write("one_se_rule", WITHOUT_SQRT_K)
    document = json.loads(kit.run("check", "--only", "one_se_rule", "--json").stdout)
    assert document["provenance"]["practice"]
    graded = grade({"exercises/one_se_rule.py": WITHOUT_SQRT_K})
    assert document["submissions"][0]["exercises"][0]["feedback"] == graded.feedback


def test_a_cp949_pipe_loses_nothing(kit):
    kit.write("one_se_rule", WITHOUT_SQRT_K)
    done = kit.run("check", env={"PYTHONIOENCODING": "cp949"}, encoding="cp949")
    assert "X one_se_rule" in done.stdout and "√k로 나누지" in done.stdout
    assert "\\u" not in done.stdout


def test_every_sign_in_the_courses_words_can_be_read_in_cp949():
    files = [*ROOT.glob("exercises/*/*.toml"), *ROOT.glob("exercises/*/figure.py")]
    files += [*ROOT.glob("solutions/*/mistakes.py"), *ROOT.glob("templates/terminal/*")]
    signs = {sign for file in files for sign in file.read_text(encoding="utf-8")}
    console.prepare_streams()
    lost = [s for s in signs if not s.isascii() and s.encode("cp949", "stand_in").startswith(b"\\")]
    assert lost == []
    assert "(XᵀX)⁻¹, hᵢᵢ".encode("cp949", "stand_in") == b"(X'X)^(-1), h_ii"


def test_plain_pytest_runs_the_public_checks(kit):
    assert " passed" not in kit.run(program=PYTEST).stdout
    kit.write("cv_error", NEIGHBOUR)
    assert kit.run("tests/test_cv_error.py", program=PYTEST).returncode == 0


def test_hints_come_one_at_a_time(kit):
    shown = [kit.run("hint", "cv_error").stdout.count("/3") for _ in range(4)]
    assert shown == [1, 2, 3, 3]
    assert kit.run("hint", "cv_error", "--step", 1).stdout.count("/3") == 1


def test_figure(kit):
    kit.write("one_se_rule", RIGHT)
    assert "1.937942" in kit.run("figure", "one_se_rule").stdout


@pytest.mark.slow
def test_a_figures_recorded_data_reach_the_kit(tmp_path):
    assert run("release", tmp_path / "kit", "--only", "recall_at").returncode == 0
    [wheel] = tmp_path.glob("kit/wheels/*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    [course] = tmp_path.glob("site/*/exercises/..")
    done = run("figure", "recall_at", ROOT / "solutions/recall_at/recall_at.py", "--course", course)
    assert done.returncode == 0 and "✓" in done.stdout


def test_the_instructors_commands_and_files_are_absent(kit, released):
    assert kit.run("grade", ".", "--out", "x").returncode == 2
    installed = [path.as_posix() for path in (released / "site").rglob("*")]
    for secret in ("/solutions", "mistakes.py", "seed.txt", "nested_cv"):
        assert not any(secret in path for path in installed)


def test_pack_makes_a_zip_that_grades_as_it_was_checked(kit, tmp_path):
    kit.write("one_se_rule", RIGHT)
    # It ran in the notebook, thanks to a cell that has since been deleted.
    forgetful = notebook(NEIGHBOUR.replace("** 2", "** POWER"))
    (kit.folder / "notebooks/lecture_212.ipynb").write_text(forgetful, encoding="utf-8")
    (tmp_path / "class").mkdir()
    done = kit.run("pack", "--out", tmp_path / "class/예시학생")
    assert done.returncode == 1 and "POWER" in done.stdout and "예시학생.zip" in done.stdout
    run("grade", tmp_path / "class", "--out", tmp_path / "out", "--only", "cv_error,one_se_rule")
    statuses = {name: e["status"] for name, e in results_in(tmp_path / "out")["예시학생"].items()}
    assert statuses == {"cv_error": "error", "one_se_rule": "passed"}


def test_an_earlier_zip_is_neither_checked_nor_packed_again(kit):
    kit.write("one_se_rule", RIGHT)
    assert kit.run("pack", "--only", "one_se_rule").returncode == 0
    kit.write("one_se_rule", "")
    assert kit.run("pack", "--only", "one_se_rule").returncode == 1
    with zipfile.ZipFile(kit.folder / "submission.zip") as archive:
        assert all(name.startswith(("exercises/", "notebooks/")) for name in archive.namelist())


def test_pack_does_not_overwrite_someone_elses_file(kit):
    (kit.folder / "submission.zip").write_text("mine")
    assert kit.run("pack").returncode == 2
    assert (kit.folder / "submission.zip").read_text() == "mine"


def test_a_zip_packed_into_a_subfolder_is_not_taken_for_work(tmp_path):
    write_files(tmp_path, {"work/a.py": RIGHT})
    assert run("pack", "--out", "work/a.zip", "--only", "one_se_rule", cwd=tmp_path).returncode == 0
    write_files(tmp_path, {"work/a.py": WITHOUT_SQRT_K})
    assert run("check", "one_se_rule", cwd=tmp_path).returncode == 1
