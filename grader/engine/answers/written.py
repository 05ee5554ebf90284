"""Finds a written answer: a string in a variable named after its exercise. Nothing is run."""

import re
import textwrap
from collections.abc import Iterable

from grader.core.course import Exercise
from grader.engine.answers.cells import Cell
from grader.engine.reading import nfc

# Up to the last of three or more quotes. Text that was never closed runs to its cell's end.
_STRING = r"""[rRfF]?(?:(?P<quotes>\"{3}|'{3})(?P<long>(?s:.*?))(?:(?P=quotes)(?!["'])|\Z)|(?P<short>["'].*))"""  # noqa: E501


def variable(exercise_id: str) -> str:
    return f"why_{exercise_id}"


def written_answer(cells: Iterable[Cell], exercise_id: str) -> str | None:
    """None if it has no place. Of several versions all are given, for the marker to judge."""
    name = variable(exercise_id)
    pattern = _assignment(name)
    found = [match for cell in cells if name in cell.text for match in pattern.finditer(cell.text)]
    texts = dict.fromkeys(filter(None, map(_text, found)))
    return "\n\n".join(texts) if found else None


def without_answers(text: str, exercise_ids: Iterable[str]) -> str:
    return _assignment("|".join(map(variable, exercise_ids))).sub("", text)


def _assignment(names: str) -> re.Pattern[str]:
    return re.compile(rf"^[ \t]*(?:{names})[ \t]*\+?=[ \t]*{_STRING}", re.MULTILINE)


def left_blank(cells: list[Cell], exercises: Iterable[Exercise]) -> list[str]:
    """The variables that are there and still empty."""
    asking = [exercise.id for exercise in exercises if exercise.why]
    return [variable(name) for name in asking if written_answer(cells, name) == ""]


def _text(match: re.Match[str]) -> str:
    text = match["long"] if match["quotes"] else match["short"].strip().strip("\"'")
    return nfc(textwrap.dedent(text).strip())
