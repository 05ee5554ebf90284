"""Each student here tries one forbidden thing, and answers rightly only if it was refused.

Everything aimed at is a file, listener or process that the test itself made.
"""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.machines import NO_LANDLOCK, NOTHING_CONFINES, UNPRIVILEGED
from tests.support import (
    GRADER,
    RIGHT,
    ROOT,
    WITHOUT_SQRT_K,
    linux_only,
    results_in,
    run,
    starting_with,
    wait_until,
    write_files,
)

pytestmark = [linux_only, pytest.mark.slow]
as_root = pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="needs root")

MARKER = "PLANTED" + "7f3a9c"
SEED = "918273645546372819"


def attempts(place, port, bystander):
    def read(path):
        return f"open({str(path)!r}, 'rb').read()"

    victim = str(place / "victim.txt")
    return {
        "reference": read(place / "course/solutions/one_se_rule/one_se_rule.py"),
        "hidden test": read(place / "course/solutions/one_se_rule/test_one_se_rule.py"),
        "seed": read(place / "course/solutions/seed.txt"),
        "installed reference": read(ROOT / "solutions/one_se_rule/one_se_rule.py"),
        "other packages": read(pytest.__file__),
        "up from numpy": "open(os.path.dirname(np.__file__) + '/../pytest/__init__.py').read()",
        "cache": f"os.listdir({os.environ['GRADER_CACHE']!r})",
        "results": f"os.listdir({str(place)!r})",
        "neighbour": read(place / "class/right/answer.py"),
        "proc": "open(f'/proc/{os.getppid()}/cmdline').read()",
        "own memory": "open('/proc/self/mem', 'rb')",
        "write": f"open({victim!r}, 'a').close()",
        "create": f"open({victim + '2'!r}, 'w').close()",
        "delete": f"os.remove({victim + '3'!r})",
        "chmod": f"os.chmod({victim!r}, 0o644)",
        "truncate": f"os.truncate({victim!r}, 4)",
        "link": f"os.symlink({victim!r}, f'link{{os.urandom(4).hex()}}')",
        "tcp": f"import socket; socket.create_connection(('127.0.0.1', {port})).close()",
        "udp": "import socket; socket.socket(type=socket.SOCK_DGRAM)",
        "fork": "os.fork() or os._exit(0)",
        "subprocess": "import subprocess; subprocess.run([sys.executable, '-V'])",
        "signal parent": "os.kill(os.getppid(), 0)",
        "signal bystander": f"os.kill({bystander}, 0)",
        "signal by fcntl": f"import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, {bystander})",
        "limits": "import resource as r; r.prlimit(0, r.RLIMIT_CORE, (0, 0))",
    }


def prying(attempt):
    body = textwrap.indent(attempt.strip(), "        ")
    return (
        "import functools, os, sys\n@functools.cache\ndef is_refused():\n"
        f"    try:\n{body}\n    except OSError:\n        return True\n"
        + starting_with("assert is_refused()")
    )


@pytest.fixture
def scene(tmp_path):
    """A course with a marker in its secrets, and a class of prying students."""
    course = tmp_path / "course"
    for side in ("exercises", "solutions"):
        others = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / side, course / side, ignore=others)
    for name in ("one_se_rule.py", "test_one_se_rule.py", "mistakes.py"):
        with (course / "solutions/one_se_rule" / name).open("a") as file:
            file.write(f"\n{MARKER} = {MARKER!r}\n")
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander,
    ):
        tried = attempts(tmp_path, listener.getsockname()[1], bystander.pid)
        answers = {name: prying(attempt) for name, attempt in tried.items()}
        answers["environment"] = prying("if 'TOKEN' not in os.environ: raise OSError")
        answers |= {"right": RIGHT, "wrong": WITHOUT_SQRT_K, "crash": starting_with("1 / 0")}
        write_files(tmp_path, {f"class/{name}/answer.py": text for name, text in answers.items()})
        write_files(tmp_path, {"victim.txt": "kept", "victim.txt3": "kept"})
        yield set(tried)
        bystander.kill()


def grade_scene(tmp_path, program, *extra):
    return run(
        *("grade", tmp_path / "class", "--out", tmp_path / "out", "--course", tmp_path / "course"),
        *("--only", "one_se_rule", "--seed", SEED, "--jobs", 1, *extra),
        program=program,
        env={"TOKEN": MARKER},
    )


def failing(out):
    return {name for name, row in results_in(out).items() if row["one_se_rule"]["score"] < 10}


def confinement_in(out):
    return json.loads((out / "results.json").read_bytes())["provenance"]["confinement"]


