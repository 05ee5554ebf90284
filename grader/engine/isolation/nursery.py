"""The clean parent of workers on Linux.

A fork inherits its parent's memory, so this process never holds a reference, a test, a seed or
any student's code: it only hands each child a socket that leads straight to the judge. It also
outlives a killed judge just long enough to end the worker and remove the temporary folder.
"""

import gc
import os
import shutil
import signal
import socket
import tempfile
import time
from pathlib import Path

from msgspec import msgpack

from grader.core.files import remove
from grader.engine.isolation import confinement
from grader.engine.isolation.preparing import forget_other_packages, prepare
from grader.engine.isolation.setup import Started
from grader.engine.isolation.worker import Worker


def main() -> None:
    control = socket.socket(fileno=os.dup(0))
    setup, importable = prepare()
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    folder = Path(tempfile.mkdtemp(prefix="grader-", dir=setup.temporary_folder))
    try:
        sandbox, report = confinement.choose(folder, setup)
        forget_other_packages()
        os.environ.clear()
        # Otherwise each child's collections would touch, and so copy, every page.
        gc.freeze()
        control.send(msgpack.encode(Started(report, str(folder), str(sandbox.scratch))))
        while _run_one(control, sandbox, importable):
            for leftover in sandbox.scratch.iterdir():
                remove(leftover)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


def _run_one(
    control: socket.socket, sandbox: confinement.Sandbox, importable: frozenset[str]
) -> bool:
    """Forks a worker, and ends it at the judge's next word. False once the judge has gone."""
    request, channels, _, _ = socket.recv_fds(control, 32, 1)
    if not request:
        return False
    child = os.fork()
    if child == 0:
        try:
            sandbox.enter(memory_mb=int(request), keep=channels[0])
            with os.fdopen(channels[0], "rb") as inbox, os.fdopen(channels[0], "wb") as outbox:
                Worker(inbox, outbox, importable, sandbox.is_closed).serve()
        finally:
            os._exit(1)
    os.close(channels[0])
    try:
        word = control.recv(32)
        has_ended = word == b"gone" and _ends_by_itself(child)
    finally:
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
    if word:
        control.send(b"%d" % (os.waitstatus_to_exitcode(status) if has_ended else 0))
    return bool(word)


def _ends_by_itself(child: int) -> bool:
    """So that our own kill is never taken for one from outside. The child is left to be reaped."""
    for _ in range(200):
        if os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            return True
        time.sleep(0.01)
    return False
