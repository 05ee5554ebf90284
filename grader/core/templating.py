"""The jinja2 environment, and the catalogues of sentences in templates/messages."""

import contextlib
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.core import text
from grader.core.korean import josa
from grader.core.locations import TEMPLATES, cache_folder
from grader.findings import UserError

if TYPE_CHECKING:
    from jinja2 import Environment, Template


def _points(value: float) -> str:
    return f"{round(value, 2):.10g}"


@cache
def environment() -> "Environment":
    import jinja2

    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=jinja2.select_autoescape(
            ["html.j2", "xml.j2", "svg.j2"], default_for_string=False
        ),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    with contextlib.suppress(OSError):
        made.bytecode_cache = jinja2.FileSystemBytecodeCache(str(cache_folder("templates")))
    made.filters.update(
        josa=josa,
        points=_points,
        visible=text.visible,
        pad=text.pad,
        wrap=text.wrap,
        width=text.width,
        shape=lambda sizes: str(tuple(sizes)),
    )
    made.globals.update(say=say, words=messages)
    return made


def render(template: str, /, **values: Any) -> str:
    return environment().get_template(template).render(values)


@cache
def catalogue(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def messages(name: str) -> dict[str, Any]:
    return catalogue(TEMPLATES / "messages" / f"{name}.toml")


def say(key: str, /, **values: Any) -> str:
    """The sentence `file.label` of templates/messages."""
    file, label = key.split(".", 1)
    return fill(messages(file)[label], values)


def say_error(error: UserError) -> str:
    """A label with a dot names its own catalogue; any other is in errors.toml."""
    label = error.finding.label
    return say(label if "." in label else f"errors.{label}", **error.finding.values)


def fill(sentence: str, values: dict[str, Any]) -> str:
    if "{" not in sentence:
        return sentence.strip()
    return _compiled(sentence).render(_harmless(values)).strip()


@lru_cache(maxsize=512)
def _compiled(sentence: str) -> "Template":
    return environment().from_string(sentence)


def _harmless(value: Any) -> Any:
    match value:
        case str():
            return text.visible(value)
        case list() | tuple():
            return type(value)(map(_harmless, value))
        case dict():
            return {key: _harmless(item) for key, item in value.items()}
    return value
