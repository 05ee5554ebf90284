"""Finds the recorded steps among the values of an answer, by their numbers and not their form."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from grader.core.calls.wire import read_value
from grader.core.pack import StepValues
from grader.engine.pointing.watching import Run, Site
from grader.verdicts.compare import leaves
from grader.verdicts.fingerprints import rounded

# With fewer different numbers than this over all the calls, a match may be chance.
_TELLING = 2


class Numbers:
    """All the values that a step, or a site, took on one call."""

    def __init__(self, encoded: list[bytes]) -> None:
        self._encoded = encoded

    @cached_property
    def plain(self) -> list[Any]:
        return [read_value(data) for data in self._encoded]

    @cached_property
    def each(self) -> list[tuple[str, ...]]:
        return [tuple(sorted(rounded(n) for _, n in leaves(value))) for value in self.plain]

    @cached_property
    def as_positions(self) -> list[tuple[str, ...]]:
        """A mask stands for the row numbers that it picks."""
        masks = [v for v in self.plain if type(v) is list and all(type(x) is bool for x in v)]
        return [tuple(sorted(rounded(i) for i, x in enumerate(mask) if x)) for mask in masks]

    @cached_property
    def all(self) -> Counter[str]:
        return Counter(number for value in self.each for number in value)

    @cached_property
    def has_fractions(self) -> bool:
        numbers = (n for value in self.plain for _, n in leaves(value))
        return any(type(number) is float and not number.is_integer() for number in numbers)

    def holds(self, step: "Numbers") -> bool:
        """In a loop or all at once, as a mask or as row numbers, or gathered at the end."""
        if set(step.each) in (set(self.each), set(self.as_positions)):
            return True
        if step.all in (self.all, Counter(self.each[-1])):
            return True
        return step.has_fractions and step.all.keys() == self.all.keys()


@dataclass
class WrongStep:
    name: str
    site: Site


class StepFinder:
    def __init__(self, runs: dict[int, Run], right: dict[int, StepValues]) -> None:
        """Both by call number."""
        self._runs = {call: run for call, run in runs.items() if call in right and run.is_complete}
        self._right = {call: _as_numbers(right[call]) for call in self._runs}
        self._taken = {
            call: {site: Numbers([v.data for v in values]) for site, values in run.values.items()}
            for call, run in self._runs.items()
        }
        self.names = list(dict.fromkeys(name for steps in self._right.values() for name in steps))

    def _holders(self, name: str, steps: dict[int, dict[str, Numbers]]) -> list[Site]:
        """The sites that have the step's values on every call, the first to be complete first."""
        wanted = {call: found[name] for call, found in steps.items() if name in found}
        if len({number for step in wanted.values() for number in step.all}) < _TELLING:
            return []
        richest = max(wanted)
        sites = list(self._taken[richest])
        for call in sorted(wanted):
            taken = self._taken[call]
            sites = [site for site in sites if site in taken and taken[site].holds(wanted[call])]
        return sorted(sites, key=lambda site: self._runs[richest].values[site][0].time)

    @cached_property
    def right(self) -> dict[str, list[Site]]:
        return {name: self._holders(name, self._right) for name in self.names}

    def first_wrong(self, differing: dict[int, StepValues]) -> WrongStep | None:
        """Where the answer has the first step that a mistake gets wrong."""
        steps = {call: _as_numbers(differing[call]) for call in self._runs if call in differing}
        for name in self.names:
            if any(name in found for found in steps.values()):
                # One step's wrong value can be another's right one.
                right = {site for sites in self.right.values() for site in sites}
                sites = [site for site in self._holders(name, steps) if site not in right]
                return WrongStep(name, sites[0]) if sites else None
        return None

    def values(self, name: str, site: Site, call: int) -> tuple[list[Any], list[Any]] | None:
        """What the site took on the call, and what the step should have."""
        if name not in self._right.get(call, ()) or site not in self._taken[call]:
            return None
        return self._taken[call][site].plain, self._right[call][name].plain


def _as_numbers(steps: StepValues) -> dict[str, Numbers]:
    return {name: Numbers(values) for name, values in steps.items()}
