"""Finds the syntax error behind an answer that does not pass, and says what it is."""

import ast
import re
import unicodedata
from itertools import takewhile

from grader.core.verdict import Place
from grader.engine.answers.sources import Source
from grader.engine.answers.statements import Statement
from grader.engine.answers.surroundings import Version
from grader.findings import Finding

_TYPOGRAPHY = str.maketrans("“”‘’−–×÷", "\"\"''--*/")
_FORMULA_SIGNS = "√²³∑≤≥≠·∞"
_RETURN = re.compile(r"(?m)^[ \t]*return\b")
_CONFLICT_MARKER = re.compile(r"<{7}|={7}|>{7}")


def broken_part(version: Version) -> Statement | None:
    """A definition or constant that the version needs, and that Python could not have read."""
    source = version.source
    for definition in version.definitions:
        if definition.node and _cut_at(source, definition):
            return definition
    for name in sorted(version.names):
        binders = source.binders(name)
        is_last_broken = bool(binders) and binders[-1].node is None
        if is_last_broken and (binders[-1].is_definition or not any(s.node for s in binders)):
            return binders[-1]
    return None


def syntax_finding(source: Source, statement: Statement) -> tuple[Finding, Place]:
    """For a broken statement, or a function that a stray line cuts in two."""
    cut = _cut_at(source, statement)
    error = statement.error or SyntaxError("expected an indented block")
    if cut and error.msg.startswith("expected an indented block"):
        label = "conflict_marker" if _CONFLICT_MARKER.match(cut.text) else "cut_in_two"
        return Finding(label, {"is_code": cut.text.split("\n")[0].isascii()}), cut.place()
    place = statement.place(error.lineno or 1)
    odd = re.search(r"character.* \(?U\+([0-9A-F]+)", error.msg)
    if odd:
        character = chr(int(odd[1], 16))
        if character in _FORMULA_SIGNS:
            return Finding("formula_sign", {"character": character}), place
        plain = unicodedata.normalize("NFKC", character).translate(_TYPOGRAPHY)
        values = {"character": character, "code": odd[1], "plain": plain if plain.isascii() else ""}
        return Finding("odd_character", values), place
    return Finding("raised", {"kind": "SyntaxError", "message": error.msg[:300]}), place


def _cut_at(source: Source, definition: Statement) -> Statement | None:
    """The first-column line that ends a function early, and so leaves its `return` outside."""
    node = definition.node
    if node and (not isinstance(node, ast.FunctionDef) or isinstance(node.body[-1], ast.Return)):
        return None
    after = (source.statements[i] for i in range(definition.position + 1, len(source.statements)))
    loose = list(takewhile(lambda s: s.cell is definition.cell and not s.is_definition, after))
    has_stray_return = any(_RETURN.search(s.text) and "def" not in s.words for s in loose)
    return loose[0] if has_stray_return else None
