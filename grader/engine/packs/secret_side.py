"""Reads an exercise's secret side, `solutions/ID/`. Never imported by a worker."""

import importlib
import inspect
import re
from functools import cached_property
from types import ModuleType

from grader.core.course import Course
from grader.engine.packs.parts import Function, Parts

# A docstring's line such as "if `>=`: …", which is for answers that have this piece of code.
_ADVICE = re.compile(r"\nif `(.+?)`: (.+)")


class SecretSide:
    def __init__(self, course: Course, exercise_id: str) -> None:
        course.mount()
        self.id = exercise_id
        self.folder = course.secret / exercise_id

    @property
    def reference(self) -> Function:
        function: Function = getattr(self._module(self.id), self.id)
        return function

    @property
    def tests(self) -> dict[str, Function]:
        """By property name, in the order of the file."""
        functions = vars(self._module(f"test_{self.id}")).items()
        return {
            name.removeprefix("test_"): test for name, test in functions if name.startswith("test_")
        }

    @property
    def mistakes(self) -> dict[str, Function]:
        return self._public_functions("mistakes")

    @property
    def styles(self) -> dict[str, Function]:
        return self._public_functions("styles")

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.folder / "mistakes.py")

    def band(self, name: str) -> list[str]:
        """The labels that `mistakes.py` lists as `EDGES` or as `CONCEPT`."""
        return list(getattr(self._module("mistakes"), name, ())) if self.mistakes else []

    def explanation(self, mistake: str) -> str:
        return _ADVICE.sub("", self._docstring(mistake)).strip()

    def advice(self, mistake: str) -> dict[str, str]:
        return dict(_ADVICE.findall(self._docstring(mistake)))

    def _docstring(self, mistake: str) -> str:
        function = self.mistakes.get(label_of(mistake))
        return inspect.cleandoc(function.__doc__ or "") if function else ""

    def _module(self, name: str) -> ModuleType:
        return importlib.import_module(f"solutions.{self.id}.{name}")

    def _public_functions(self, file: str) -> dict[str, Function]:
        if not (self.folder / f"{file}.py").is_file():
            return {}
        module = self._module(file)
        return {
            name: value
            for name, value in vars(module).items()
            if inspect.isfunction(value)
            and value.__module__ == module.__name__
            and not name.startswith("_")
        }


def label_of(mistake: str) -> str:
    """`label__variant` is another way to commit the mistake `label`."""
    return mistake.partition("__")[0]
