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
    # Of the known mistakes that matter to the search, those that fail these calls just so.
    twins: list[Known]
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
        first = [
            call for call in judge.first_failures(findings) if not judge.pack.calls[call].large
        ]
        self.probes = sorted({*judge.pack.probes, *first})
        self._judged: dict[tuple[int, Outcome], Findings] = {}

    def judged(self, call: int, outcome: Outcome) -> Findings:
        if (call, outcome) not in self._judged:
            made, cases = self.judge.pack.calls[call], self.judge.cases
            found = {n: judge_case(cases[n], made, outcome) for n in self.cases_of[call]}
            self._judged[call, outcome] = {n: finding for n, finding in found.items() if finding}
        return self._judged[call, outcome]

    def note(self, edited: Edited, call: int, outcome: Outcome) -> None:
        edited.calls.add(call)
        edited.findings.update(self.judged(call, outcome))
        edited.twins = [known for known in edited.twins if self.agree(edited, known, call)]

    def agree(self, edited: Edited, known: Known, call: int) -> bool:
        """How a mistake fails a repeated call is not recorded."""
        numbers = self.cases_of[call] if self.judge.pack.calls[call].repeats == 1 else []
        return all(is_same(edited.findings.get(n), known.finding(n)) for n in numbers)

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
