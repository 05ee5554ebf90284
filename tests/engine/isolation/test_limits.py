"""A bad answer costs its own exercise and nothing else."""

import pytest

from grader.core.calls.wire import MAX_MESSAGE_BYTES
from grader.engine.isolation import remote
from tests.support import NEIGHBOUR, RIGHT, linux_only, starting_with

pytestmark = linux_only

WORKER = """
frame = sys._getframe()
while not hasattr(frame.f_locals.get("self"), "_outbox"):
    frame = frame.f_back
send, wire = frame.f_locals["self"]._send, sys.modules["grader.core.calls.wire"]
out = frame.f_locals["self"]._outbox
"""

CASES = {
    "loop": ("n = 1\nwhile n:\n    n += 1", "timeout", "6번째 줄\n    while n:"),
    "sleep": ("time.sleep(600)", "timeout", "5번째 줄\n    time.sleep(600)"),
    "loop that swallows errors": (
        "while 1:\n    try:\n        while 1: pass\n    except BaseException: pass",
        "timeout",
        "5번째 줄",
    ),
    "loop in C": ("sum(range(10**15))", "timeout", "제한 시간"),
    "growing list": ("x = []\nwhile 1: x.append(bytearray(10**5))", "memory", "메모리"),
    "huge array": ("np.ones((10**6, 10**6))", "memory", "np.ones"),
    "huge value": ("return np.broadcast_to(0.0, (10**6, 10**6))", "error", "너무 크거나"),
    "long list": ("return [0.5] * 20_000", "error", "너무 크거나"),
    "endless generator": ("return iter(float, 1)", "error", "너무 크거나"),
    "deep value": ("x = []\nfor _ in range(500): x = [x]\nreturn x", "error", "중첩"),
    "cyclic value": ("x = []\nx.append(x)\nreturn x", "error", "중첩"),
    "recursion": ("return one_se_rule(lams, fold_errors)", "error", "재귀"),
    "os._exit": ("os._exit(7)", "error", "종료 코드 7"),
    "sys.exit": ("sys.exit()", "error", "return으로"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "error", "비정상 종료"),
    "input": ("input()", "error", "input()으로"),
    "interrupt": ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
    "huge message": ("raise ValueError('가' * 10**5)", "error", "ValueError"),
    "threads": (
        "import threading\nthreading.stack_size(65536)\n"
        "while 1: threading.Thread(target=time.sleep, args=(600,)).start()",
        "error",
        "스레드",
    ),
    "one big file": ("open('a', 'wb').write(bytes(10**7))", "error", "OSError"),
    "many files": (
        "for i in range(10**6):\n    open(str(i), 'wb').write(bytes(10**4))",
        "error",
        "파일을 너무 많이",
    ),
    "oversized frame": (
        f"{WORKER}out.write(({MAX_MESSAGE_BYTES} + 1).to_bytes(4)); out.flush()",
        "error",
        "통신",
    ),
    "flood of beats": (f"{WORKER}while 1: send(wire.Beat(10**15, ()))", "error", "통신"),
    "poisons numpy": (
        "np.mean = np.concatenate = None; np.seterr(all='raise'); 1/0",
        "error",
        "0으로",
    ),
}


# There the stack is smaller, addresses have 32 bits and 0 can be read, a thread's work is done
# at once, and files take only memory.
IN_WASM = {
    "poisons numpy": ("np.mean = np.concatenate = None; 1/0", "error", "0으로"),
    "cyclic value": (CASES["cyclic value"][0], "grader_error", "stack overflow"),
    "huge value": ("return np.broadcast_to(0.0, (10**4, 10**4))", "error", "너무 크거나"),
    "segfault": ("os.abort()", "error", "비정상 종료"),
    "threads": (CASES["threads"][0].replace("stack_size(65536)", "main_thread()"), "timeout", ""),
    "one big file": ("f = open('a', 'wb')\nwhile 1: f.write(bytes(10**7))", "memory", "메모리"),
    "many files": (CASES["many files"][0].replace("**4", "**6"), "memory", "메모리"),
}


@pytest.mark.parametrize("name", CASES)
@pytest.mark.slow
@pytest.mark.both_sandboxes
def test_costs_only_itself(grade, sandbox, name, monkeypatch):
    lines, status, words = (CASES | IN_WASM if sandbox == "wasm" else CASES)[name]
    if status == "timeout":
        # Only so that the test waits less.
        monkeypatch.setattr("grader.engine.isolation.wasm.deno.SLOWNESS", 0.5)
    source = "import os, sys, time\n" + starting_with(lines)
    result = grade(source)
    assert (result.status, result.score) == (status, 0), result.feedback
    assert words in result.feedback and len(result.feedback) < 2000
    monkeypatch.undo()
    assert grade(source + NEIGHBOUR, "cv_error").status == "passed"


def test_a_fault_of_ours_is_loud_and_not_the_students(grade, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(remote.wire, "frame", lambda _: 1 / 0)
        result = grade(RIGHT)
    assert result.status == "grader_error" and "답안의 잘못이 아니" in result.feedback
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert grade(RIGHT).status == "passed"


def test_a_dead_nursery_is_replaced(grade, grader):
    assert grade(RIGHT).status == "passed"
    grader.launcher._nursery.kill()
    grader.launcher._nursery.wait()
    assert grade(RIGHT).status == "passed"
