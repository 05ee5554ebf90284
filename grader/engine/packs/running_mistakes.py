"""Runs the known mistakes, alone and in pairs, only as far as a wrong answer asks about them."""

import contextlib
import io
from functools import cached_property
from itertools import combinations

from msgspec import Raw, msgpack

from grader.core.calls.calling import Caller, seed_global_generators
from grader.core.calls.wire import read_value
from grader.core.misconceptions import Pairs, RecordedMistake, RecordedMistakes
from grader.core.pack import Pack, StepValues
from grader.engine.packs.parts import SHARED, Clash, Function
from grader.engine.packs.secret_side import SecretSide, label_of
from grader.findings import Finding
from grader.verdicts.cases import Sample
from grader.verdicts.fingerprints import fingerprint, rounded

# Of the probes that a mistake fails, its steps are kept for this many of the first and the last.
_STEPS_AT_EACH_END = 2
_NO_FINDINGS = Raw(msgpack.encode({}))
_CLASHES = Finding("raised", {"kind": Clash.__name__})


def right_steps(secret: SecretSide, pack: Pack) -> dict[int, StepValues]:
    if not (secret.parts.shared and secret.parts.step_names):
        return {}
    return {call: _steps(secret, SHARED, pack, call) for call in pack.probes}


def _steps(secret: SecretSide, name: str, pack: Pack, call: int) -> StepValues:
    with _quietly():
        return secret.parts.steps(name, lambda function: Caller(function)([pack.calls[call]]))


def _findings(sample: Sample, function: Function) -> dict[int, Finding]:
    with _quietly():
        return sample.findings(Caller(function))


def _quietly() -> contextlib.AbstractContextManager[object]:
    """From the state in which a worker starts, whatever has run before."""
    seed_global_generators()
    return contextlib.redirect_stdout(io.StringIO())


class _Calls:
    """A pack's calls that are not repeated. On repeated ones, the rule names the mistake."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.pinned = Sample(pack, range(pack.pinned))
        self.all = Sample(pack, [n for n, call in enumerate(pack.calls) if call.repeats == 1])


class RunningMistake:
    def __init__(self, secret: SecretSide, name: str, calls: _Calls) -> None:
        self._secret, self.name, self._calls = secret, name, calls
        self.label = label_of(name)
        self.explanation, self.advice = secret.explanation(name), secret.advice(name)

    @cached_property
    def on_pinned(self) -> Raw:
        return self._on(self._calls.pinned)

    @cached_property
    def on_all(self) -> Raw:
        return self._on(self._calls.all)

    def _on(self, sample: Sample) -> Raw:
        return Raw(msgpack.encode(_findings(sample, self._secret.mistakes[self.name])))

    @cached_property
    def steps(self) -> dict[int, StepValues]:
        pack = self._calls.pack
        cases = pack.cases
        failed = {cases[number].call for number in msgpack.decode(self.on_all, type=dict[int, Raw])}
        shown = sorted(failed & pack.steps.keys())
        ends = {*shown[:_STEPS_AT_EACH_END], *shown[-_STEPS_AT_EACH_END:]}
        return {call: self._differing_steps(pack, call) for call in ends}

    def _differing_steps(self, pack: Pack, call: int) -> StepValues:
        return {
            step: values
            for step, values in _steps(self._secret, self.name, pack, call).items()
            if _rounded(values) != _rounded(pack.steps[call].get(step, []))
        }

    def recorded(self) -> RecordedMistake:
        words = self.label, self.explanation, self.advice
        return RecordedMistake(*words, self.on_pinned, self.on_all, self.steps)


def _rounded(values: list[bytes]) -> list[str]:
    return [rounded(read_value(value)) for value in values]


class RunningMistakes:
    def __init__(self, secret: SecretSide, pack: Pack) -> None:
        self._secret, self._pack = secret, pack
        calls = _Calls(pack)
        self.ordinary = [RunningMistake(secret, name, calls) for name in secret.mistakes]
        self._pairs: dict[bytes, Pairs] = {}

    @cached_property
    def wide(self) -> list[RunningMistake]:
        if not self._pack.wide:
            return []
        calls = _Calls(self._pack.wide)
        return [
            RunningMistake(self._secret, mistake.name, calls)
            for mistake in self.ordinary
            if mistake.on_pinned == _NO_FINDINGS and mistake.on_all == _NO_FINDINGS
        ]

    def pairs(self, on_last_probe: bytes) -> Pairs:
        if on_last_probe not in self._pairs:
            found: Pairs = {}
            for pair in self._pairs_by_last_probe.get(on_last_probe, []):
                findings = _findings(self._probes, self._both(*pair))
                found.setdefault(fingerprint(findings, self._probes.case_numbers), []).append(pair)
            self._pairs[on_last_probe] = found
        return self._pairs[on_last_probe]

    def recorded(self) -> RecordedMistakes:
        return RecordedMistakes(
            [mistake.recorded() for mistake in self.ordinary],
            [mistake.recorded() for mistake in self.wide],
            {key: Raw(msgpack.encode(self.pairs(key))) for key in self._pairs_by_last_probe},
        )

    @cached_property
    def _probes(self) -> Sample:
        return Sample(self._pack, self._pack.probes)

    @cached_property
    def _pairs_by_last_probe(self) -> dict[bytes, list[tuple[int, int]]]:
        """The last probe is the largest, and so sets most pairs apart with a single call."""
        last, mistakes = Sample(self._pack, self._pack.probes[-1:]), self.ordinary
        combinable = [number for number, own in enumerate(mistakes) if self._is_combinable(own)]
        grouped: dict[bytes, list[tuple[int, int]]] = {}
        for one, other in combinations(combinable, 2):
            if mistakes[one].label == mistakes[other].label:
                continue
            findings = _findings(last, self._both(one, other))
            if _CLASHES not in findings.values():
                key = fingerprint(findings, last.case_numbers)
                grouped.setdefault(key, []).append((one, other))
        return grouped

    def _both(self, one: int, other: int) -> Function:
        return self._secret.parts.both(self.ordinary[one].name, self.ordinary[other].name)

    def _is_combinable(self, mistake: RunningMistake) -> bool:
        parts = self._secret.parts
        if not parts.shared or mistake.on_pinned == _NO_FINDINGS:
            return False
        last = self._pack.calls[self._pack.probes[-1]]
        with _quietly():
            return parts.is_a_part(mistake.name, lambda function: Caller(function)([last]))
