"""How the judge starts a clean Python, and what that Python is told. No secret is in either."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

import msgspec
from msgspec import Struct

from grader.core.locations import PACKAGE

_ENGINE_NEEDS = ("numpy", "msgspec", "py_landlock", "pyseccomp")
# Importing makes no garbage worth collecting; `prepare` turns the collector on again.
_BOOT = (
    "import gc, sys; gc.disable(); sys.path += sys.argv[2:];"
    "from grader.engine.isolation.{} import main; main()"
)
# What an interpreter may need in order to start. It is cleared before student code runs.
_PASSED_ON = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "PYTHONHOME", "SYSTEMROOT")
# The name of the portable sandbox, as a mechanism and as the value of `--sandbox`.
WASM = "wasm"


class Setup(Struct):
    course: str
    packages: tuple[str, ...]
    temporary_folder: str
    # Whether many jobs follow, so that importing more up front pays.
    warm: bool
    # Public modules that a job's driver needs, imported while their files can still be read.
    preload: tuple[str, ...] = ()
    # The files and folders of the packages beyond numpy, and of their own dependencies.
    needed: list[str] = []


class Confinement(Struct):
    """The mechanism that passed the probe (None if none did), and why the others did not."""

    mechanism: str | None = None
    refusals: dict[str, str] = {}


class Started(Struct):
    confinement: Confinement
    folder: str
    scratch: str


def command(entry: str, setup: Setup) -> list[str]:
    """With no `site` and no working folder on the path, so that stray files have no effect."""
    specs = [find_spec(name) for name in (*_ENGINE_NEEDS, *setup.packages)]
    origins = [Path(spec.origin) for spec in specs if spec and spec.origin]
    modules = [path.parent if path.stem == "__init__" else path for path in origins]
    homes = [module.parent for module in (*modules, *map(Path, setup.needed), PACKAGE)]
    boot, told = _BOOT.format(entry), msgspec.json.encode(setup).decode()
    return [sys.executable, "-S", "-P", "-c", boot, told, *map(str, dict.fromkeys(homes))]


def environment() -> dict[str, str]:
    # Windows finds numpy's DLLs through PATH.
    names = (*_PASSED_ON, "PATH") if sys.platform == "win32" else _PASSED_ON
    return {
        **{name: os.environ[name] for name in names if name in os.environ},
        **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        # Otherwise MKL starts an OpenMP runtime, which aborts once it is confined.
        "MKL_THREADING_LAYER": "SEQUENTIAL",
        # A worker can start no process, so `n_jobs` must not try to.
        "JOBLIB_MULTIPROCESSING": "0",
        "MALLOC_ARENA_MAX": "1",
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }
