"""Why there is nothing to run: a syntax error, a misspelt name, an unreadable file."""

import re
import unicodedata

from grader.core.notes import worth_telling
from grader.core.verdict import Place, Verdict
from grader.engine.answers.cells import Cell
from grader.engine.answers.found import place_in
from grader.engine.answers.statements import Statement
from grader.findings import Finding

_TYPOGRAPHY = str.maketrans("“”‘’−–×÷", "\"\"''--*/")
_DEF = re.compile(r"(\s*)def\s+(\w+)")
_MAX_NAMES = 500


def syntax_finding(statement: Statement) -> tuple[Finding, Place]:
    error = statement.error or SyntaxError("invalid syntax")
    place = place_in(statement, error.lineno or 1)
    if odd := re.search(r"character.* \(?U\+([0-9A-F]+)", error.msg):
        character = chr(int(odd[1], 16))
        plain = unicodedata.normalize("NFKC", character).translate(_TYPOGRAPHY)
        values = {"character": character, "code": odd[1], "plain": plain if plain.isascii() else ""}
        return Finding("odd_character", values), place
    return Finding("raised", {"kind": "SyntaxError", "message": error.msg[:300]}), place


class Absence:
    """Explains the exercises for which a submission defines no function."""

    def __init__(self, cells: list[Cell], exercise_ids: list[str], notes: list[Finding]) -> None:
        self._has_code = bool(cells)
        self._ids = exercise_ids
        self._causes = worth_telling(notes) if cells else notes
        self._nested: dict[str, Place] = {}
        self._unclaimed: dict[str, tuple[str, Place]] = {}
        self._last_in_file: dict[str, tuple[str, Place]] = {}
        for cell in cells:
            for line, text in enumerate(cell.text.split("\n"), start=cell.first_line):
                if not (match := _DEF.match(text)):
                    continue
                indent, name = match[1], match[2][:100]
                place = Place(cell.file, line, text.strip()[:200], cell.number)
                if indent:
                    self._nested.setdefault(name, place)
                elif name not in exercise_ids and len(self._unclaimed) < _MAX_NAMES:
                    self._unclaimed[name.lower()] = self._last_in_file[cell.module] = name, place

    def verdict(self, function: str) -> Verdict:
        values: dict[str, object] = {"function": function}
        if place := self._nested.get(function):
            return Verdict("missing", finding=Finding("nested_definition", values), place=place)
        if near := self._similar(function) or self._last_in_file.get(function):
            finding = Finding("misspelt", {**values, "found": near[0]})
            return Verdict("missing", finding=finding, place=near[1])
        related = [note for note in self._causes if function in note.values["file"].lower()]
        finding = Finding("missing" if self._has_code else "no_code", values)
        return Verdict("missing", finding=finding, notes=(related or self._causes)[:3])

    def _similar(self, function: str) -> tuple[str, Place] | None:
        from difflib import get_close_matches

        for name in get_close_matches(function, self._unclaimed, cutoff=0.75):
            if get_close_matches(name, self._ids, n=1) == [function]:
                return self._unclaimed[name]
        return None
