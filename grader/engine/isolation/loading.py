"""Runs a program's chunks, under the import rule. This is where student code starts to run."""

import __future__

import ast
import builtins
import sys
from collections.abc import Callable, Mapping, Sequence
from types import CodeType, ModuleType
from typing import Any

from grader.core.calls.calling import CHUNK_PREFIX
from grader.core.calls.wire import Program


class ForbiddenImport(ModuleNotFoundError):
    """Its message is the package's name."""


class _DropUnusedImports(ast.NodeTransformer):
    """An `import pandas` that a function never uses must not fail it."""

    def __init__(self, used: set[str]) -> None:
        self._used = used

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.stmt:
        node.names = [a for a in node.names if (a.asname or a.name).split(".")[0] in self._used]
        return node if node.names else ast.copy_location(ast.Pass(), node)

    visit_ImportFrom = visit_Import


def _compile(text: str, index: int) -> CodeType:
    filename = f"{CHUNK_PREFIX}{index}>"
    source: str | ast.Module = text
    if text.startswith(("def", "@")) and "import " in text:
        source = ast.parse(text, filename)
        used = {node.id for node in ast.walk(source) if isinstance(node, ast.Name)}
        source = _DropUnusedImports(used | {"*"}).visit(source)
    code: CodeType = compile(source, filename, "exec", __future__.annotations.compiler_flag, True)
    return code


class Loader:
    def __init__(
        self, program: Program, importable: frozenset[str], print_: Callable[..., None] = print
    ) -> None:
        self._program = program
        self._importable = importable
        self._own = {chunk.module for chunk in program.chunks}
        self._loaded: dict[str, ModuleType] = {}
        self._builtins = {**vars(builtins), "__import__": self._import, "print": print_}
        # By the names that a top-level statement would have set, why it did not.
        self._failures: dict[str, tuple[BaseException, Any]] = {}

    def function(self) -> Callable[..., Any]:
        """Top-level failures surface only if the function turns out to need what they set."""
        name = self._program.function
        namespace = vars(self._module(self._program.module))
        if name in namespace and not self._failures:
            function: Callable[..., Any] = namespace[name]
            return function

        def guarded(*arguments: Any) -> Any:
            try:
                if name not in namespace:
                    raise NameError(f"name '{name}' is not defined", name=name)
                return namespace[name](*arguments)
            except (NameError, AttributeError, ImportError) as error:
                raise self._root_cause(error) from None

        return guarded

    def _root_cause(self, error: BaseException) -> BaseException:
        for _ in self._failures:
            name = getattr(error, "name_from", None) or getattr(error, "name", None)
            fallback = self._failures.get("*") if isinstance(error, NameError) else None
            cause = self._failures.get(name or "", fallback)
            if cause is None or cause[0] is error:
                break
            error = cause[0].with_traceback(cause[1])
        return error

    def _module(self, name: str) -> ModuleType:
        if name in self._loaded:
            return self._loaded[name]
        module = self._loaded[name] = ModuleType(f"_answer_{name}")
        # dataclasses and pickle look a class's module up by name.
        sys.modules[module.__name__] = module
        vars(module).update(__builtins__=self._builtins, __file__=f"{name}.py")
        for index, chunk in enumerate(self._program.chunks):
            if chunk.module == name:
                try:
                    exec(_compile(chunk.text, index), vars(module))
                except (Exception, SystemExit) as error:
                    for unset in chunk.binds:
                        self._failures.setdefault(unset, (error, error.__traceback__))
        return module

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        parts = name.split(".")
        if not level and parts[0] in self._importable:
            return builtins.__import__(name, globals, locals, fromlist or ())
        if parts[-1].lower() in self._own:
            module = self._module(parts[-1].lower())
            for child in [] if fromlist else reversed(parts[1:]):
                module = _package({child: module})
            return module
        if fromlist and all(child.lower() in self._own for child in fromlist):
            return _package({child: self._module(child.lower()) for child in fromlist})
        raise ForbiddenImport(parts[0] or ", ".join(fromlist or ()))


def _package(children: dict[str, ModuleType]) -> ModuleType:
    package = ModuleType("package")
    vars(package).update(children)
    return package
