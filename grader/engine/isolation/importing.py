"""`import` as a student's code has it: their own files, the allowed packages and nothing else."""

import builtins
import importlib
import posixpath
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import FrozenImporter
from types import ModuleType
from typing import Any

from grader.core.calls.wire import Module, Program
from grader.engine.isolation.forbidden import Forbidden, ForbiddenImport
from grader.engine.isolation.own_files import OwnFiles

# Among a module's names: the folder in which its relative imports look.
FOLDER = "__folder__"


class Importer:
    def __init__(
        self,
        program: Program,
        importable: frozenset[str],
        run: Callable[[Module, ModuleType], None],
        provided: dict[str, ModuleType],
    ) -> None:
        self.files = OwnFiles(program.modules)
        self.is_loading = True
        self._importable, self._run = importable, run
        self._packages_absent = program.packages_absent
        self._provided = {**provided, "importlib": self._importlib()}
        self._loaded: dict[str, ModuleType] = {}

    def __call__(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        parts = name.split(".") if name else []
        if level:
            folder = (globals or {})[FOLDER]
            for _ in range(level - 1):
                folder = posixpath.dirname(folder)
            return self._below(folder, parts, fromlist or ())
        top = parts[0]
        if top in self._importable:
            return self._library(name, fromlist or ())
        if top in self._provided:
            return self._provided[top]
        place = self.files.anywhere(top)
        # The outermost folder is the submission itself, whose name is not kept.
        if place is None and parts[1:] and self.files.inside("", parts[1]):
            place = ""
        if place is not None:
            innermost = self._below(place, parts[1:], fromlist or ())
            return innermost if fromlist else self._module(place)
        if self._packages_absent:
            raise ForbiddenImport(top)
        return Forbidden(top, lambda: self.is_loading)

    def _library(self, name: str, fromlist: Sequence[str]) -> ModuleType:
        """A student's `statistics.py` adds to Python's, so that a stray one changes nothing."""
        real = builtins.__import__(name, fromlist=fromlist)
        if name == "importlib":
            return self._provided[name]
        place = self.files.beside_the_answer(name)
        is_built_in = name in sys.builtin_module_names or FrozenImporter.find_spec(name)
        if place is None or is_built_in or name not in sys.stdlib_module_names:
            return real
        return self._module(place, real)

    def _below(self, place: str, parts: list[str], fromlist: Sequence[str]) -> ModuleType:
        module = self._module(place)
        for part in parts:
            inner = self.files.inside(place, part)
            if inner is None:
                raise ModuleNotFoundError(f"No module named {part!r}", name=part)
            vars(module).setdefault(part, self._module(inner))
            place, module = inner, self._module(inner)
        for child in fromlist:
            inner = None if child in vars(module) else self.files.inside(place, child)
            if inner is not None:
                vars(module)[child] = self._module(inner)
        return module

    def _module(self, place: str, real: ModuleType | None = None) -> ModuleType:
        if place not in self._loaded:
            module = self._loaded[place] = ModuleType(posixpath.basename(place))
            if real:
                vars(module).update({k: v for k, v in vars(real).items() if k != "__all__"})
            code = self.files.at(place)
            if code:
                self._run(code, module)
        return self._loaded[place]

    def _importlib(self) -> ModuleType:
        """With the two functions that would go round this class."""
        module = ModuleType("importlib")
        vars(module).update(
            __getattr__=lambda name: getattr(importlib, name),
            import_module=lambda name: self(name, fromlist=["__name__"]),
            reload=lambda loaded: loaded,
        )
        return module
