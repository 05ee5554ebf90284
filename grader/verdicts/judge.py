"""From one answer's outcomes on a pack to its verdict."""

from collections.abc import Callable, Sequence
from typing import Any

from grader.core.calls.source import call_source
from grader.core.calls.wire import Call, Frame, Outcome, Raised, read_value
from grader.core.files import digest
from grader.core.pack import Case, Pack
from grader.core.verdict import Check, Counterexample, Place, Status, Verdict
from grader.findings import Finding
from grader.verdicts.cases import Examiner, Runner, explain
from grader.verdicts.diagnose import general_diagnosis, known_mistakes
from grader.verdicts.display import digits_to_tell_apart, show

Locate = Callable[[Sequence[Frame]], Place | None]
# Given a failed property's name: a smaller failing example, if one can be found.
Shrink = Callable[[str], tuple[Call, Case] | None]


class Judge:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._cases = [case for prop in pack.properties for case in prop.cases]
        self._owners = [prop for prop in pack.properties for _ in prop.cases]
        self._examiner = Examiner(pack.calls, self._cases)

    def verdict(self, run: Runner, locate: Locate, shrink: Shrink | None = None) -> Verdict:
        return self.verdict_and_witnesses(run, locate, shrink)[0]

    def verdict_and_witnesses(
        self, run: Runner, locate: Locate, shrink: Shrink | None = None
    ) -> tuple[Verdict, dict[Call, Outcome]]:
        """A witness is a call that fails a property: whatever repeats them all scores no more."""
        outcomes, findings = self._examiner.examine(run)
        first_failures: dict[str, int] = {}
        for number in sorted(findings, key=lambda number: self._cases[number].call):
            first_failures.setdefault(self._owners[number].name, self._cases[number].call)
        witnesses = {self.pack.calls[call]: outcomes[call] for call in first_failures.values()}
        return self._verdict(outcomes, findings, run, locate, shrink), witnesses

    def _verdict(
        self,
        outcomes: list[Outcome],
        findings: dict[int, Finding],
        run: Runner,
        locate: Locate,
        shrink: Shrink | None,
    ) -> Verdict:
        if not findings:
            return Verdict("passed", 1.0)
        failed = {self._owners[number].name for number in findings}
        verdict = Verdict(
            status=_status(outcomes, findings),
            share=self._share(failed),
            diagnoses=self._diagnoses(outcomes, findings, failed),
            checks=[
                Check(p.title, p.name not in failed, not p.weight) for p in self.pack.properties
            ],
            signature=_signature(findings),
        )
        if verdict.status in ("memory", "unfilled"):
            verdict.share, verdict.checks, verdict.diagnoses = 0.0, [], []

        number = self._lead(outcomes, findings, verdict)
        case, finding = self._cases[number], findings[number]
        call, outcome = self.pack.calls[case.call], outcomes[case.call]
        worth_shrinking = case.call >= self.pack.pinned and call.repeats == 1
        smaller = shrink(self._owners[number].name) if shrink and worth_shrinking else None
        if smaller:
            small_call, small_case = smaller
            again, found = Examiner([small_call], [small_case]).examine(run)
            same_failure = bool(found) and found[0].label == finding.label
            if same_failure and len(small_call.arguments) <= len(call.arguments):
                call, case, outcome, finding = small_call, small_case, again[0], found[0]

        if finding.label == "raised":
            raised = outcome.raised or Raised(finding.values["kind"])
            verdict.finding, verdict.place = self._raised(raised), locate(raised.frames)
            verdict.counterexample = self.counterexample(call)
        else:
            verdict.finding = self._shown(explain(case, outcome, finding))
            verdict.counterexample = self._with_values(call, case, outcome)
            verdict.place = locate(())
        return verdict

    def counterexample(self, call: Call) -> Counterexample:
        source = call_source(self.pack.exercise, call.arguments)
        return Counterexample(source, repeats=call.repeats)

    def _with_values(self, call: Call, case: Case, outcome: Outcome) -> Counterexample:
        example = self.counterexample(call)
        if call.repeats == 1:
            got, due = read_value(outcome.value), read_value(case.due)
            digits = digits_to_tell_apart(got, due) if outcome.changed_argument is None else 6
            example.returned = show(got, digits, self.pack.returns_tuple)
            example.due = show(due, digits, self.pack.returns_tuple)
            example.due_is_one_of_many = case.rule is not None
        return example

    def _share(self, failed: set[str]) -> float:
        properties = self.pack.properties
        if any(prop.weight == 0 and prop.name in failed for prop in properties):
            return 0.0
        earned = sum(prop.weight for prop in properties if prop.name not in failed)
        return earned / sum(prop.weight for prop in properties)

    def _diagnoses(
        self, outcomes: list[Outcome], findings: dict[int, Finding], failed: set[str]
    ) -> list[Finding]:
        known = known_mistakes(self.pack, self._cases, findings)
        if known:
            return [Finding(m.label, {"explanation": m.explanation}) for m in known]
        values = [outcome.value for outcome in outcomes]
        general = general_diagnosis(self._cases, values, findings)
        if general:
            return [general]
        return [
            Finding(f"only_{prop.name}", {"explanation": prop.alone})
            for prop in self.pack.properties
            if prop.alone and failed == {prop.name}
        ]

    def _lead(self, outcomes: list[Outcome], findings: dict[int, Finding], verdict: Verdict) -> int:
        """The failing case to show: one that bears out the diagnosis, and of those the first."""
        named = {diagnosis.label for diagnosis in verdict.diagnoses}

        def rank(number: int) -> tuple[bool, bool, bool, int, int]:
            label, call = findings[number].label, self._cases[number].call
            raised = outcomes[call].raised
            out_of_memory = raised is not None and raised.kind == "MemoryError"
            return not out_of_memory, label not in named, label != "raised", call, number

        return min(findings, key=rank)

    def _raised(self, raised: Raised) -> Finding:
        if raised.kind == "TypeError" and not raised.frames:
            parameters = self.pack.parameters
            return Finding("signature", {"function": self.pack.exercise, "parameters": parameters})
        return Finding("raised", {"kind": raised.kind, "message": raised.message})

    def _shown(self, finding: Finding) -> Finding:
        """With the student's values as bounded text, fit to store and to print."""
        values = finding.values
        if finding.label == "input_changed":
            names = dict(enumerate(self.pack.parameters))
            return Finding("argument_changed", {"name": names.get(values["argument"], "?")})
        digits = digits_to_tell_apart(values.get("got", 0), values.get("due", 1))
        return Finding(finding.label, {k: _bounded(v, digits) for k, v in values.items()})


def _bounded(value: Any, digits: int) -> Any:
    """Integers, words and short lists of them stay data; anything else becomes text."""

    def small(item: Any) -> bool:
        return item is None or type(item) is int or (type(item) is str and len(item) <= 60)

    if small(value) or (type(value) is list and len(value) <= 40 and all(map(small, value))):
        return value
    return show(value, digits)


def _status(outcomes: list[Outcome], findings: dict[int, Finding]) -> Status:
    kinds = {outcome.raised and outcome.raised.kind for outcome in outcomes}
    if "MemoryError" in kinds:
        return "memory"
    if kinds == {"NotImplementedError"}:
        return "unfilled"
    return "error" if any(f.label == "raised" for f in findings.values()) else "failed"


def _signature(findings: dict[int, Finding]) -> str:
    text = "".join(f"{n}{findings[n].label}{show(findings[n].values, 5)}" for n in sorted(findings))
    return digest(text.encode())[:16]
