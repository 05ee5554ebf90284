import contextlib
import os
import signal
import subprocess

import psutil
import pytest

from tests.support import GRADER, RIGHT, linux_only, starting_with, wait_until, write_files

pytestmark = [linux_only, pytest.mark.slow]

LOOP = starting_with("open('looping', 'w').close()\nwhile True: pass")
HOGS = {
    "flood": "import sys\n" + starting_with("[print('x' * 10**6) for _ in range(20)]"),
    "wide values": starting_with("return [[[]] * 60_000, 0]"),
    "huge value": starting_with("return np.broadcast_to(0.0, (10**6, 10**6))"),
    "growing list": starting_with("x = []\nwhile 1: x.append(bytearray(10**5))"),
    "long source": RIGHT + "x = [" + "0," * 240_000 + "]",
}


def start(tmp_path, answers, jobs):
    write_files(tmp_path / "class", {f"{name}.py": text for name, text in answers.items()})
    (tmp_path / "tmp").mkdir()
    return psutil.Popen(
        [*GRADER, "grade", "class", "--out", "out", "--only", "one_se_rule", "--jobs", str(jobs)],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(tmp_path / "tmp")},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell's background job inherits an ignored SIGINT; a terminal's command does not.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("ending", ["finished", "Ctrl-C", "killed"])
def test_no_process_or_file_is_left(tmp_path, ending, jobs):
    answer = LOOP if ending != "finished" else LOOP.replace("while True: pass", "sum(range(10**5))")
    judge = start(tmp_path, {f"s{i}": f"{answer}# {i}" for i in range(4)}, jobs)
    wait_until(lambda: any("looping" in files for _, _, files in os.walk(tmp_path / "tmp")))
    family = judge.children(recursive=True)
    assert family
    if ending == "Ctrl-C":
        os.killpg(judge.pid, signal.SIGINT)
    elif ending == "killed":
        judge.kill()
    errors = judge.communicate()[1].decode()
    wait_until(lambda: not any(map(is_alive, family)), seconds=60)
    assert not list((tmp_path / "tmp").iterdir())
    if ending != "killed":
        assert judge.wait() == (130 if ending == "Ctrl-C" else 0) and "Traceback" not in errors


def test_the_judges_memory_stays_bounded(tmp_path):
    judge, peak = start(tmp_path, HOGS, jobs=1), 0
    while judge.poll() is None:
        with contextlib.suppress(OSError, IndexError), open(f"/proc/{judge.pid}/status") as status:  # noqa: PTH123
            peak = int(status.read().split("VmHWM:")[1].split()[0])
        with contextlib.suppress(psutil.TimeoutExpired):
            judge.wait(0.02)
    assert b"Traceback" not in judge.communicate()[1]
    assert 0 < peak < 400 * 1024
