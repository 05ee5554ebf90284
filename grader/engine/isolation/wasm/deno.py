"""The portable sandbox: Pyodide in a Deno with no permission. See docs/reference/security.md."""

import contextlib
import threading
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import msgspec
import psutil
from msgspec.structs import replace

from grader.core.calls import wire
from grader.core.course import Course
from grader.core.progress import ProgressBar
from grader.engine.isolation.launcher import Launcher, LaunchError, OutOfMemory
from grader.engine.isolation.limits import Meter, ProcessMeter
from grader.engine.isolation.piped import PipedWorker
from grader.engine.isolation.setup import WASM, Confinement, Setup
from grader.engine.isolation.wasm import SLOWNESS, downloads
from grader.engine.isolation.wasm.backport import backported
from grader.engine.isolation.wasm.contents import COURSE, worker_files
from grader.engine.isolation.wasm.image import PACKAGES, deno_command, deno_environment, image
from grader.engine.isolation.wasm.warden import Warden

_MB = 1024 * 1024
_PAGE_BYTES = 64 * 1024
_START_SECONDS = 120
# Beside Python's memory: the compiler's, and the scratch folder.
_SPARE_MB = 160
_V8_FLAGS = (
    # In KB, for recursion through C, as under `functools.cache`. On Windows, Deno has 4 MB.
    "--stack-size=3500",
    # A process lives for seconds, which is too short for these optimisations to pay.
    *("--no-wasm-inlining", "--no-wasm-loop-unrolling", "--no-wasm-loop-peeling"),
    "--wasm-tiering-budget=30000000",
)
_WEIGHING_SECONDS = 0.05
# As in sandbox.js.
_PROBE_FAILED = 97
_PERMISSIONS = ("--allow-read=.",)
_PREPARATION = """
import sys
sys.argv[1:] = {arguments!r}
sys.path += sys.argv[2:]
from grader.engine.isolation.wasm.guest import prepare_to_serve
serve = prepare_to_serve()
"""


class DenoLauncher(Launcher):
    """A start costs most of a second, so one owner's answers share a process while it is sound."""

    def __init__(self, course: Course, setup: Setup, progress: ProgressBar) -> None:
        self.setup = setup
        files = worker_files(course, setup.packages)
        self._runtime = downloads.runtime(progress)
        needed = [Path(path).name for path in setup.needed]
        told = msgspec.json.encode(
            replace(setup, course=COURSE, temporary_folder="", needed=needed)
        )
        preparation = _PREPARATION.format(arguments=[told.decode(), PACKAGES])
        self._image = image(self._runtime, files, preparation, progress)
        self._warden = Warden()
        self._worker: PipedWorker | None = None
        self._owner: object = None
        self._memory_mb = 0
        self._overweight: PipedWorker | None = None

    @cached_property
    def confinement(self) -> Confinement:
        """Every process makes the probe before it greets."""
        try:
            self.start(64, None)
        except LaunchError as error:
            return Confinement(None, {WASM: str(error)})
        self._kill()
        return Confinement(WASM)

    @property
    def scratch(self) -> None:
        return None

    def start(self, memory_mb: int, owner: object) -> None:
        is_same = owner is not None and owner is self._owner and memory_mb == self._memory_mb
        if not (is_same and self._worker and self._worker.is_alive):
            self._kill()
            self._owner, self._memory_mb = owner, memory_mb
            self._spawn()

    def _spawn(self) -> None:
        most_bytes = (self._image / "snapshot.bin").stat().st_size + self._memory_mb * _MB
        pages = min(most_bytes, 2**32) // _PAGE_BYTES
        flags = "--v8-flags=" + ",".join([f"--wasm-max-mem-pages={pages}", *_V8_FLAGS])
        # The canary lies beside the references, wherever the package is installed.
        command = deno_command(self._runtime, *_PERMISSIONS, flags, "sandbox.js", __file__)
        environment = deno_environment(self._image)
        worker = self._worker = PipedWorker(command, environment, self._image, apart=True)
        self._warden.watch(worker.process.pid)
        if not worker.greets(_START_SECONDS):
            code = worker.exit_code()
            self._kill()
            raise LaunchError("probe" if code == _PROBE_FAILED else f"Deno ended with {code}")
        try:
            process = psutil.Process(worker.process.pid)
            most = process.memory_info().rss + (self._memory_mb + _SPARE_MB) * _MB
        except psutil.Error as error:
            raise LaunchError("Deno was killed as it started") from error
        threading.Thread(target=self._weigh, args=(worker, process, most), daemon=True).start()

    def _weigh(self, worker: PipedWorker, process: psutil.Process, most: int) -> None:
        """At all times, since JavaScript can go on allocating while no job is running."""
        with contextlib.suppress(psutil.Error):
            while worker.process.returncode is None:
                if process.memory_info().rss > most:
                    self._overweight = worker
                    process.kill()
                time.sleep(_WEIGHING_SECONDS)

    def submit(self, job: wire.Job, watch: Callable[[], object]) -> None:
        assert self._worker
        self._worker.send(wire.frame(backported(job)))

    def receive(self, seconds: float) -> bytes | None:
        assert self._worker
        data = self._worker.receive(seconds)
        if data == b"" and self._overweight is self._worker:
            raise OutOfMemory
        return data

    def meter(self, pid: int, memory_mb: int) -> Meter:
        assert self._worker
        return ProcessMeter(self._worker.process.pid, memory_mb + _SPARE_MB, None, SLOWNESS)

    def end(self, has_gone: bool = False) -> int:
        assert self._worker
        code = self._worker.exit_code() if has_gone else 0
        if has_gone or self._owner is None or not self._worker.greets_again():
            self._kill()
        return code

    def _kill(self) -> None:
        if self._worker:
            self._worker.kill()
            self._warden.watch(None)
        self._worker = None

    def close(self) -> None:
        self._kill()
        self._warden.close()
