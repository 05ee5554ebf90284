"""Puts a pack's calls to edited answers, and keeps track of how each has done."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.core.calls.wire import Outcome
from grader.engine.pointing.edits import Edits
from grader.engine.pointing.inspector import Inspector
from grader.verdicts.cases import judge_case
from grader.verdicts.judge import Judge
from grader.verdicts.naming import Findings, Known, is_same

_STEPS_OF_ANY_CALL, _STEPS_OF_A_REPEAT = 30_000, 100


@dataclass
class Edited:
    """The answer after one edit, and how it did on the calls that it has been given."""

    edits: Edits
    choice: int
    # The known mistakes that fail those calls just so.
    twins: set[Known]
    findings: Findings = field(default_factory=dict)
    calls: set[int] = field(default_factory=set)


class Bench:
    def __init__(self, inspector: Inspector, judge: Judge, findings: Findings) -> None:
        """`findings` are those of the answer as it was written."""
        self.inspector, self.judge, self.before = inspector, judge, findings
        self.cases_of: dict[int, list[int]] = {}
        for number, case in enumerate(judge.cases):
            self.cases_of.setdefault(case.call, []).append(number)
        self.failed_calls = sorted({judge.cases[number].call for number in findings})
        # What an edit must get right to count: calls of all sizes, and one for each failure.
        self.probes = sorted({*judge.pack.probes, *judge.first_failures(findings)})
        self._judged: dict[tuple[int, Outcome], tuple[Findings, set[Known]]] = {}

    def judged(self, call: int, outcome: Outcome) -> tuple[Findings, set[Known]]:
        """The findings on one call, and the known mistakes that have the same there."""
        if (call, outcome) not in self._judged:
            made, numbers = self.judge.pack.calls[call], self.cases_of[call]
            found = {n: judge_case(self.judge.cases[n], made, outcome) for n in numbers}
            twins = {
                known
                for known in self.judge.namer.known
                if made.repeats > 1 or all(is_same(found[n], known.finding(n)) for n in numbers)
            }
            self._judged[call, outcome] = {n: f for n, f in found.items() if f}, twins
        return self._judged[call, outcome]

    def note(self, edited: Edited, call: int, outcome: Outcome) -> None:
        findings, twins = self.judged(call, outcome)
        edited.calls.add(call)
        edited.findings.update(findings)
        edited.twins = edited.twins & twins

    def put(self, edited: Edited, calls: list[int]) -> None:
        made = [self.judge.pack.calls[call] for call in calls]
        most = _STEPS_OF_ANY_CALL + _STEPS_OF_A_REPEAT * max(call.repeats for call in made)
        [outcomes] = self.inspector.outcomes(edited.edits, [edited.choice], made, most)
        for call, outcome in zip(calls, outcomes):
            self.note(edited, call, outcome)

    def passes_the_rest(self, edited: Edited) -> bool:
        """False also if the budget ends first."""
        for batch in batches(sorted(self.cases_of.keys() - edited.calls), 20):
            if edited.findings or self.inspector.steps_left <= 0:
                return False
            self.put(edited, batch)
        return not edited.findings


def batches(calls: list[int], size: int) -> Iterator[list[int]]:
    return (calls[start : start + size] for start in range(0, len(calls), size))
