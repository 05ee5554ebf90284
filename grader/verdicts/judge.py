"""From one answer's outcomes on a pack to its verdict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from msgspec.structs import replace

from grader.core.calls import large
from grader.core.calls.wire import Call, Frame, Outcome, Raised, read_value
from grader.core.files import digest
from grader.core.misconceptions import Mistakes, RecordedMistakes
from grader.core.pack import Case, Pack, Property
from grader.core.verdict import Check, Place, Status, Verdict
from grader.findings import Finding
from grader.verdicts import counterexamples
from grader.verdicts.cases import Examiner, Runner, explain, judge_case, matches
from grader.verdicts.diagnose import general_diagnosis
from grader.verdicts.display import show
from grader.verdicts.naming import Findings, Known, Namer

Locate = Callable[[Sequence[Frame]], Place | None]
# Given a failed property's name: a smaller failing example, if one can be found.
Shrink = Callable[[str], tuple[Call, Case] | None]

# What an answer keeps, at least, if it fails only on wide inputs.
WIDE_SHARE = 0.8
_RULES = "exercises.rules."


@dataclass
class Examination:
    """How an answer did on a pack, and what is made of that."""

    outcomes: list[Outcome]
    findings: Findings
    # The known mistakes that it makes, the weightier first.
    named: list[Known] = field(default_factory=list)
    # The counterexample. It is not among the pack's calls if it was shrunk.
    shown: Call | None = None


class Judge:
    def __init__(
        self, pack: Pack, mistakes: Callable[[], Mistakes] = RecordedMistakes, is_wide: bool = False
    ) -> None:
        """`mistakes` is not called until an answer fails."""
        mistakes = cache(mistakes)
        self.pack, self.cases = pack, pack.cases
        large.KEPT.update(pack.large)
        self.owners = [prop for prop in pack.properties for _ in prop.cases]
        self.namer = Namer(pack, mistakes, is_wide)
        self._examiner = Examiner(pack.calls, self.cases)
        self.wide = WideJudge(pack.wide, mistakes, pack.properties) if pack.wide else None

    def examine(self, run: Runner) -> Examination:
        examination = Examination(*self._examiner.examine(run))
        if examination.findings:
            self.name(examination, self.namer.names(examination.findings))
        return examination

    def name(self, examination: Examination, named: list[Known]) -> None:
        examination.named = self.namer.weightier_first(named, examination.findings)

    def more_names(self, examination: Examination) -> list[Known]:
        """Of an answer with two slips, if they are more than it has."""
        findings = examination.findings
        if self.namer.twin(findings):
            return []
        if any(finding.label == "input_changed" for finding in findings.values()):
            values_only = [replace(o, changed_argument=None) for o in examination.outcomes]
            judged = (
                (n, judge_case(case, self.pack.calls[case.call], values_only[case.call]))
                for n, case in enumerate(self.cases)
            )
            named = self.namer.names({n: finding for n, finding in judged if finding})
        else:
            named = self.namer.pair(findings)
        return named if len(named) > len(examination.named) else []

    def first_failures(self, findings: Findings) -> list[int]:
        """For each property that fails, the number of the first call on which it does."""
        first: dict[str, int] = {}
        for number in sorted(findings, key=lambda number: self.cases[number].call):
            first.setdefault(self.owners[number].name, self.cases[number].call)
        return list(first.values())

    def witnesses(self, examination: Examination) -> dict[Call, Outcome]:
        """Whatever repeats all of these outcomes scores no more."""
        calls = self.first_failures(examination.findings)
        return {self.pack.calls[call]: examination.outcomes[call] for call in calls}

    def verdict(
        self,
        examination: Examination,
        locate: Locate = lambda frames: None,
        shrinking: tuple[Shrink, Runner] | None = None,
    ) -> Verdict:
        outcomes, findings = examination.outcomes, examination.findings
        if not findings:
            return Verdict("passed", 1.0)
        verdict = Verdict(_status(outcomes, findings), signature=_signature(findings))
        failed = {self.owners[number].name for number in findings}
        if verdict.status not in ("memory", "unfilled"):
            # Raising whatever the input is a constant too.
            has_returned = any(outcome.raised is None for outcome in outcomes)
            verdict.share = self._share(failed) if has_returned else 0.0
            verdict.diagnoses = self._diagnoses(examination, failed)

        label = verdict.diagnoses[0].label if verdict.diagnoses else ""
        number = counterexamples.lead_case(self.pack, outcomes, findings, label, examination.named)
        case, finding = self.cases[number], findings[number]
        call, outcome = self.pack.calls[case.call], outcomes[case.call]
        # A smaller example might show another slip than the one that is named.
        if shrinking and case.call >= self.pack.pinned and not examination.named:
            smaller = self._smaller(number, finding, *shrinking)
            call, case, outcome, finding = smaller or (call, case, outcome, finding)
        examination.shown = call

        if finding.label == "raised":
            raised = outcome.raised or Raised(finding.values["kind"])
            verdict.finding = counterexamples.raised_finding(self.pack, raised)
            verdict.counterexample = counterexamples.counterexample(self.pack, call)
            verdict.place = locate(raised.frames)
        else:
            explained = explain(case, outcome, finding)
            verdict.finding = counterexamples.shown_finding(self.pack, explained)
            if (case.rule or "").startswith(_RULES) and finding.label != "input_changed":
                verdict.finding.values["rule_file"] = str(case.rule).split(":")[0][len(_RULES) :]
            verdict.counterexample = counterexamples.with_values(self.pack, call, case, outcome)
            verdict.place = locate(())
        if verdict.status not in ("memory", "unfilled"):
            verdict.checks = self._checks(failed, case, outcome, finding)
            verdict.counterexample.check = self.owners[number].title
        return verdict

    def stopped(self, verdict: Verdict, ticks: int, has_begun: bool) -> Call:
        """Completes the verdict on an answer that broke a limit after this much of the work."""
        call = self.pack.calls[self._call_at(ticks)]
        if verdict.status == "timeout" and has_begun:
            verdict.counterexample = counterexamples.counterexample(self.pack, call)
        return call

    def _call_at(self, ticks: int) -> int:
        for number, call in enumerate(self.pack.calls):
            ticks -= call.ticks
            if ticks < 0:
                return number
        return len(self.pack.calls) - 1

    def _smaller(
        self, number: int, finding: Finding, shrink: Shrink, run: Runner
    ) -> tuple[Call, Case, Outcome, Finding] | None:
        call = self.pack.calls[self.cases[number].call]
        is_cheap = call.repeats == 1 and not self.pack.large
        smaller = shrink(self.owners[number].name) if is_cheap else None
        if smaller is None or len(smaller[0].arguments) > len(call.arguments):
            return None
        [outcome], found = Examiner([smaller[0]], [smaller[1]]).examine(run)
        return (*smaller, outcome, found[0]) if found and found[0].label == finding.label else None

    def _share(self, failed: set[str]) -> float:
        properties = self.pack.properties
        if any(prop.weight == 0 and prop.name in failed for prop in properties):
            return 0.0
        earned = sum(prop.weight for prop in properties if prop.name not in failed)
        return earned / sum(prop.weight for prop in properties)

    def _diagnoses(self, examination: Examination, failed: set[str]) -> list[Finding]:
        findings, values = examination.findings, [o.value for o in examination.outcomes]
        if examination.named:
            named = [_diagnosis(known) for known in examination.named]
            changes = any(finding.label == "input_changed" for finding in findings.values())
            is_told = any(known.changes_arguments for known in examination.named)
            return [Finding("input_changed"), *named] if changes and not is_told else named
        general = general_diagnosis(self.cases, values, findings)
        if general:
            return [general]
        # The lines after the first are advice, which is about values and not about a crash.
        has_raised = any(finding.label == "raised" for finding in findings.values())
        return [
            Finding(
                f"only_{prop.name}",
                {"explanation": prop.alone.partition("\n")[0] if has_raised else prop.alone},
            )
            for prop in self.pack.properties
            if prop.alone and failed == {prop.name}
        ]

    def _checks(
        self, failed: set[str], shown: Case, outcome: Outcome, finding: Finding
    ) -> list[Check]:
        def looks_at_the_fault(case: Case) -> bool:
            if case.rule or shown.rule:
                return case.rule == shown.rule
            if case.part is None or finding.label != "mismatch":
                return False
            return not matches(replace(case, due=shown.due), read_value(outcome.value))

        checks = []
        for prop in self.pack.properties:
            passed = prop.name not in failed
            elsewhere = passed and looks_at_the_fault(prop.cases[0])
            checks.append(Check(prop.title, passed, not prop.weight, elsewhere))
        return checks


class WideJudge(Judge):
    """Judges the other kinds of input, for an answer that has passed the ordinary properties."""

    def __init__(
        self, pack: Pack, mistakes: Callable[[], Mistakes], ordinary: list[Property]
    ) -> None:
        super().__init__(pack, mistakes, is_wide=True)
        weights = [prop.weight for prop in ordinary if prop.weight]
        # Mending the last ordinary property must never lower a score.
        self._kept = max(WIDE_SHARE, 1 - min(weights) / sum(weights))

    def verdict(
        self,
        examination: Examination,
        locate: Locate = lambda frames: None,
        shrinking: tuple[Shrink, Runner] | None = None,
    ) -> Verdict:
        verdict = super().verdict(examination, locate)
        if examination.shown:
            kinds = [self.owners[number].name for number in sorted(examination.findings)]
            verdict.share, verdict.failed_kinds = self._kept, list(dict.fromkeys(kinds))
            if not examination.named:
                shown = self.pack.calls.index(examination.shown)
                verdict.diagnoses = [Finding(self._kind_of(shown))]
        return verdict

    def stopped(self, verdict: Verdict, ticks: int, has_begun: bool) -> Call:
        verdict.share, verdict.failed_kinds = self._kept, [self._kind_of(self._call_at(ticks))]
        return super().stopped(verdict, ticks, has_begun)

    def _kind_of(self, call: int) -> str:
        return next(p.name for p, case in zip(self.owners, self.cases) if case.call == call)

    def _diagnoses(self, examination: Examination, failed: set[str]) -> list[Finding]:
        return [_diagnosis(known) for known in examination.named]

    def _checks(
        self, failed: set[str], shown: Case, outcome: Outcome, finding: Finding
    ) -> list[Check]:
        return []


def _diagnosis(known: Known) -> Finding:
    return Finding(known.label, {"explanation": known.mistake.explanation})


def _status(outcomes: list[Outcome], findings: Findings) -> Status:
    kinds = {outcome.raised and outcome.raised.kind for outcome in outcomes}
    if "MemoryError" in kinds:
        return "memory"
    if kinds == {"NotImplementedError"}:
        return "unfilled"
    return "error" if any(f.label == "raised" for f in findings.values()) else "failed"


def _signature(findings: Findings) -> str:
    text = "".join(f"{n}{findings[n].label}{show(findings[n].values, 5)}" for n in sorted(findings))
    return digest(text.encode())[:16]
