"""Stands in for a CI runner: a Python of its own, git repositories, and a job's shell steps."""

import os
import subprocess
import sysconfig
import venv
from pathlib import Path

import yaml

from tests.support import run

_WHO = ["-c", "user.name=sample", "-c", "user.email=sample@example.invalid"]


def git(*arguments, cwd):
    return subprocess.check_output(
        ["git", *_WHO, *map(str, arguments)], cwd=cwd, encoding="utf-8", stderr=subprocess.PIPE
    ).strip()


def publish(folder, bare):
    """Commits the folder and pushes it to a bare repository, as a student would."""
    if not bare.exists():
        git("init", "-q", "--bare", "--initial-branch=main", bare, cwd=folder)
        git("init", "-q", "--initial-branch=main", cwd=folder)
    git("add", "-A", cwd=folder)
    git("commit", "-qm", "work", cwd=folder)
    git("push", "-q", bare, "main", cwd=folder)
    return git("rev-parse", "HEAD", cwd=folder)


def new_python(folder):
    """A venv that borrows the dependencies from this one, so that pip needs no network."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", vars={"base": folder, "platbase": folder}))
    for borrowed in Path(sysconfig.get_path("purelib")).iterdir():
        if "grader" not in borrowed.name and borrowed.name != "__pycache__":
            (packages / borrowed.name).symlink_to(borrowed)
    return {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}", "PIP_NO_INDEX": "1"}


def shell(script, cwd, env):
    return run("-e", "-o", "pipefail", "-c", script, program=["bash"], cwd=cwd, env=env)


def steps_of(workflow):
    [job] = yaml.safe_load(workflow.read_text(encoding="utf-8"))["jobs"].values()
    return job["steps"]
