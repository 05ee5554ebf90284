"""Kills a worker whose judge has gone, even by `kill -9`, on every system."""

import contextlib
import subprocess
import sys
from typing import IO, cast

from grader.engine.isolation.piped import OUT_OF_REACH

# Its input ends when the judge does. The last line names the worker, or is empty.
_PROGRAM = """
import os, sys
pid = ""
for line in sys.stdin:
    pid = line.strip()
if pid:
    os.kill(int(pid), 9)
"""


class Warden:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            **OUT_OF_REACH,
        )

    def watch(self, pid: int | None) -> None:
        with contextlib.suppress(OSError):
            cast(IO[bytes], self._process.stdin).write(f"{pid or ''}\n".encode())

    def close(self) -> None:
        cast(IO[bytes], self._process.stdin).close()
        self._process.wait()
