"""Workers on Linux: a confined fork for each try of an answer."""

import shutil
import socket
import subprocess
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from msgspec import msgpack

from grader.core.calls import wire
from grader.engine.isolation.launcher import Launcher, LaunchError
from grader.engine.isolation.setup import Confinement, Setup, Started, command, environment

_READ_BYTES = 1 << 16
_PATIENCE_SECONDS = 120


class ForkingLauncher(Launcher):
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

    def start(self, memory_mb: int, owner: object) -> None:
        assert self._started
        self._channel, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._control, [b"%d" % memory_mb], [theirs.fileno()])

    def submit(self, job: wire.Job, watch: Callable[[], object]) -> None:
        self._channel.settimeout(_PATIENCE_SECONDS)
        self._channel.sendall(wire.frame(job))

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
