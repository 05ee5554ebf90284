"""Two assignments in one Python, installed from the terminal or by a notebook's set-up cell."""

import json
import shutil
import sys

import pytest

from grader.core.version import engine_version
from tests.runners import new_python
from tests.support import RIGHT, ROOT, linux_only, run, write_files

pytestmark = [linux_only, pytest.mark.slow]

# Colab's upload dialog, in which the student picks the files of CHOSEN.
COLAB = """
import shutil, sys, types
def upload():
    return {shutil.copy(source, name): b"" for name, source in CHOSEN.items()}
sys.modules["google.colab"] = types.ModuleType("google.colab")
sys.modules["google.colab.files"] = types.SimpleNamespace(upload=upload)
"""


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    """`newer` is `first`, released again later with one more exercise."""
    place = tmp_path_factory.mktemp("kits")
    made = {"first": "one_se_rule", "second": "gini", "newer": "one_se_rule,cv_error"}
    for name, only in made.items():
        assert run("release", place / name, "--only", only).returncode == 0
    write_files(place, {"first/exercises/one_se_rule.py": RIGHT})
    return place


class Python:
    def __init__(self, folder):
        self.env = new_python(folder)
        self.program = [folder / "bin/python"]

    def run(self, *arguments, cwd, **env):
        return run(*arguments, program=self.program, cwd=cwd, env=self.env | env)

    def install(self, kit):
        done = self.run("-m", "pip", "install", "-r", "requirements.txt", cwd=kit)
        assert done.returncode == 0, done.stderr

    def exercises(self, cwd):
        listed = self.run("-m", "grader", "list", "--json", cwd=cwd)
        return [row["id"] for row in json.loads(listed.stdout)]

    def cells(self, *cells, cwd, **env):
        """What a notebook would show, on one line."""
        done = self.run("-c", "\n".join(cells), cwd=cwd, **env)
        return " ".join((done.stdout + done.stderr).split())


@pytest.fixture
def python(tmp_path):
    return Python(tmp_path / "python")


@pytest.fixture
def content(tmp_path):
    (tmp_path / "content").mkdir()
    return tmp_path / "content"


def set_up_cell(kit):
    [book] = kit.glob("notebooks/*.ipynb")
    return "".join(json.loads(book.read_bytes())["cells"][1]["source"])


def wheel_of(kit):
    [wheel] = kit.glob("wheels/*.whl")
    return wheel


def choosing(files):
    return f"CHOSEN = { {name: str(path) for name, path in files.items()} }{COLAB}"


def test_in_the_terminal(python, kits, content):
    python.install(kits / "first")
    assert python.exercises(content) == ["one_se_rule"]
    assert "아직 설치하지" in python.run("-m", "grader", "list", cwd=kits / "second").stderr
    python.install(kits / "second")
    assert python.exercises(kits / "second") == ["gini"]
    assert python.exercises(kits / "first/exercises") == ["one_se_rule"]
    assert python.run("-m", "grader", "check", kits / "first", cwd=kits / "second").returncode == 0
    inside = python.run("-m", "grader", "check", cwd=kits / "first/tests").stdout
    assert "1문제 중 1문제 통과" in inside
    assert "어느 과제인지" in python.run("-m", "grader", "list", cwd=content).stderr
    script = write_files(kits / "first", {"try.py": "from grader.toolkit import fit_mean"})
    assert python.run(script / "try.py", cwd=content).returncode == 0


def test_in_notebooks(python, kits):
    def hint(kit, name):
        cell = set_up_cell(kits / kit)
        return python.cells(cell, f"hint({name!r})", cwd=kits / kit / "notebooks")

    for kit, name in (("first", "one_se_rule"), ("second", "gini")):
        shown = hint(kit, name)
        assert "설치하는 중" in shown and "힌트 1/3" in shown
    shown = hint("first", "one_se_rule")
    assert "설치하는 중" not in shown and "힌트 1/3" in shown


def test_a_kit_leaves_the_instructors_own_install(python, kits, content):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", content]
    assert run(program=build, cwd=ROOT).returncode == 0
    [whole] = content.glob("*.whl")
    assert engine_version() in whole.name
    assert python.run("-m", "pip", "install", "--no-compile", whole, cwd=content).returncode == 0
    # A student's folder names a kit too, and is checked by the instructor's own course.
    assert len(python.exercises(kits / "first")) == 52
    python.install(kits / "first")
    assert python.exercises(kits / "first") == ["one_se_rule"]
    assert len(python.exercises(content)) == 52
    assert python.run("-m", "grader", "grade", "--help", cwd=content).returncode == 0


def test_colab_takes_one_upload_under_any_name_and_then_a_newer_kit(python, kits, content):
    cell, wheel = set_up_cell(kits / "first"), wheel_of(kits / "first")
    upload = choosing({f"{wheel.stem} (1).whl": wheel})
    newer = f"shutil.copy({str(wheel_of(kits / 'newer'))!r}, '.')"
    cells = upload, cell, "hint('one_se_rule')", "hint('cv_error')", newer, cell, "hint('cv_error')"
    before, _, after = python.cells(*cells, cwd=content).partition("그런 문제는 없습니다: cv_error")
    assert "골라 주세요" in before and "힌트 1/3" in before
    assert "골라 주세요" not in after and "설치하는 중" in after and "힌트 1/3" in after


def test_what_goes_wrong_is_said_in_korean(python, kits, content):
    cell = set_up_cell(kits / "newer")
    assert "노트북 옆에 복사하고" in python.cells(cell, cwd=content)
    assert "올린 파일이 없습니다" in python.cells(choosing({}), cell, cwd=content)
    for other in (wheel_of(kits / "first"), wheel_of(kits / "second"), ROOT / "README.md"):
        shown = python.cells(choosing({"a.whl": other}), cell, cwd=content)
        assert "이 과제의 파일이 아니거나 예전 파일" in shown
    shutil.copy(wheel_of(kits / "newer"), content)
    # With no index, a package that has to be fetched cannot be.
    shown = python.cells(cell, cwd=content, PIP_IGNORE_INSTALLED="1")
    assert "설치하지 못했습니다" in shown and "No matching distribution" in shown


def test_another_assignments_wheel_beside_the_notebook_is_passed_over(python, kits, content):
    cell = set_up_cell(kits / "first").replace('["one_se_rule"]', '["one_se_rule", "gini"]')
    shutil.copy(wheel_of(kits / "newer"), content)
    assert "올린 파일이 없습니다" in python.cells(choosing({}), cell, cwd=content)
