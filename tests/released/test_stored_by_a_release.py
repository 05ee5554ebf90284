"""0.1.0/ holds a course and an output folder, byte for byte as that release made and used them."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import holds_all_of, run, write_files


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).with_name("0.1.0"), tmp_path / "stored")


def rows(stored):
    document = json.loads((stored / "out/results.json").read_bytes())
    for row in document["submissions"]:
        for exercise in row["exercises"]:
            exercise.pop("provenance", None)
    return document["submissions"]


def test_a_late_student_leaves_the_stored_ones_whole(stored):
    before, code = rows(stored), (stored / "out/code/20270002_예시이.html").read_bytes()
    write_files(
        stored, {"20270009_예시구.py": (stored / "course/solutions/mae/mae.py").read_bytes()}
    )
    done = run("grade", "20270009_예시구.py", "--out", "out", cwd=stored)
    assert done.returncode == 0, done.stderr
    *kept, late = rows(stored)
    assert holds_all_of(kept, before) and late["score"] == 10
    assert (stored / "out/code/20270002_예시이.html").read_bytes() == code


def test_grading_the_class_again_keeps_the_scores_and_the_override(stored):
    done = run("grade", "class", "--out", "out", cwd=stored)
    assert done.returncode == 0 and "옮겨 둔" not in done.stdout and "바뀐 학생" not in done.stdout
    assert [row["score"] for row in rows(stored)] == [10, 0, 4]


@pytest.mark.slow
def test_the_course_verifies_draws_its_figure_and_is_released(stored):
    commands = ("verify --jobs 1", "figure mae course/solutions/mae/mae.py", "release kit")
    done = [run(*command.split(), "--course", "course", cwd=stored) for command in commands]
    assert [step.returncode for step in done] == [0, 0, 0], [step.stdout for step in done]
    assert "2.5 ✓" in " ".join(done[1].stdout.split())
