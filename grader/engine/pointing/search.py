"""Looks for one edit that mends an answer, or mends one of its slips."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass

from grader.core.calls.wire import Outcome
from grader.engine.pointing.bench import Bench, Edited, batches
from grader.engine.pointing.edits import Edits
from grader.verdicts.naming import Known, is_same

# An edit may make a call this many times as long, and a little more, before it counts as endless.
_SLOWER, _SPARE_STEPS = 4, 300


@dataclass
class Mends:
    """The first edit of each kind that was found, from the most telling kind to the least."""

    # It passes all the probes, or fails them just as the answer's other slip does.
    whole: Edited | None = None
    # It breaks nothing, and mends a whole property.
    a_property: Edited | None = None
    # It makes another known mistake of the answer, on the statement that the steps point to.
    sideways: Edited | None = None


class Search:
    """For edits that change what the answer does on `lead`, one of the calls that it fails."""

    def __init__(
        self, bench: Bench, lead: int, steps: int, others: list[Known], hunch: ast.stmt | None
    ) -> None:
        self._bench, self._lead, self._others, self._hunch = bench, lead, others, hunch
        calls = bench.judge.pack.calls
        self._most_steps = (_SLOWER * steps + _SPARE_STEPS) * calls[lead].repeats
        self._on_lead = {n: bench.before[n] for n in bench.cases_of[lead] if n in bench.before}
        failing = [call for call in bench.probes if call in bench.failed_calls and call != lead]
        passing = [call for call in bench.probes if call not in bench.failed_calls]
        # Most edits that survive the first call fall at the next two.
        singles = [[c for c in group if calls[c].repeats == 1] for group in (failing, passing)]
        next_two = [group[len(group) // 2] for group in singles if group]
        rest = [call for call in (*failing, *passing) if call not in next_two]
        rest.sort(key=lambda call: calls[call].repeats)
        self._stages = [stage for stage in (next_two, *batches(rest, 5)) if stage]
        self._found = Mends()

    def run(self, groups: Iterable[Edits], spare_steps: int = 0) -> Mends:
        """Until a whole mend is found, or only `spare_steps` of the budget are left."""
        inspector, call = self._bench.inspector, self._bench.judge.pack.calls[self._lead]
        for edits in groups:
            if inspector.steps_left <= spare_steps:
                break
            choices = list(range(len(edits.options)))
            tried = inspector.outcomes(edits, choices, [call], self._most_steps)
            for choice, [outcome] in enumerate(tried):
                if self._changes_the_lead(outcome):
                    self._follow(Edited(edits, choice, self._twins_to_watch(edits)), outcome)
                if self._found.whole:
                    return self._found
        return self._found

    def _twins_to_watch(self, edits: Edits) -> list[Known]:
        may_go_sideways = edits.statement is self._hunch and not self._found.sideways
        return self._bench.judge.namer.known if may_go_sideways else self._others

    def _changes_the_lead(self, outcome: Outcome) -> bool:
        if outcome.raised and not self._others:
            return False
        now, before = self._bench.judged(self._lead, outcome), self._on_lead
        return not all(is_same(before.get(n), now.get(n)) for n in (*before, *now))

    def _follow(self, edited: Edited, outcome: Outcome) -> None:
        """Gives it the other probes for as long as it may be of a kind that is still wanted."""
        self._bench.note(edited, self._lead, outcome)
        for stage in self._stages:
            if not self._kind_of(edited) or self._bench.inspector.steps_left <= 0:
                return
            self._bench.put(edited, stage)
        if kind := self._kind_of(edited):
            setattr(self._found, kind, edited)

    def _kind_of(self, edited: Edited) -> str | None:
        found, failing = self._found, edited.findings.keys()
        if not failing or any(known in self._others for known in edited.twins):
            return "whole"
        if failing <= self._bench.before.keys() and not found.a_property:
            owners = self._bench.judge.owners
            if {owners[n].name for n in self._on_lead} - {owners[n].name for n in failing}:
                return "a_property"
        return "sideways" if edited.twins else None
