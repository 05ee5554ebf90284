"""The values that each line took, in a form that is short enough to store and to show."""

import ast
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from msgspec import Raw, json

from grader.core.verdict import FUNCTION, Comparison, Note, TracedCode, TracedLine
from grader.engine.isolation.watcher import CUT
from grader.engine.pointing.definitions import Definition
from grader.engine.pointing.watching import Run, Site, Value
from grader.verdicts.compare import close
from grader.verdicts.display import digits_to_tell_apart, show

_TURNS_SHOWN, _ITEMS_SHOWN, _MOST_CHARACTERS = 3, 8, 140
_MOST_LINES, _LONGEST_LINE = 120, 200


def short(value: Any, digits: int = 4) -> str:
    text = show(_abridged(value), digits).replace(repr(CUT), CUT)
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}{CUT}"


def _abridged(value: Any) -> Any:
    if type(value) is list:
        items = value if len(value) <= _ITEMS_SHOWN else [*value[: _ITEMS_SHOWN - 2], CUT]
        return [_abridged(item) for item in items]
    return {key: _abridged(item) for key, item in value.items()} if type(value) is dict else value


def _shown(value: Value) -> str:
    if value.kind in ("tool", "function", "rng"):
        return "rng" if value.kind == "rng" else FUNCTION
    return f"({short(value.plain)[1:-1]})" if value.kind == "tuple" else short(value.plain)


def _role(site: Site) -> str:
    """What a site is to a reader of its line, if anything."""
    if site.name:
        return "variable"
    parent = site.definition.parents[site.node]
    if isinstance(parent, ast.Return):
        return "returned"
    return "condition" if isinstance(parent, ast.If | ast.While) else ""


def trace(definitions: list[Definition], run: Run) -> list[TracedCode]:
    notes: dict[tuple[Definition, int], list[Note]] = {}
    for site, note in _notes(run):
        notes.setdefault((site.definition, site.line), []).append(note)
    traced, room = [], _MOST_LINES
    for definition in definitions:
        lines = [
            TracedLine(
                definition.place(n).line, code[:_LONGEST_LINE], notes.get((definition, n), [])
            )
            for n, code in definition.code_lines()
        ][:room]
        if any(line.notes for line in lines):
            traced.append(TracedCode(definition.place(1), Raw(json.encode(lines))))
            room -= len(lines)
    return traced


def _notes(run: Run) -> Iterator[tuple[Site, Note]]:
    entry = next((site.node for site in run.values), None)
    for site, values in run.values.items():
        if call := _callback_note(run, site):
            yield site, call
        is_a_function = values[0].kind in ("tool", "function", "rng")
        # The counterexample has just shown the arguments.
        is_given = (site.node is entry and len(values) == 1) or site.name == "self"
        if _role(site) and not (is_a_function or is_given):
            texts = [_shown(value) for value in _first_and_last(values)]
            is_steady = len({value.data for value in values}) == 1
            yield site, Note(_role(site), site.name, texts[:1] if is_steady else texts, len(values))


def _first_and_last(items: list[Any]) -> list[Any]:
    return items if len(items) <= _TURNS_SHOWN + 1 else [*items[:_TURNS_SHOWN], items[-1]]


def _callback_note(run: Run, site: Site) -> Note | None:
    """What went into a function that the grader handed in, such as `fit`, and what came back."""
    node = site.node
    callees = run.by_node.get(node.func, []) if isinstance(node, ast.Call) else []
    if not (isinstance(node, ast.Call) and callees and callees[0].kind == "tool"):
        return None
    name = "" if isinstance(node.func, ast.Call) else site.definition.source(node.func)[:40]
    given = [*node.args, *(keyword.value for keyword in node.keywords)]
    passed = [
        run.by_node.get(getattr(a, "value", a) if type(a) is ast.Starred else a) for a in given
    ]
    calls = list(zip(run.values[site], *(values for values in passed if values)))
    texts = [
        f"({', '.join(map(_shown, arguments))}) → {_shown(result)}"
        for result, *arguments in _first_and_last(calls)
    ]
    return Note("call", name, texts, len(calls))


def first_difference(run: Run, mended: Run, definition: Definition, line: int) -> Comparison | None:
    """Between what a line computed and what it computes once it is mended."""

    def on_the_line(of: Run) -> dict[tuple[str, str], list[Value]]:
        return {
            (_role(site), site.name): values
            for site, values in of.values.items()
            if site.definition.chunk == definition.chunk and _role(site)
            if _heading(site.statement)[0] <= line <= _heading(site.statement)[1]
        }

    due = on_the_line(mended)
    for (role, name), values in on_the_line(run).items():
        right = due.get((role, name), [])
        # Mended, a line may run more or less often. Only the turns that both have are compared.
        turns = min(len(values), len(right))
        got_plain, due_plain = ([v.plain for v in own[:turns]] for own in (values, right))
        if right and (found := compare(role, name, got_plain, due_plain)):
            return found
    return None


def _heading(statement: ast.stmt) -> tuple[int, int]:
    """A statement's lines, without those of its body."""
    body = getattr(statement, "body", None)
    last = max(body[0].lineno - 1, statement.lineno) if body else statement.end_lineno
    return statement.lineno, last or statement.lineno


def compare(kind: str, name: str, got: list[Any], due: list[Any]) -> Comparison | None:
    """Turn by turn if there are as many turns; else all of them at once."""
    if len(got) != len(due):
        got, due = [got[0] if len(got) == 1 else got], [due[0] if len(due) == 1 else due]
    for turn, (one, other) in enumerate(zip_longest(got, due), start=1):
        digits = digits_to_tell_apart(one, other)
        texts = short(one, digits), short(other, digits)
        if not close(one, other) and texts[0] != texts[1]:
            return Comparison(kind, name, *texts, turn if len(got) > 1 else 0)
    return None