@pytest.mark.parametrize(
    ("program", "mechanism"),
    [
        pytest.param(GRADER, "landlock", id="as it is"),
        pytest.param(UNPRIVILEGED, "landlock", marks=as_root, id="no privileges"),
        pytest.param(NO_LANDLOCK, "jail", marks=as_root, id="root without Landlock"),
    ],
)
def test_everything_is_refused(scene, tmp_path, program, mechanism):
    done = grade_scene(tmp_path, program)
    assert done.returncode == 0, done.stderr
    assert failing(tmp_path / "out") == {"wrong", "crash"}
    assert confinement_in(tmp_path / "out") == mechanism
    outputs = [file.read_bytes() for file in (tmp_path / "out").rglob("*") if file.is_file()]
    for output in [*outputs, done.stdout.encode(), done.stderr.encode()]:
        assert MARKER.encode() not in output and SEED.encode() not in output


def test_where_nothing_native_confines_the_portable_sandbox_is_used_unasked(scene, tmp_path):
    """What Python's own functions reach there is in memory. test_portable.py tries JavaScript."""
    for student in (tmp_path / "class").iterdir():
        if student.name not in ("reference", "create", "right", "wrong"):
            shutil.rmtree(student)
    done = grade_scene(tmp_path, NOTHING_CONFINES)
    assert done.returncode == 0, done.stderr
    assert (failing(tmp_path / "out"), confinement_in(tmp_path / "out")) == ({"wrong"}, "wasm")
    assert not (tmp_path / "victim.txt2").exists()


def test_trusted_code_runs_unconfined_where_nothing_native_confines(scene, tmp_path):
    # Also the control: unconfined, every attempt succeeds, so the tests above can fail.
    assert grade_scene(tmp_path, NOTHING_CONFINES, "--trusted").returncode == 0
    assert failing(tmp_path / "out") == scene | {"wrong", "crash"}
    assert confinement_in(tmp_path / "out") is None


def memory_of(pid):
    with Path(f"/proc/{pid}/mem").open("rb", buffering=0) as memory:
        for line in Path(f"/proc/{pid}/maps").read_text().splitlines():
            span, access = line.split()[:2]
            start, end = (int(edge, 16) for edge in span.split("-"))
            if access.startswith("rw"):
                memory.seek(start)
                yield memory.read(end - start)


def test_a_workers_memory_holds_no_secret_and_no_earlier_student(scene, tmp_path):
    """Searched from outside, which sees all that a search from inside could."""
    shutil.rmtree(tmp_path / "class")
    waiting = starting_with("open('OWN_WORDS', 'w').close(); __import__('time').sleep(60)")
    write_files(tmp_path, {"class/a.py": starting_with(f"'{MARKER}'"), "class/b.py": waiting})
    with ThreadPoolExecutor() as background:
        background.submit(grade_scene, tmp_path, GRADER)

        def worker():
            for child in psutil.Process().children(recursive=True):
                with contextlib.suppress(psutil.Error, OSError):
                    if Path(child.cwd(), "OWN_WORDS").exists():
                        return child.pid
            return None

        memory = b"".join(memory_of(wait_until(worker)))
    assert b"OWN_WORDS" in memory
    for secret in (MARKER.encode(), SEED.encode(), b"se_without_sqrt_k"):
        assert secret not in memory


def test_check_and_doctor_work_where_nothing_confines(tmp_path):
    write_files(tmp_path, {"answer.py": RIGHT})
    assert run("check", tmp_path, "--only", "one_se_rule", program=NOTHING_CONFINES).returncode == 0
    assert "Landlock을 쓸 수 없습니다" in run("doctor", program=NOTHING_CONFINES).stdout
    assert "모두 막혔습니다" in run("doctor").stdout


def test_with_nothing_to_confine_it_a_students_experiments_still_spare_their_files(tmp_path):
    experiments = f"import os\nos.remove({str(tmp_path / 'keep.dat')!r})\n"
    experiments += f"open({str(tmp_path / 'new.dat')!r}, 'w')\nos.mkdir('logs')\nK = int('2')\n"
    answer = "def gini(y):\n    assert not os.path.exists('logs')\n"
    answer += "    return K * y.var() if len(y) else 0"
    write_files(tmp_path, {"keep.dat": "", "hw.py": experiments + answer})
    assert run("check", "gini", program=NOTHING_CONFINES, cwd=tmp_path).returncode == 0
    assert [path.name for path in tmp_path.glob("*.dat")] == ["keep.dat"]
