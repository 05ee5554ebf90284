"""A verdict says what happened in labels and values; engine/feedback.py words it."""

from typing import Literal

from msgspec import Raw, Struct, field, json

from grader.core.calls.source import CallSource
from grader.findings import Finding

Status = Literal[
    "passed", "failed", "error", "timeout", "memory", "unfilled", "missing", "grader_error"
]

# Stands for a function among the values of a trace.
FUNCTION = "<function>"


class Place(Struct, frozen=True, omit_defaults=True):
    file: str
    line: int
    code: str = ""
    cell: int | None = None


class Check(Struct, frozen=True, omit_defaults=True):
    title: str
    passed: bool
    required: bool = False
    # Passed on its own inputs, although it looks at what the counterexample shows to be wrong.
    elsewhere: bool = False


class Counterexample(Struct, omit_defaults=True):
    call: CallSource
    returned: str | None = None
    due: str | None = None
    due_is_one_of_many: bool = False
    repeats: int = 1
    # The title of the check that it comes from.
    check: str = ""


class Comparison(Struct, frozen=True, omit_defaults=True):
    """A value that a line took on the counterexample, and what was due there."""

    # "variable", "step", "condition", "returned" or "value"; the first two have a `name`.
    kind: str
    name: str
    got: str
    due: str
    # Counted from 1, if the line ran more than once.
    turn: int = 0


class FaultyLine(Struct, omit_defaults=True):
    place: Place
    # Why this line: a label of messages/lines.toml.
    evidence: str
    comparison: Comparison | None = None
    # The label of the known mistake that it makes, if that is known.
    mistake: str = ""


class Note(Struct, frozen=True, array_like=True):
    """The values that something took on one line. `kind` and `name` are as in a Comparison."""

    kind: str
    name: str
    # The first few, and the last if `times` is more.
    values: list[str]
    times: int


class TracedLine(Struct, frozen=True, array_like=True):
    line: int
    code: str
    notes: list[Note]


_traced_lines = json.Decoder(list[TracedLine])


class TracedCode(Struct):
    """One definition, with the values that it took on the counterexample."""

    place: Place
    # A class's traces are most of its results, and as objects they would be five times as large.
    lines_as_json: Raw = field(name="lines")

    def __post_init__(self) -> None:
        # A damaged trace fails on loading, and a sound one lets go of the file that it was in.
        _traced_lines.decode(self.lines_as_json)
        self.lines_as_json = self.lines_as_json.copy()

    @property
    def lines(self) -> list[TracedLine]:
        return _traced_lines.decode(self.lines_as_json)


class Verdict(Struct, omit_defaults=True):
    status: Status
    # Not 0.0: msgspec omits a default by identity, which a float loses between processes.
    share: float = 0
    # Known mistakes carry their `explanation`; general ones have a sentence in the templates.
    diagnoses: list[Finding] = []
    finding: Finding | None = None
    place: Place | None = None
    counterexample: Counterexample | None = None
    checks: list[Check] = []
    notes: list[Finding] = []
    # Equal for two wrong answers that went wrong in the same way on every call.
    signature: str = ""
    # For an answer that is right on ordinary input: the other kinds of input that it fails.
    failed_kinds: list[str] = []
    # Likeliest first. Empty when unsure.
    lines: list[FaultyLine] = []
    # The names of the steps that the answer has right.
    right_steps: list[str] = []
    trace: list[TracedCode] = []
    is_trace_cut: bool = False
