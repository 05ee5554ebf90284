"""A worker that is a whole process, and that talks through its standard streams."""

import contextlib
import queue
import subprocess
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any, cast

_READ_BYTES = 1 << 16
_REUSE_SECONDS = 0.5
# An empty job, which ends `Worker.serve`, and the byte that tells standalone.py to serve again.
_NEXT_ANSWER = bytes(4) + b"+"
# The options of a process that Ctrl-C does not reach.
OUT_OF_REACH: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}


class PipedWorker:
    """Windows cannot wait on a pipe with a time limit, so threads read and write."""

    def __init__(
        self, command: Sequence[str], environment: dict[str, str], folder: Path, apart: bool = False
    ) -> None:
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            cwd=folder,
            bufsize=0,
            **(OUT_OF_REACH if apart else {}),
        )
        # Its first message, which it repeats whenever it is ready for another answer.
        self._greeting = self._unread = b""
        self._arrived: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self._leaving: queue.Queue[bytes] = queue.Queue()
        for work in (self._read, self._write):
            threading.Thread(target=work, daemon=True).start()

    def _read(self) -> None:
        with cast(IO[bytes], self.process.stdout) as pipe, contextlib.suppress(queue.ShutDown):
            while data := pipe.read(_READ_BYTES):
                self._arrived.put(data)
            self._arrived.put(b"")

    def _write(self) -> None:
        pipe = cast(IO[bytes], self.process.stdin)
        with contextlib.suppress(OSError, queue.ShutDown), pipe:
            while True:
                data = memoryview(self._leaving.get())
                while data:
                    data = data[pipe.write(data) :]

    def send(self, data: bytes) -> None:
        self._leaving.put(data)

    def receive(self, seconds: float) -> bytes | None:
        try:
            data = self._unread or self._arrived.get(timeout=seconds)
        except queue.Empty:
            return None
        self._greeting, self._unread = self._greeting or data, b""
        return data

    def greets(self, seconds: float) -> bool:
        """Whether its first message comes. That message is still to be received."""
        self._unread = self.receive(seconds) or b""
        return bool(self._unread)

    def greets_again(self) -> bool:
        """Whether it can be reused: it is not stuck, dead or changed by the last answer."""
        deadline, heard = time.monotonic() + _REUSE_SECONDS, b""
        self.send(_NEXT_ANSWER)
        while (left := deadline - time.monotonic()) > 0 and (data := self.receive(left)):
            heard = heard[-len(self._greeting) :] + data
            if self._greeting in heard:
                self._unread = self._greeting
                return True
        return False

    def exit_code(self) -> int:
        """Of a worker that has hung up. 0 if it lingers."""
        try:
            return self.process.wait(2)
        except subprocess.TimeoutExpired:
            return 0

    @property
    def is_alive(self) -> bool:
        return self.process.poll() is None

    def kill(self) -> None:
        self.process.kill()
        self._arrived.shutdown(immediate=True)
        self._leaving.shutdown(immediate=True)
        self.process.wait()
