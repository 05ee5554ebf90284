"""A real Dask scheduler and workers, all on loopback."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.classroom import downloads as lms
from tests.classroom.downloads import Sample
from tests.machines import WITHOUT_ANYTHING
from tests.support import GRADER, ROOT, linux_only, run, wait_until, write_files

pytestmark = [linux_only, pytest.mark.slow]
distributed = pytest.importorskip("distributed")

ONLY = ("--only", "one_se_rule,gini")


class Nodes:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        file = folder / "scheduler.json"
        self._start("scheduler", "--port", "0", "--scheduler-file", file)
        self.address = json.loads(wait_until(lambda: file.exists() and file.read_text()))["address"]
        self.client = stack.enter_context(distributed.Client(self.address))

    def _start(self, command, *options, env=None, program=(sys.executable,)):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        arguments = [*program, "-m", "dask", command, *local, *options]
        process = subprocess.Popen(
            list(map(str, arguments)),
            cwd=self._folder,
            env=os.environ | (env or {}),
            stderr=subprocess.DEVNULL,
        )
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process

    def worker(self, **how):
        return self._start("worker", self.address, "--nthreads", "1", "--no-nanny", **how)


@pytest.fixture
def nodes(tmp_path):
    (tmp_path / "nodes").mkdir()
    with ExitStack() as stack:
        yield Nodes(tmp_path / "nodes", stack)


def test_the_grades_equal_the_local_runs_though_a_worker_is_killed(desk, nodes):
    workers = [nodes.worker(env={"GRADER_CACHE": str(desk.folder / name)}) for name in "ab"]
    write_files(desk.folder / "class", lms.plain_files([Sample(n) for n in range(80)]))
    assert run("grade", "class", "--out", "local", *ONLY).returncode == 0
    nodes.client.wait_for_workers(2)

    command = [*GRADER, "grade", "class", "--out", "out", "--scheduler", nodes.address, *ONLY]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    wait_until(lambda: len(list(desk.out.glob(".cache/students/*"))) > 10 or process.poll())
    workers[0].kill()
    assert process.poll() is None and process.wait() == 0
    local, spread = (desk.folder / name / "results.json" for name in ("local", "out"))
    assert local.read_bytes() == spread.read_bytes()


def test_unfit_nodes_are_refused_by_name(desk, nodes):
    write_files(desk.folder / "class", lms.plain_files([Sample(0)]))
    grade = ("grade", "class", "--out", "out", "--scheduler", nodes.address, *ONLY)
    assert "연결된 워커가 없습니다" in run(*grade).stderr

    for name, changed in (("course", "solutions/gini/gini.py"), ("engine", "grader/core/files.py")):
        for part in ("grader", "templates", "exercises", "solutions"):
            shutil.copytree(ROOT / part, desk.folder / name / part)
        with (desk.folder / name / changed).open("a") as file:
            file.write("# changed\n")
        nodes.worker(env={"PYTHONPATH": str(desk.folder / name)})
    # It has no sandbox of its own, and cannot download the portable one.
    offline = {"GRADER_CACHE": str(desk.folder / "cache"), "PIP_NO_INDEX": "1"}
    nodes.worker(program=[*WITHOUT_ANYTHING, sys.executable], env=offline)
    nodes.client.wait_for_workers(3)
    done = run(*grade)
    shown = " ".join(done.stderr.split())
    assert done.returncode == 2 and all(address in shown for address in nodes.client.nthreads())
    assert all(
        words in shown
        for words in ("과목 버전이 다릅니다", "채점기 버전이 다릅니다", "내려받지 못했습니다")
    )
    assert not (desk.out / "results.json").exists()
