"""Known mistakes as parts of one function, `_answer`: their steps, and two of them at once."""

import contextlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from grader.core.calls.values import TooLarge, encode_value
from grader.core.pack import StepValues

Function = Callable[..., Any]

SHARED = "_answer"
_STEP = re.compile(r"(?m)^( +(\w+) = .*?) +# step: (.+)$")


class Clash(Exception):
    """Two mistakes set the same keyword, so no answer makes both."""


class Parts:
    """A private copy of a `mistakes.py`, in which the lines marked `# step:` report their value."""

    def __init__(self, path: Path) -> None:
        source = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
        reporting = _STEP.sub(lambda line: f"{line[1]}; _step({line[3]!r}, {line[2]})", source)
        self._names: dict[str, Any] = {"_step": self._note, "__name__": __name__}
        exec(compile(reporting, path, "exec"), self._names)
        self.shared: Function | None = self._names.get(SHARED)
        self.step_marks = source.count("# step:")
        self.step_names = [line[3] for line in _STEP.finditer(source)]
        self._steps: StepValues | None = None

    def _note(self, name: str, value: object) -> None:
        if self._steps is not None:
            with contextlib.suppress(TooLarge):
                self._steps.setdefault(name, []).append(encode_value(value))

    def steps(self, name: str, run: Callable[[Function], object]) -> StepValues:
        """The steps that the function `name` takes while `run` calls it."""
        steps = self._steps = {}
        try:
            run(self._names[name])
        finally:
            self._steps = None
        return steps

    def is_a_part(self, name: str, run: Callable[[Function], object]) -> bool:
        """Whether this mistake goes through `_answer`."""
        calls = []

        def noting(*arguments: Any, **parts: Any) -> Any:
            calls.append(parts)
            assert self.shared
            return self.shared(*arguments, **parts)

        run(lambda *arguments: self._through(noting, name, arguments))
        return bool(calls)

    def both(self, outer: str, inner: str) -> Function:
        """`outer`, with `inner` in the place of the right answer that it starts from."""

        def with_inner(*arguments: Any, **outer_parts: Any) -> Any:
            def with_both(*changed: Any, **inner_parts: Any) -> Any:
                if outer_parts.keys() & inner_parts.keys():
                    raise Clash
                assert self.shared
                return self.shared(*changed, **outer_parts, **inner_parts)

            return self._through(with_both, inner, arguments)

        return lambda *arguments: self._through(with_inner, outer, arguments)

    def _through(self, stand_in: Function, name: str, arguments: tuple[Any, ...]) -> Any:
        before, self._names[SHARED] = self._names[SHARED], stand_in
        try:
            return self._names[name](*arguments)
        finally:
            self._names[SHARED] = before
