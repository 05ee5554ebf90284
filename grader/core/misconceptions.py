"""What an exercise's known mistakes do. A kit holds this as data; elsewhere they are run."""

from collections.abc import Sequence
from typing import Protocol

import msgspec
from msgspec import Raw, Struct

from grader.core.pack import StepValues

# By the fingerprint of what they do on all the probes: pairs of indices in `Mistakes.ordinary`.
Pairs = dict[bytes, list[tuple[int, int]]]


class Mistake(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def explanation(self) -> str: ...

    @property
    def advice(self) -> dict[str, str]:
        """By a piece of code: what is said only to an answer that has it."""

    @property
    def on_pinned(self) -> Raw:
        """Its findings on the pinned calls, as an encoded dict[case number, Finding]."""

    @property
    def on_all(self) -> Raw:
        """The same on every call that is not repeated. This is the costly one."""

    @property
    def steps(self) -> dict[int, StepValues]:
        """By call number: the steps that differ from the right ones."""


class Mistakes(Protocol):
    @property
    def ordinary(self) -> Sequence[Mistake]: ...

    @property
    def wide(self) -> Sequence[Mistake]:
        """Those that pass the ordinary calls, as they do on the wide ones."""

    def pairs(self, on_last_probe: bytes) -> Pairs:
        """The pairs of mistakes that have this fingerprint on the last probe."""


class RecordedMistake(Struct):
    label: str
    explanation: str
    advice: dict[str, str]
    on_pinned: Raw
    on_all: Raw
    steps: dict[int, StepValues]


class RecordedMistakes(Struct):
    ordinary: list[RecordedMistake] = []
    wide: list[RecordedMistake] = []
    # Each is an encoded `Pairs`.
    pairs_by_last_probe: dict[bytes, Raw] = {}

    def pairs(self, on_last_probe: bytes) -> Pairs:
        encoded = self.pairs_by_last_probe.get(on_last_probe)
        return msgspec.msgpack.decode(encoded, type=Pairs) if encoded else {}
