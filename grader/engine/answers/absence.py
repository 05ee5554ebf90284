"""Explains the exercises for which a submission defines no function."""

import re
from functools import cached_property

from grader.core.notes import worth_telling
from grader.core.verdict import Place, Verdict
from grader.engine.answers.sources import Source, module_name
from grader.engine.answers.statements import Statement
from grader.findings import Finding

_MAX_NAMES = 500
_LISTED = 8


class Absence:
    def __init__(
        self, sources: list[Source], exercise_ids: list[str], notes: list[Finding]
    ) -> None:
        self._sources, self._ids = sources, exercise_ids
        self._causes = worth_telling(notes) if sources else notes

    def unfilled(self, function: str, source: Source, stub: Statement) -> Verdict:
        verdict = Verdict("unfilled", finding=Finding("unfilled"), place=stub.last_place)
        is_own_file = module_name(source.path) == function.lower()
        if is_own_file or stub.cell.number:
            # What was there from the start, above the stub, is the course's own.
            below = [s for s in source.statements[stub.position :] if s.cell is stub.cell]
            names = [name for name, s in self._spare_in(source).items() if s in below]
            if names:
                values = {"function": function, "found": names[:_LISTED]}
                verdict.notes.append(Finding("other_names", values))
        return verdict

    def missing(self, function: str) -> Verdict:
        values: dict[str, object] = {"function": function}
        nested = self._nested(function)
        if nested:
            return Verdict("missing", finding=Finding("nested_definition", values), place=nested)
        near = self._similar(function) or self._last_in_own_file(function)
        if near:
            finding = Finding("misspelt", {**values, "found": near})
            return Verdict("missing", finding=finding, place=self._spare[near].place())
        related = [note for note in self._causes if function in note.values["file"].lower()]
        notes = (related or self._causes)[:3]
        if self._spare:
            notes.insert(0, Finding("other_names", {**values, "found": [*self._spare][:_LISTED]}))
        finding = Finding("missing" if self._sources else "no_code", values)
        return Verdict("missing", finding=finding, notes=notes)

    def _nested(self, function: str) -> Place | None:
        pattern = re.compile(rf"(?m)^[ \t]+def[ \t]+{function}\b")
        for source in self._sources:
            for statement in source.statements:
                match = pattern.search(statement.text) if function in statement.text else None
                if match:
                    return statement.place(statement.text.count("\n", 0, match.start()) + 1)
        return None

    @cached_property
    def _spare(self) -> dict[str, Statement]:
        spare = [item for source in self._sources for item in self._spare_in(source).items()]
        imported = {word for source in self._sources for word in source.may_load}
        return dict([item for item in spare if item[0] not in imported][:_MAX_NAMES])

    def _spare_in(self, source: Source) -> dict[str, Statement]:
        """The functions that are no exercise, no exercise's helper and no test."""
        taken = source.reach(self._ids)
        return {
            name[:100]: statement
            for statement in source.statements
            if statement.is_definition
            for name in sorted(statement.binds - taken)[:1]
            if not name.startswith("test_")
        }

    def _similar(self, function: str) -> str | None:
        from difflib import get_close_matches

        by_lower_case = {name.lower(): name for name in self._spare}
        ids = [own.lower() for own in self._ids]
        for name in get_close_matches(function.lower(), by_lower_case, cutoff=0.75):
            if get_close_matches(name, ids, n=1) == [function.lower()]:
                return by_lower_case[name]
        return None

    def _last_in_own_file(self, function: str) -> str | None:
        file = function.lower()
        own = [name for name, s in self._spare.items() if module_name(s.cell.path) == file]
        return own[-1] if own else None
