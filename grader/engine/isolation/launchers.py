"""The judge's end of a worker: starting one, talking to it and ending it."""

import contextlib
import queue
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Protocol, cast

from msgspec import msgpack

from grader.core.course import Course
from grader.core.files import remove
from grader.engine.isolation.packages import files_needed_by
from grader.engine.isolation.setup import Confinement, Setup, Started, command, environment
from grader.findings import UserError

_READ_BYTES = 1 << 16
_PATIENCE_SECONDS = 120
_REUSE_SECONDS = 0.5
# An empty job, which ends `Worker.serve`, and the byte that tells standalone.py to serve again.
_NEXT_ANSWER = bytes(4) + b"+"


class LaunchError(Exception):
    """A worker could not start, or was killed from outside: never the student's fault."""


class Launcher(Protocol):
    """Runs one worker at a time."""

    setup: Setup

    @property
    def confinement(self) -> Confinement: ...

    @property
    def scratch(self) -> Path: ...

    def start(self, memory_mb: int) -> None: ...

    def send(self, data: bytes) -> None: ...

    def receive(self, seconds: float) -> bytes | None:
        """What has arrived; None if nothing did in time; empty once the worker has gone."""

    def end(self, has_gone: bool = False) -> int:
        """Stops the student's code. The exit code of a worker that `has_gone` by itself, else 0."""

    def close(self) -> None: ...


class ForkingLauncher:
    """Asks a nursery (nursery.py) for a confined fork. It starts while the judge does its part."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.settimeout(_PATIENCE_SECONDS)
        with theirs:
            self._nursery = subprocess.Popen(
                command("nursery", setup),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=environment(),
                cwd="/",
                # Out of reach of Ctrl-C, so that it can always clean up after the judge.
                start_new_session=True,
            )

    @cached_property
    def _started(self) -> Started:
        return msgpack.decode(self._hear(), type=Started)

    def _hear(self) -> bytes:
        message = self._control.recv(_READ_BYTES)
        if not message:
            raise LaunchError(self._nursery.communicate()[1].decode(errors="replace")[-2000:])
        return message

    @property
    def confinement(self) -> Confinement:
        return self._started.confinement

    @property
    def scratch(self) -> Path:
        return Path(self._started.scratch)

    def start(self, memory_mb: int) -> None:
        assert self._started
        self._channel, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._control, [b"%d" % memory_mb], [theirs.fileno()])

    def send(self, data: bytes) -> None:
        self._channel.settimeout(_PATIENCE_SECONDS)
        self._channel.sendall(data)

    def receive(self, seconds: float) -> bytes | None:
        self._channel.settimeout(seconds)
        try:
            return self._channel.recv(_READ_BYTES)
        except TimeoutError:
            return None
        except ConnectionError:
            return b""

    def end(self, has_gone: bool = False) -> int:
        with self._channel:
            self._control.send(b"gone" if has_gone else b"end")
            return int(self._hear())

    def close(self) -> None:
        self._control.close()
        self._nursery.communicate()
        if self._nursery.returncode and "_started" in vars(self):
            shutil.rmtree(self._started.folder, ignore_errors=True)


class SpawningLauncher:
    """Runs an unconfined Python (standalone.py). Starting one is slow, so a sound one is reused."""

    confinement = Confinement(None, {"system": sys.platform})

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._folder = tempfile.TemporaryDirectory(prefix="grader-", ignore_cleanup_errors=True)
        self.scratch = Path(self._folder.name)
        self._spawn()

    def _spawn(self) -> None:
        self._worker = subprocess.Popen(
            command("standalone", self.setup),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment(),
            cwd=self.scratch,
            bufsize=0,
        )
        # Its first message, which it repeats whenever it is ready for another answer.
        self._greeting = self._unread = b""
        # Windows cannot wait on a pipe with a time limit, so a thread reads it.
        self._arrived: queue.Queue[bytes] = queue.Queue(maxsize=64)
        pipe = cast(IO[bytes], self._worker.stdout)
        threading.Thread(target=_forward, args=(pipe, self._arrived), daemon=True).start()

    def start(self, memory_mb: int) -> None:
        if self._worker.poll() is not None:
            self._kill()
            self._spawn()

    def send(self, data: bytes) -> None:
        pipe = cast(IO[bytes], self._worker.stdin)
        while data:
            data = data[pipe.write(data) :]

    def receive(self, seconds: float) -> bytes | None:
        try:
            data = self._unread or self._arrived.get(timeout=seconds)
        except queue.Empty:
            return None
        self._greeting, self._unread = self._greeting or data, b""
        return data

    def end(self, has_gone: bool = False) -> int:
        code = 0
        if has_gone:
            with contextlib.suppress(subprocess.TimeoutExpired):
                code = self._worker.wait(2)
        if has_gone or not self._greets_again():
            self._kill()
        with contextlib.suppress(OSError):
            for leftover in self.scratch.iterdir():
                remove(leftover)
        return code

    def _greets_again(self) -> bool:
        """Whether the worker can be reused: it is not stuck, dead or changed by the last answer."""
        deadline, heard = time.monotonic() + _REUSE_SECONDS, b""
        with contextlib.suppress(OSError):
            self.send(_NEXT_ANSWER)
            while (left := deadline - time.monotonic()) > 0 and (data := self.receive(left)):
                heard = heard[-len(self._greeting) :] + data
                if self._greeting in heard:
                    self._unread = self._greeting
                    return True
        return False

    def _kill(self) -> None:
        self._worker.kill()
        cast(IO[bytes], self._worker.stdin).close()
        self._worker.wait()

    def close(self) -> None:
        self._kill()
        self._folder.cleanup()


def _forward(pipe: IO[bytes], arrived: "queue.Queue[bytes]") -> None:
    with pipe:
        while data := pipe.read(_READ_BYTES):
            arrived.put(data)
    arrived.put(b"")


def open_launcher(
    course: Course, packages: tuple[str, ...], warm: bool, preload: tuple[str, ...] = ()
) -> Launcher:
    missing = [name for name in packages if "." in name or find_spec(name) is None]
    if missing:
        raise UserError("package_not_installed", names=missing)
    needed = [str(path) for path in files_needed_by(packages, course.root)]
    setup = Setup(str(course.root), packages, tempfile.gettempdir(), warm, preload, needed)
    return ForkingLauncher(setup) if sys.platform == "linux" else SpawningLauncher(setup)
