"""Recognises known mistakes by how an answer fails. A wrong name is worse than none."""

from collections.abc import Callable, Collection
from functools import cached_property, lru_cache

from msgspec import msgpack

from grader.core.misconceptions import Mistake, Mistakes
from grader.core.pack import Pack
from grader.findings import Finding
from grader.verdicts.compare import close
from grader.verdicts.fingerprints import fingerprint

Findings = dict[int, Finding]

_SINGULAR = Finding("raised", {"kind": "LinAlgError"})
_findings = msgpack.Decoder(Findings)


def is_same(one: Finding | None, other: Finding | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.label == other.label and close(one.values, other.values)


def _are_same(ones: Findings, others: Findings) -> bool:
    return ones.keys() == others.keys() and all(is_same(ones[n], others[n]) for n in ones)


class Known:
    """A known mistake. The pinned calls rule most out, so `failed` is asked of only a few."""

    def __init__(self, mistake: Mistake, pinned_cases: set[int]) -> None:
        self.mistake, self.label, self._pinned_cases = mistake, mistake.label, pinned_cases

    @cached_property
    def failed_pinned(self) -> Findings:
        return _findings.decode(self.mistake.on_pinned)

    @property
    def failed(self) -> Findings:
        return _on_all(self)

    def finding(self, case: int) -> Finding | None:
        return (self.failed_pinned if case in self._pinned_cases else self.failed).get(case)

    @cached_property
    def changes_arguments(self) -> bool:
        return any(finding.label == "input_changed" for finding in self.failed.values())


# Decoded, the findings of a whole course's mistakes would take hundreds of megabytes.
@lru_cache(maxsize=128)
def _on_all(known: Known) -> Findings:
    return _findings.decode(known.mistake.on_all)


class Namer:
    def __init__(self, pack: Pack, mistakes: Callable[[], Mistakes], is_wide: bool) -> None:
        self._pack, self._mistakes, self._is_wide = pack, mistakes, is_wide
        self._cases = pack.cases
        self._owners = [prop for prop in pack.properties for _ in prop.cases]

    @cached_property
    def known(self) -> list[Known]:
        mistakes = self._mistakes().wide if self._is_wide else self._mistakes().ordinary
        return [Known(mistake, self._pinned_cases) for mistake in mistakes]

    @cached_property
    def _pinned_cases(self) -> set[int]:
        return self._cases_of(range(self._pack.pinned))

    def _cases_of(self, calls: Collection[int]) -> set[int]:
        return {number for number, case in enumerate(self._cases) if case.call in calls}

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
        if not single:
            return None
        pinned = {n: finding for n, finding in single.items() if n in self._pinned_cases}
        alike = [
            known for known in self.known if self._agree_where_steady(known.failed_pinned, pinned)
        ]
        twins = [known for known in alike if _are_same(known.failed, single)]
        twins = twins or [known for known in alike if self._differs_by_rounding(known, single)]
        return twins[0] if len({known.label for known in twins}) == 1 else None

    def _differs_by_rounding(self, known: Known, findings: Findings) -> bool:
        return (
            _SINGULAR in known.failed.values()
            and bool(self._steady_cases(known.failed, findings))
            and self._agree_where_steady(known.failed, findings)
        )

    def _agree_where_steady(self, of_known: Findings, findings: Findings) -> bool:
        steady = self._steady_cases(of_known, findings)
        return all(is_same(findings.get(case), of_known.get(case)) for case in steady)

    def _steady_cases(self, of_known: Findings, findings: Findings) -> list[int]:
        """Where a mistake meets singular matrices, each system fails in a way of its own."""
        owners = self._owners
        noisy = {owners[case].name for case, finding in of_known.items() if finding == _SINGULAR}
        return [case for case in {*of_known, *findings} if owners[case].name not in noisy]

    def by_rules(self, findings: Findings) -> list[Known]:
        """Those whose label is that of every violation of some property."""
        labels: dict[str, set[str]] = {}
        for case, finding in findings.items():
            labels.setdefault(self._owners[case].name, set()).add(finding.label)
        first_variants = {known.label: known for known in reversed(self.known)}
        return [known for label, known in first_variants.items() if {label} in labels.values()]

    def pair(self, findings: Findings) -> list[Known]:
        """Two that together fail the probes as the answer does; if several do, what they share."""
        probes = self._pack.probes
        cases = self._cases_of(set(probes))
        if self._is_wide or cases.isdisjoint(findings) or self._is_one_mistake(findings, cases):
            return []
        alike = self._mistakes().pairs(fingerprint(findings, self._cases_of(probes[-1:])))
        pairs = alike.get(fingerprint(findings, cases), [])
        labels = [{self.known[index].label for index in pair} for pair in pairs]
        first = [self.known[index] for index in pairs[0]] if pairs else []
        return [known for known in first if all(known.label in both for both in labels)]

    def _is_one_mistake(self, findings: Findings, cases: set[int]) -> bool:
        """On these cases. It would pass for any pair in which that mistake hides the other."""
        pinned = self._pinned_cases
        on_pinned, on_cases = fingerprint(findings, pinned), fingerprint(findings, cases)
        alike = (k for k in self.known if fingerprint(k.failed_pinned, pinned) == on_pinned)
        return any(fingerprint(known.failed, cases) == on_cases for known in alike)

    def weightier_first(self, named: list[Known], findings: Findings) -> list[Known]:
        def weight(known: Known) -> tuple[bool, int, int]:
            by_rule = [case for case, finding in findings.items() if finding.label == known.label]
            failed = {*known.failed, *by_rule}
            lost = {self._owners[case].name: self._owners[case].weight for case in failed}.values()
            return 0 in lost, sum(lost), len(failed)

        return sorted(named, key=weight, reverse=True)
