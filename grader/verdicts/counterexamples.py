"""Chooses the failing case to show, and puts it in a form that is fit to store and to print."""

from typing import Any

from grader.core.calls.source import call_source
from grader.core.calls.wire import Call, Outcome, Raised, read_value
from grader.core.pack import RAISES, Case, Pack
from grader.core.verdict import Counterexample
from grader.findings import Finding
from grader.verdicts.cases import SECOND_LOOK, is_tally
from grader.verdicts.display import digits_to_tell_apart, show
from grader.verdicts.naming import Findings, Known, is_same


def lead_case(
    pack: Pack, outcomes: list[Outcome], findings: Findings, label: str, named: list[Known]
) -> int:
    """One that bears out the first diagnosis, whose label is given, and of those the first."""
    cases = pack.cases

    def shows_the_name(number: int) -> tuple[bool, bool]:
        """At all; and with no other slip mixed in, on a call that is small."""
        finding = findings[number]
        if finding.label == label or not named:
            return (finding.label == label,) * 2
        alone, *others = [known.finding(number) for known in named]
        if is_same(finding, alone):
            return True, cases[number].call < pack.pinned
        return alone is not None and not any(is_same(finding, other) for other in others), False

    def rank(number: int) -> tuple[bool, bool, bool, bool, int, int]:
        call = cases[number].call
        raised = outcomes[call].raised
        out_of_memory = raised is not None and raised.kind == "MemoryError"
        at_all, purely = shows_the_name(number)
        is_a_value = findings[number].label != "raised"
        return not out_of_memory, not at_all, not purely, is_a_value, call, number

    return min(findings, key=rank)


def counterexample(pack: Pack, call: Call) -> Counterexample:
    return Counterexample(call_source(pack.exercise, call.arguments), repeats=call.repeats)


def with_values(pack: Pack, call: Call, case: Case, outcome: Outcome) -> Counterexample:
    example = counterexample(pack, call)
    if case.rule == RAISES:
        raised = outcome.raised
        example.returned = f"raise {raised.kind}" if raised else show(read_value(outcome.value))
        example.due = f"raise {case.facts['kind']}"
    elif call.repeats == 1:
        got, due = read_value(outcome.value), read_value(case.due)
        digits = digits_to_tell_apart(got, due) if outcome.changed_argument is None else 6
        example.returned = show(got, digits, pack.returns_tuple)
        example.due = show(due, digits, pack.returns_tuple)
        example.due_is_one_of_many = case.rule is not None or case.up_to is not None
    elif is_tally(tally := read_value(outcome.value), SECOND_LOOK * call.repeats):
        example.repeats = sum(times for _, times in tally)
    return example


def raised_finding(pack: Pack, raised: Raised) -> Finding:
    if pack.is_a_class and raised.kind in ("TypeError", "AttributeError") and not raised.frames:
        return Finding("interface", {"kind": raised.kind, "message": raised.message})
    if raised.kind == "TypeError" and not raised.frames:
        return Finding("signature", {"function": pack.exercise, "parameters": pack.parameters})
    return Finding("raised", {"kind": raised.kind, "message": raised.message})


def shown_finding(pack: Pack, finding: Finding) -> Finding:
    """With the student's values as bounded text."""
    values = finding.values
    if finding.label == "input_changed":
        names = dict(enumerate(pack.parameters))
        return Finding("argument_changed", {"name": names.get(values["argument"], "")})
    digits = digits_to_tell_apart(values.get("got", 0), values.get("due", 1))
    return Finding(finding.label, {k: _bounded(v, digits) for k, v in values.items()})


def _bounded(value: Any, digits: int) -> Any:
    """Integers, words and short lists of them stay data; anything else becomes text."""

    def small(item: Any) -> bool:
        return item is None or type(item) is int or (type(item) is str and len(item) <= 60)

    if small(value) or (type(value) is list and len(value) <= 40 and all(map(small, value))):
        return value
    return show(value, digits)
