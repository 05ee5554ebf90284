"""Fixtures: a released kit, installed as a student installs it."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import run

EXERCISES = "gini,cv_error,one_se_rule"


@dataclass
class Kit:
    folder: Path
    # The released wheel is installed here, and comes first on the path.
    env: dict

    def run(self, *arguments, **options):
        env = {**self.env, **options.pop("env", {})}
        return run(*arguments, cwd=self.folder, env=env, **options)

    def write(self, exercise, source):
        (self.folder / "exercises" / f"{exercise}.py").write_text(source, encoding="utf-8")


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    place = tmp_path_factory.mktemp("released")
    assert run("release", place / "kit", "--only", EXERCISES).returncode == 0
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index"]
    done = run("--target", place / "site", "-r", "requirements.txt", program=pip, cwd=place / "kit")
    assert done.returncode == 0, done.stderr
    return place


@pytest.fixture
def kit(released, tmp_path):
    folder = shutil.copytree(released / "kit", tmp_path / "내 과제")
    return Kit(folder, {"PYTHONPATH": str(released / "site"), "NO_COLOR": "1"})
