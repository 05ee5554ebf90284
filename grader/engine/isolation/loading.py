"""Runs a program's statements in order. This is where student code starts to run."""

import __future__

import builtins
import posixpath
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from grader.core.calls.calling import CHUNK_PREFIX
from grader.core.calls.objects import with_steps
from grader.core.calls.wire import Chunk, Event, Module, Program
from grader.engine.isolation.importing import FOLDER, Importer
from grader.engine.isolation.magics import Shell, ipython_names, ipython_package, tqdm_package
from grader.engine.isolation.restrictions import CHECK, Restrictions

Function = Callable[..., Any]

# Of CPU time. A statement that takes longer is not run again for every exercise.
_SLOW_SECONDS = 0.02
# An annotation is never evaluated, and so never fails, on Colab's Python 3.13 too.
_FLAGS = __future__.annotations.compiler_flag


def compiled(chunk: int, text: str, restrictions: Restrictions | None) -> CodeType:
    file = f"{CHUNK_PREFIX}{chunk}>"
    source: Any = restrictions.rewritten(text, file) if restrictions else text
    code: CodeType = compile(source, file, "exec", _FLAGS, True)
    return code


class Loader:
    def __init__(
        self,
        program: Program,
        importable: frozenset[str],
        forbidden: tuple[str, ...],
        print_: Callable[..., None] = print,
        tell: Callable[[Event, int], None] = lambda event, chunk: None,
    ) -> None:
        self._program, self._tell = program, tell
        self._main = ModuleType("__main__")
        shell = Shell(self._run_file)
        provided = {
            "IPython": ipython_package(shell),
            "tqdm": tqdm_package(),
            "__main__": self._main,
        }
        self._importer = Importer(program, importable, self._run_module, provided)
        self.builtins = {**vars(builtins), **ipython_names(shell)}
        self.builtins |= {"__import__": self._importer, "print": print_}
        self.restrictions = Restrictions(forbidden) if forbidden else None
        if self.restrictions:
            self.builtins[CHECK] = self.restrictions.check
        self._answer: Function | None = None
        # The chunks now running: an import runs another file's inside its own.
        self._running: list[int] = []
        # By the names that a top-level statement would have set, why it did not.
        self._failures: dict[str, tuple[BaseException, Any]] = {}

    def function(self) -> Function:
        """Top-level failures surface only if the function turns out to need what they set."""
        self._run_module(self._program.modules[0], self._main)
        self._importer.is_loading = False
        name = self._program.function
        answer = None if self._answer is None else with_steps(self._answer)
        if answer is not None and not self._failures:
            return answer

        def guarded(*arguments: Any) -> Any:
            try:
                if answer is None:
                    raise NameError(f"name '{name}' is not defined", name=name)
                return answer(*arguments)
            except (NameError, AttributeError, ImportError) as error:
                raise self._root_cause(error) from None

        return guarded

    def _root_cause(self, error: BaseException) -> BaseException:
        for _ in range(len(self._failures)):
            name = getattr(error, "name_from", None) or getattr(error, "name", None)
            fallback = self._failures.get("*") if isinstance(error, NameError) else None
            cause = self._failures.get(name or "", fallback)
            if cause is None or cause[0] is error:
                break
            error = cause[0].with_traceback(cause[1])
        return error

    def _run_module(self, code: Module, module: ModuleType) -> None:
        names, name = vars(module), module.__name__
        names["__builtins__"] = self.builtins
        names["__file__"] = str(Path(posixpath.basename(code.path)).absolute())
        names[FOLDER] = posixpath.dirname(code.path)
        # dataclasses look a class's module up by name.
        before, sys.modules[name] = sys.modules.get(name), module
        try:
            for chunk in code.chunks:
                if module is self._main:
                    self._run_and_watch(chunk)
                else:
                    self._run(chunk, names)
        finally:
            sys.modules.pop(name, None)
            if before:
                sys.modules[name] = before

    def _run_and_watch(self, chunk: Chunk) -> None:
        names, function = vars(self._main), self._program.function
        before = names.get(function)
        self._run(chunk, names)
        now = names.get(function)
        if now is not before and callable(now):
            self._tell("defined", chunk.number)
            if chunk.number == self._program.defined_by:
                self._answer = now

    def _run(self, chunk: Chunk, names: dict[str, Any]) -> None:
        self._running.append(chunk.number)
        self._tell("running", chunk.number)
        began = time.thread_time()
        try:
            exec(compiled(chunk.number, chunk.text, self.restrictions), names)
        # What it has filled the memory with may stay, so the judge starts again without it.
        except MemoryError:
            raise
        except BaseException as error:
            self._tell("failed", chunk.number)
            for unset in chunk.binds:
                self._failures.setdefault(unset, (error, error.__traceback__))
        if time.thread_time() - began > _SLOW_SECONDS:
            self._tell("slow", chunk.number)
        self._running.pop()
        if self._running:
            self._tell("running", self._running[-1])

    def _run_file(self, file: str, names: dict[str, Any], among_them: bool) -> None:
        """`%run`."""
        files = self._importer.files
        folder, name = posixpath.split(posixpath.splitext(file.replace("\\", "/"))[0])
        folder = posixpath.normpath(posixpath.join(files.home, folder, "x")).removesuffix("x")
        code = files.at(files.inside(folder.rstrip("/"), name) or files.anywhere(name) or "")
        if code is None:
            raise FileNotFoundError(file)
        if among_them:
            for chunk in code.chunks:
                self._run(chunk, names)
            return
        module = ModuleType("__main__")
        self._run_module(code, module)
        names.update({key: value for key, value in vars(module).items() if key[:2] != "__"})
