"""Writes down how the known mistakes fail: alone, step by step, and in pairs."""

import contextlib
import io
from collections.abc import Iterable
from itertools import combinations

from msgspec import Raw, msgpack

from grader.core.calls.calling import Caller, seed_global_generators
from grader.core.calls.wire import read_value
from grader.core.pack import Mistake, Pack, Pairs, StepValues
from grader.engine.packs.parts import SHARED, Clash, Function, Parts
from grader.engine.packs.secret_side import SecretSide, label_of
from grader.findings import Finding
from grader.verdicts.cases import Sample
from grader.verdicts.fingerprints import fingerprint, rounded

# Of the probes that a mistake fails, its steps are kept for this many of the first and the last.
_STEPS_AT_EACH_END = 2


def _findings(sample: Sample, function: Function) -> dict[int, Finding]:
    seed_global_generators()
    with contextlib.redirect_stdout(io.StringIO()):
        return sample.findings(Caller(function))


def record_mistakes(secret: SecretSide, pack: Pack, names: Iterable[str]) -> list[Mistake]:
    """How each fails the single calls. On repeated ones, the rule names it."""
    single = Sample(pack, [n for n, call in enumerate(pack.calls) if call.repeats == 1])
    functions, mistakes = secret.mistakes, []
    for name in names:
        findings = Raw(msgpack.encode(_findings(single, functions[name])))
        mistakes.append(
            Mistake(label_of(name), secret.explanation(name), findings, secret.advice(name))
        )
    return mistakes


def record_steps(secret: SecretSide, pack: Pack) -> None:
    parts, cases = secret.parts, pack.cases
    if not (parts.shared and parts.step_names):
        return

    def steps(name: str, call: int) -> StepValues:
        return parts.steps(name, lambda function: Caller(function)([pack.calls[call]]))

    pack.steps = {call: steps(SHARED, call) for call in pack.probes}
    for name, mistake in zip(secret.mistakes, pack.mistakes, strict=True):
        failed = {cases[n].call for n in msgpack.decode(mistake.findings, type=dict[int, Raw])}
        shown = sorted(failed & pack.steps.keys())
        for call in {*shown[:_STEPS_AT_EACH_END], *shown[-_STEPS_AT_EACH_END:]}:
            mistake.steps[call] = {
                step: values
                for step, values in steps(name, call).items()
                if _rounded(values) != _rounded(pack.steps[call].get(step, []))
            }


def _rounded(values: list[bytes]) -> list[str]:
    return [rounded(read_value(value)) for value in values]


def record_pairs(secret: SecretSide, pack: Pack) -> Pairs:
    """Leaves out a pair in which one mistake hides the other."""
    parts, probes, names = secret.parts, Sample(pack, pack.probes), list(secret.mistakes)
    alone = [msgpack.decode(m.findings, type=dict[int, Finding]) for m in pack.mistakes]
    known = {fingerprint(findings, probes.case_numbers) for findings in [*alone, {}]}
    combinable = [
        number
        for number, name in enumerate(names)
        if alone[number] and _is_a_part(parts, name, pack)
    ]
    pairs: Pairs = {}
    for one, other in combinations(combinable, 2):
        if label_of(names[one]) == label_of(names[other]):
            continue
        both = parts.both(names[one], names[other])
        if _clashes(both, pack):
            continue
        together = fingerprint(_findings(probes, both), probes.case_numbers)
        if together not in known:
            pairs.setdefault(together, []).append((one, other))
    return pairs


def _is_a_part(parts: Parts, name: str, pack: Pack) -> bool:
    last = pack.calls[pack.probes[-1]]
    return bool(parts.shared) and parts.is_a_part(name, lambda function: Caller(function)([last]))


def _clashes(both: Function, pack: Pack) -> bool:
    [outcome] = Caller(both)([pack.calls[pack.probes[-1]]])
    return outcome.raised is not None and outcome.raised.kind == Clash.__name__
