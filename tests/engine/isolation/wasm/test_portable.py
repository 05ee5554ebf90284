"""The portable sandbox against code that goes through JavaScript. It passes on every system.

Everything aimed at is a file, listener or process that the test itself made.
"""

import json
import re
import socket
import subprocess
import sys
import textwrap
from contextlib import closing

import psutil
import pytest

from grader.engine.grading import Grader
from grader.engine.isolation.wasm import deno
from grader.engine.packs.store import PackStore
from grader.findings import UserError
from tests.support import (
    GRADER,
    NEIGHBOUR,
    RIGHT,
    grade_files,
    starting_with,
    wait_until,
    write_files,
)

pytestmark = pytest.mark.slow

JS = "import sys\njs = sys.modules['pyodide.code'].run_js\n"
# Python never lets the event loop turn, so what is asynchronous is tried in a Worker.
IN_A_WORKER = """
const done = new Int32Array(new SharedArrayBuffer(4));
const source = `onmessage = async ({ data }) => {
  const attempts = [ATTEMPTS];
  let succeeded = 0;
  for (const [bit, attempt] of attempts.entries()) try { await attempt(); succeeded |= 2 << bit } catch {}
  Atomics.store(data, 0, succeeded | 1);
  Atomics.notify(data, 0);
}`;
new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" }).postMessage(done);
Atomics.wait(done, 0, 0);
done[0];
"""  # noqa: E501


def through_javascript(code):
    return JS + starting_with(f"js({textwrap.dedent(code)!r})")


def told_by(grader, expression, owner=None):
    source = JS + f"found = {expression}\n" + starting_with("raise ValueError(f'<{found}>')")
    feedback = grade_files(grader, source, "one_se_rule", owner).feedback
    return re.search("ValueError: <(.*?)>", feedback)[1]


def attempts(folder, port, bystander):
    secret, new = (json.dumps((folder / name).as_posix()) for name in ("secret.json", "new"))
    url = json.dumps((folder / "secret.json").as_uri())
    return {
        "read": f"Deno.readFileSync({secret})",
        "node's read": f"process.getBuiltinModule('fs').readFileSync({secret})",
        "import": f"import({url}, {{ with: {{ type: 'json' }} }})",
        "fetch a file": f"fetch({url})",
        "list": f"Deno.readDirSync({json.dumps(folder.as_posix())}).next()",
        "write": f"Deno.writeTextFileSync({new}, '')",
        "truncate": f"Deno.truncateSync({secret}, 1)",
        "web storage": "caches.open('kept')",
        "connect": f"Deno.connect({{ hostname: '127.0.0.1', port: {port} }})",
        "listen": "Deno.listen({ hostname: '127.0.0.1', port: 0 }).close()",
        "process": "new Deno.Command(Deno.execPath(), { args: ['-V'] }).outputSync()",
        "signal": f"process.kill({bystander}, 0)",
        "environment": "Deno.env.toObject()",
    }


def what_succeeds(grader, folder):
    write_files(folder, {"secret.json": "1"})
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander,
    ):
        tried = attempts(folder, listener.getsockname()[1], bystander.pid)
        script = IN_A_WORKER.replace("ATTEMPTS", ", ".join(f"() => {a}" for a in tried.values()))
        bits = int(told_by(grader, f"js({script!r})"))
        bystander.kill()
    return {name for bit, name in enumerate(tried) if bits & 2 << bit}, set(tried)


def test_javascript_reaches_nothing(portable, tmp_path):
    assert what_succeeds(portable, tmp_path)[0] == set()
    assert [path.name for path in tmp_path.iterdir()] == ["secret.json"]


def test_with_permissions_the_probe_fails_and_every_attempt_succeeds(course, tmp_path, monkeypatch):
    monkeypatch.setattr(deno, "_PERMISSIONS", ("--allow-read=.", "--allow-write"))
    with closing(Grader(PackStore(course), warm=True, portable=True)) as grader:
        with pytest.raises(UserError, match="cannot_confine"):
            grader.require_confinement()
        assert grader.launcher.confinement.refusals == {"wasm": "probe"}

    # The control of the test above: the same image, with its probe taken out.
    with closing(Grader(PackStore(course), warm=True, portable=True)) as grader:
        image = tmp_path / "image"
        grader.launcher._image.copy(image)
        script = (image / "sandbox.js").read_text()
        (image / "sandbox.js").write_text(re.sub(r".*(revokeSync|\.every\().*", "", script))
        grader.launcher._image = image
        monkeypatch.setattr(deno, "_PERMISSIONS", ("--allow-all",))
        settings = deno.deno_environment(image) | {"DENO_DIR": str(tmp_path / "deno")}
        monkeypatch.setattr(deno, "deno_environment", lambda _: settings)
        succeeded, tried = what_succeeds(grader, tmp_path / "scene")
    assert succeeded == tried


