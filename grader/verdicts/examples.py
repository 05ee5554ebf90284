"""A statement's `>>>` examples as a public check. Values are compared, and not how they print."""

import contextlib
import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.core.calls.values import encode_value
from grader.core.calls.wire import Opaque, read_value
from grader.core.templating import say
from grader.verdicts.compare import close, leaves
from grader.verdicts.display import show


def outcomes(sources: Iterable[str], names: dict[str, Any], folder: Path) -> Iterator[Any]:
    """What each example gives, prints or raises. Data files are looked for in `folder`."""
    for source in sources:
        printed = io.StringIO()
        with contextlib.chdir(folder), contextlib.redirect_stdout(printed):
            try:
                value = _run(source, names)
            except NotImplementedError:
                raise
            except Exception as error:
                value = error
        yield printed.getvalue() if source.startswith("print(") else value


def _run(source: str, names: dict[str, Any]) -> Any:
    try:
        expression = compile(source, "<example>", "eval")
    except SyntaxError:
        return exec(source, names)
    return eval(expression, names)


def as_due(outcome: Any) -> dict[str, Any]:
    """Empty if there is nothing to compare."""
    if isinstance(outcome, Exception):
        return {"raises": type(outcome).__name__}
    value = read_value(encode_value(outcome))
    return {} if any(isinstance(leaf, Opaque) for _, leaf in leaves(value)) else {"value": value}


def check_examples(module: ModuleType, examples: list[str]) -> None:
    """Each example is JSON: its source, and what `as_due` made of the reference's outcome."""
    __tracebackhide__ = True
    pairs = list(map(json.loads, examples))
    folder = Path(str(module.__file__)).parent
    given = outcomes([source for source, _ in pairs], dict(vars(module)), folder)
    for (source, due), outcome in zip(pairs, given):
        if isinstance(outcome, Exception):
            if due.get("raises") not in [base.__name__ for base in type(outcome).__mro__]:
                raise outcome
        elif due:
            got = read_value(encode_value(outcome))
            if "raises" in due or not close(got, due["value"]):
                wanted = f"raise {due['raises']}" if "raises" in due else show(due["value"])
                values = {"source": source.strip(), "got": show(got), "due": wanted}
                raise AssertionError(say("check.example_differs", **values))
