"""Recognises known mistakes by how an answer fails. A wrong name is worse than none."""

from collections.abc import Callable
from functools import cached_property

from msgspec import Raw, msgpack

from grader.core.pack import Mistake, Pack, Pairs
from grader.findings import Finding
from grader.verdicts.compare import close
from grader.verdicts.fingerprints import fingerprint

Findings = dict[int, Finding]

_SINGULAR = Finding("raised", {"kind": "LinAlgError"})
_finding = msgpack.Decoder(Finding)


def is_same(one: Finding | None, other: Finding | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.label == other.label and close(one.values, other.values)


class Known:
    """A known mistake, decoded only as far as it is asked about."""

    def __init__(self, mistake: Mistake) -> None:
        self.mistake, self.label = mistake, mistake.label
        self._decoded: Findings = {}

    @cached_property
    def failed(self) -> dict[int, Raw]:
        return msgpack.decode(self.mistake.findings, type=dict[int, Raw])

    def finding(self, case: int) -> Finding | None:
        if case not in self._decoded and case in self.failed:
            self._decoded[case] = _finding.decode(self.failed[case])
        return self._decoded.get(case)

    @cached_property
    def changes_arguments(self) -> bool:
        findings = (self.finding(case) for case in self.failed)
        return any(finding and finding.label == "input_changed" for finding in findings)

    def fails_just_so(self, findings: Findings) -> bool:
        return self.failed.keys() == findings.keys() and all(
            is_same(finding, self.finding(case)) for case, finding in findings.items()
        )


class Namer:
    def __init__(self, pack: Pack, pairs: Callable[[], Pairs]) -> None:
        self._pack, self._pairs = pack, pairs
        self._cases = pack.cases
        self._owners = [prop for prop in pack.properties for _ in prop.cases]
        self.known = [Known(mistake) for mistake in pack.mistakes]

    def names(self, findings: Findings) -> list[Known]:
        twin = self.twin(findings)
        if twin is None:
            return self.by_rules(findings)
        # A twin says nothing of the repeated calls, but it does explain the rules that it breaks.
        calls, cases = self._pack.calls, self._cases
        repeated = {n: f for n, f in findings.items() if calls[cases[n].call].repeats > 1}
        explained = {twin.label} | {f.label for n, f in findings.items() if n not in repeated}
        return [twin, *(known for known in self.by_rules(repeated) if known.label not in explained)]

    def twin(self, findings: Findings) -> Known | None:
        """The one mistake that fails exactly as the answer does."""
        calls, cases = self._pack.calls, self._cases
        single = {n: f for n, f in findings.items() if calls[cases[n].call].repeats == 1}
        twins = [known for known in self.known if single and known.fails_just_so(single)]
        twins = twins or [known for known in self.known if self._differs_by_rounding(known, single)]
        return twins[0] if len({known.label for known in twins}) == 1 else None

    def _differs_by_rounding(self, known: Known, findings: Findings) -> bool:
        """Where a mistake meets singular matrices, each system fails in a way of its own."""
        if _SINGULAR.values["kind"].encode() not in bytes(known.mistake.findings):
            return False
        owners = self._owners
        noisy = {owners[case].name for case in known.failed if known.finding(case) == _SINGULAR}
        steady = [case for case in {*known.failed, *findings} if owners[case].name not in noisy]
        return bool(steady) and all(is_same(findings.get(c), known.finding(c)) for c in steady)

    def by_rules(self, findings: Findings) -> list[Known]:
        """Those whose label is that of every violation of some property."""
        labels: dict[str, set[str]] = {}
        for case, finding in findings.items():
            labels.setdefault(self._owners[case].name, set()).add(finding.label)
        first_variants = {known.label: known for known in reversed(self.known)}
        return [known for label, known in first_variants.items() if {label} in labels.values()]

    def pair(self, findings: Findings) -> list[Known]:
        """Two that together fail the probes as the answer does; if several do, what they share."""
        probes = set(self._pack.probes)
        cases = [number for number, case in enumerate(self._cases) if case.call in probes]
        pairs = self._pairs().get(fingerprint(findings, cases), []) if self.known else []
        labels = [{self.known[index].label for index in pair} for pair in pairs]
        first = [self.known[index] for index in pairs[0]] if pairs else []
        return [known for known in first if all(known.label in both for both in labels)]

    def weightier_first(self, named: list[Known], findings: Findings) -> list[Known]:
        def weight(known: Known) -> tuple[bool, int, int]:
            by_rule = [case for case, finding in findings.items() if finding.label == known.label]
            failed = {*known.failed, *by_rule}
            lost = {self._owners[case].name: self._owners[case].weight for case in failed}.values()
            return 0 in lost, sum(lost), len(failed)

        return sorted(named, key=weight, reverse=True)
