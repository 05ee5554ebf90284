"""As much of IPython and tqdm as can bear on what a notebook defines. The rest does nothing."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType
from typing import Any

# Given a file's name and the notebook's names, and whether the file runs among those names.
RunFile = Callable[[str, dict[str, Any], bool], None]
_PYLAB = "import numpy, numpy as np; from numpy import *; from numpy.linalg import *"


def _nothing(*_: object, **__: object) -> None:
    pass


class Shell:
    """What `get_ipython()` returns."""

    def __init__(self, run_file: RunFile) -> None:
        self._run_file = run_file

    def run_line_magic(self, name: str, line: str) -> Any:
        caller = sys._getframe(1)
        if name in ("time", "prun"):
            try:
                code = compile(line.strip(), "<magic>", "eval")
            except SyntaxError:
                code = compile(line.strip(), "<magic>", "exec")
            return eval(code, caller.f_globals, caller.f_locals)
        if name == "run":
            words = line.split()
            file = next(word for word in words if not word.startswith("-")).strip("'\"")
            self._run_file(file, caller.f_globals, "-i" in words or file.endswith(".ipynb"))
        if name == "env":
            variable, _, value = line.strip().replace("=", " ", 1).partition(" ")
            if value:
                os.environ[variable] = value.strip()
        if name == "pylab":
            exec(_PYLAB, caller.f_globals)
        return None

    def __getattr__(self, name: str) -> Callable[..., None]:
        return _nothing


def ipython_names(shell: Shell) -> dict[str, Any]:
    """What IPython adds to the built-in names."""
    return {"get_ipython": lambda: shell, "display": _nothing}


def ipython_package(shell: Shell) -> ModuleType:
    """It stands for `IPython` and its modules alike, and shows nothing."""

    class Package(ModuleType):
        def __call__(self, *_: object, **__: object) -> None:
            pass

        def __getattr__(self, name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return self

    package = Package("IPython")
    vars(package)["get_ipython"] = lambda: shell
    return package


class _ProgressBar:
    def __init__(self, iterable: Iterable[Any] = (), *_: object, **__: object) -> None:
        self._iterable = iterable

    def __iter__(self) -> Iterator[Any]:
        return iter(self._iterable)

    def __enter__(self) -> "_ProgressBar":
        return self

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.startswith("__"):
            raise AttributeError(name)
        return _nothing

    __exit__ = write = staticmethod(_nothing)


def tqdm_package() -> ModuleType:
    """A progress bar computes nothing, so it is no package that an answer computes with."""
    package = ModuleType("tqdm")
    vars(package).update(
        tqdm=_ProgressBar,
        tqdm_notebook=_ProgressBar,
        trange=lambda *bounds, **_: _ProgressBar(range(*bounds)),
        **dict.fromkeys(("auto", "autonotebook", "notebook", "std"), package),
    )
    return package