def test_only_one_owners_answers_share_a_process(portable):
    first, second = object(), object()
    pids = [told_by(portable, "js('Deno.pid')", owner) for owner in (first, first, second, None)]
    assert pids[0] == pids[1] and len(set(pids)) == 3
    assert not any(psutil.pid_exists(int(pid)) for pid in pids[:3])


def test_the_reference_never_shares_a_process_with_a_student(portable, course):
    portable._proven.clear()
    portable.require_reference_to_pass(course.exercise("gini"))
    of_the_reference = portable.launcher._worker.process.pid
    assert int(told_by(portable, "js('Deno.pid')")) != of_the_reference


HOGS = {
    "loop": ("for (;;);", "timeout"),
    "wait": ("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)", "timeout"),
    "memory": ("for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1))", "memory"),
    "exit": ("Deno.exit(0)", "error"),
    "forged message": ("for (;;) console.log('passed')", "error"),
}


@pytest.mark.parametrize("name", HOGS)
def test_javascript_costs_only_itself(portable, name, monkeypatch):
    code, status = HOGS[name]
    owner, source = object(), through_javascript(code) + NEIGHBOUR
    with monkeypatch.context() as patch:
        # Only so that the test waits less.
        patch.setattr(deno, "SLOWNESS", 0.5 if status == "timeout" else deno.SLOWNESS)
        result = grade_files(portable, source, "one_se_rule", owner)
    assert (result.status, result.score) == (status, 0), result.feedback
    assert grade_files(portable, source, "cv_error", owner).status == "passed"


def test_memory_is_watched_while_no_job_runs(portable):
    hog = "setTimeout(() => { for (const a = []; ; ) a.push(new Uint8Array(1e7).fill(1)) }, 1000)"
    start = f"new Worker('data:text/javascript,' + {hog!r}, {{ type: 'module' }}); Deno.pid"
    pid = int(told_by(portable, f"js({start!r})", object()))
    wait_until(lambda: not _is_running(pid))


def _is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_loop_does_not_outlive_a_killed_judge(portable, tmp_path):
    write_files(tmp_path, {"class/a.py": through_javascript("for (;;);")})
    options = "--out", "out", "--only", "one_se_rule", "--sandbox", "wasm"
    with psutil.Popen([*GRADER, "grade", "class", *options], cwd=tmp_path) as judge:

        def is_looping():
            try:
                family = judge.children(recursive=True)
                own = [child for child in family if child.name().startswith("deno")]
                return any(child.cpu_times().user > 3 for child in own) and family
            except psutil.Error:
                return None

        family = wait_until(is_looping)
        judge.kill()
    wait_until(lambda: not any(_is_running(child.pid) for child in family))


DEEP = "import functools, sys; sys.setrecursionlimit(10**6)\n"
DEEP += "(f := functools.cache(lambda n: n and f(n - 1)))(4000)"
PASS_ONLY_NATIVELY = (
    *("frozendict()", "from math import fmax", "np.arange(2) + 2**40", "len(range(10**12))"),
    "assert np.ones(1, 'int64').dtype == int",
    "try:\n    with np.errstate(all='raise'): return 1 / np.zeros(1)\nexcept ArithmeticError: 0",
    DEEP,
)


@pytest.mark.parametrize("line", PASS_ONLY_NATIVELY)
def test_what_only_the_sandbox_lacks_is_no_zero(grade, portable, course, line):
    assert grade(starting_with(line)).status == "passed"
    result = grade_files(portable, starting_with(line), "one_se_rule", course)
    assert result.status == "grader_error" and "0점으로 확정된 것이 아닙니다" in result.feedback


def test_a_setting_beside_the_function_counts_too(portable, course):
    body = "try:\n    return 1 / np.zeros(1)\nexcept FloatingPointError: pass"
    source = starting_with(body) + "np.seterr(divide='raise')\n"
    result = grade_files(portable, source, "one_se_rule", course)
    assert result.status == "grader_error" and "np.seterr(divide='raise')" in result.feedback


@pytest.mark.parametrize("line", ["frozen_dict()", "from math import fmaxx", "np.nothing"])
def test_a_name_that_is_nowhere_is_the_students_error(portable, course, line):
    assert grade_files(portable, starting_with(line), "one_se_rule", course).status == "error"


def test_a_killed_sandbox_is_replaced(portable, course):
    assert grade_files(portable, RIGHT, "one_se_rule", course).status == "passed"
    portable.launcher._worker.process.kill()
    portable.launcher._worker.process.wait()
    assert grade_files(portable, RIGHT, "one_se_rule", course).status == "passed"
