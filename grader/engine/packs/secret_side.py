"""Reads an exercise's secret side, `solutions/ID/`. Never imported by a worker."""

import importlib
import inspect
import re
from contextlib import chdir
from functools import cached_property, wraps
from types import ModuleType

from grader.core.calls.objects import with_steps
from grader.core.course import Course
from grader.engine.packs.faults import AuthorError
from grader.engine.packs.parts import Function, Parts

# A docstring's line such as "if `>=`: …", which is for answers that have this piece of code.
_ADVICE = re.compile(r"\nif `(.+?)`: (.+)")


class SecretSide:
    def __init__(self, course: Course, exercise_id: str) -> None:
        course.mount()
        self.id = exercise_id
        self.folder, self.public = course.secret / exercise_id, course.public / exercise_id
        self.exercise = course.exercise(exercise_id)
        self.packages = course.packages(self.exercise)

    @property
    def reference(self) -> Function:
        if not callable(function := getattr(self._module(self.id), self.id, None)):
            raise AuthorError("no_reference", id=self.id)
        return self.as_graded(function)

    def as_graded(self, function: Function) -> Function:
        """Callable in this process as a worker would call it. `inspect.unwrap` undoes this."""
        played = with_steps(function) if inspect.isclass(function) else function
        if not self.exercise.data:
            return played

        @wraps(played)
        def beside_the_data(*arguments: object) -> object:
            with chdir(self.public):
                return played(*arguments)

        return beside_the_data

    @property
    def tests(self) -> dict[str, Function]:
        """By property name, in the order of the file."""
        names = vars(self._module(f"test_{self.id}")).items()
        return {
            name.removeprefix("test_"): test
            for name, test in names
            if name.startswith("test_") and callable(test)
        }

    @cached_property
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
            name: self.as_graded(value)
            for name, value in vars(module).items()
            if (inspect.isfunction(value) or inspect.isclass(value))
            and value.__module__ == module.__name__
            and not name.startswith("_")
        }


def label_of(mistake: str) -> str:
    """`label__variant` is another way to commit the mistake `label`."""
    return mistake.partition("__")[0]
