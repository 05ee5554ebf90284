"""Judges outcomes against cases. Replay and live pytest both decide here."""

import importlib
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from grader.core.calls.wire import MAX_VALUE_BYTES, Call, Outcome, Raised, WireError, read_value
from grader.core.pack import RAISES, Case, Pack
from grader.findings import Doubt, Finding, Violation
from grader.verdicts.compare import close, difference, form_difference, leaves
from grader.verdicts.equivalence import EQUIVALENCES

Runner = Callable[[Sequence[Call]], list[Outcome]]

# A doubted call is drawn again, this many times as often, and that verdict stands.
SECOND_LOOK = 6
_DOUBT = Finding("doubt")
_REMEMBERED_PASSES = 4096
_SAMPLE_STRIDE = 61


def repeatable(tally: list[tuple[Any, int]]) -> None:
    """The rule behind `must_repeat`."""
    if not all(close(value, tally[0][0]) for value, _ in tally):
        raise Violation("ignores_rng", first=tally[0][0], second=tally[1][0])


def compared(case: Case, value: Any) -> tuple[Any, Any, tuple[int | str, ...]]:
    """The returned and due values that a case compares, and where they lie in the whole."""
    due = read_value(case.due)
    same_outside = type(value) is type(due) and (
        value.keys() == due.keys() if type(due) is dict else type(due) is list
    )
    if case.part is None or not same_outside or len(value) != len(due):
        return value, due, ()
    return value[case.part], due[case.part], (case.part,)


def explain(case: Case, outcome: Outcome, finding: Finding) -> Finding:
    """Spells out a mismatch, which is only worth doing for the one case that is shown."""
    if finding.label != "mismatch" or case.rule:
        return finding
    got, due, path = compared(case, read_value(outcome.value))
    if case.up_to:
        form = form_difference(got, due, path)
        is_telling = form and form.label != "table_index" and form.values["path"] == list(path)
        return form if form and is_telling else Finding(f"up_to_{case.up_to}", {"path": list(path)})
    return difference(got, due, case.relative, case.absolute, path)


def matches(case: Case, value: Any) -> bool:
    got, due, _ = compared(case, value)
    if case.up_to is None:
        return close(got, due, case.relative, case.absolute)
    is_close = partial(close, relative=case.relative, absolute=case.absolute)
    return EQUIVALENCES[case.up_to](got, due, is_close)


def _evidence(value: Any, outcome: Outcome) -> Any:
    """Enough to tell one mistake from another, since every known mistake stores its own."""
    if len(outcome.value) <= MAX_VALUE_BYTES:
        return value
    return [leaf for _, leaf in islice(leaves(value), 0, 100 * _SAMPLE_STRIDE, _SAMPLE_STRIDE)]


def _judge_raising(kind: str, raised: Raised | None) -> Finding | None:
    if raised is None:
        return Finding("not_raised", {"kind": kind})
    # An unfilled stub's exception is a RuntimeError too.
    if kind == raised.kind or (kind in raised.bases and raised.kind != "NotImplementedError"):
        return None
    return Finding("other_exception", {"kind": kind, "got_kind": raised.kind})


def judge_case(case: Case, call: Call, outcome: Outcome) -> Finding | None:
    if case.rule == RAISES:
        return _judge_raising(case.facts["kind"], outcome.raised)
    if outcome.raised:
        return Finding("raised", {"kind": outcome.raised.kind})
    try:
        value = read_value(outcome.value)
    except WireError:
        return Finding("raised", {"kind": "ValueTooLarge"})
    if outcome.changed_argument is not None:
        evidence = None if case.rule else _evidence(value, outcome)
        return Finding("input_changed", {"argument": outcome.changed_argument, "got": evidence})
    if case.rule is None:
        if outcome.value == case.due or matches(case, value):
            return None
        got = value if case.part is None else compared(case, value)[0]
        return Finding("mismatch", {"got": _evidence(got, outcome)})
    if call.repeats > 1 and not is_tally(value, call.repeats):
        return Finding("raised", {"kind": "BadReply"})
    module, name = case.rule.split(":")
    try:
        getattr(importlib.import_module(module), name)(value, **case.facts)
    except Violation as violation:
        # Through msgpack, so that a live finding equals the same one read from a pack.
        values = read_value(msgpack.encode(violation.finding.values))
        return Finding(violation.finding.label, values)
    except Doubt:
        return _DOUBT
    return None


def is_tally(value: Any, repeats: int) -> bool:
    return (
        type(value) is list
        and all(type(row) is list and len(row) == 2 for row in value)
        and all(type(times) is int and times > 0 for _, times in value)
        and sum(times for _, times in value) == repeats
    )


class Examiner:
    """Puts a list of cases to any number of answers."""

    def __init__(self, calls: Sequence[Call], cases: Sequence[Case]) -> None:
        self.calls = calls
        self.cases = cases
        self._cases_of: list[list[int]] = [[] for _ in calls]
        for number, case in enumerate(cases):
            self._cases_of[case.call].append(number)
        self._passed: set[tuple[int, Outcome]] = set()

    def examine(self, run: Runner) -> tuple[list[Outcome], dict[int, Finding]]:
        """Every call's outcome, and a finding for each case that fails, by the case's number."""
        outcomes = run(self.calls)
        findings: dict[int, Finding] = {}
        for index, (call, outcome) in enumerate(zip(self.calls, outcomes, strict=True)):
            if (index, outcome) in self._passed:
                continue
            failures = len(findings)
            for number in self._cases_of[index]:
                if finding := judge_case(self.cases[number], call, outcome):
                    findings[number] = finding
            is_small = len(outcome.value) <= MAX_VALUE_BYTES
            if len(findings) == failures and is_small and len(self._passed) < _REMEMBERED_PASSES:
                self._passed.add((index, outcome))
        self._settle_doubts(run, outcomes, findings)
        return outcomes, findings

    def _settle_doubts(
        self, run: Runner, outcomes: list[Outcome], findings: dict[int, Finding]
    ) -> None:
        for number in [number for number, finding in findings.items() if finding is _DOUBT]:
            case = self.cases[number]
            call = self.calls[case.call]
            call = replace(call, repeats=call.repeats * SECOND_LOOK)
            outcomes[case.call] = run([call])[0]
            finding = judge_case(case, call, outcomes[case.call])
            if finding is None or finding is _DOUBT:
                del findings[number]
            else:
                findings[number] = finding


class Sample:
    """Some of a pack's calls. Their cases keep the numbers that they have in the pack."""

    def __init__(self, pack: Pack, call_numbers: Sequence[int]) -> None:
        index, cases = {call: i for i, call in enumerate(call_numbers)}, pack.cases
        self.case_numbers = [number for number, case in enumerate(cases) if case.call in index]
        own = [replace(cases[n], call=index[cases[n].call]) for n in self.case_numbers]
        self._examiner = Examiner([pack.calls[call] for call in call_numbers], own)

    def findings(self, run: Runner) -> dict[int, Finding]:
        _, findings = self._examiner.examine(run)
        return {self.case_numbers[index]: finding for index, finding in findings.items()}
