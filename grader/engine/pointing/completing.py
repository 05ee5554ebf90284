"""Adds to a wrong answer's verdict what takes a second look: more names, lines and a trace.

Nothing here changes a score.
"""

import contextlib
import re
from functools import partial

from msgspec.structs import replace

from grader.core.calls.wire import WireError
from grader.core.verdict import FaultyLine, Verdict
from grader.engine.isolation.remote import RemoteAnswer, Stopped
from grader.engine.pointing import tracing
from grader.engine.pointing.definitions import Definition, definitions_of
from grader.engine.pointing.inspector import Inspector
from grader.engine.pointing.pointer import Pointer
from grader.engine.pointing.watching import Run, Watched
from grader.engine.trial import Trial, Tried
from grader.findings import Finding
from grader.verdicts.judge import Examination, Judge
from grader.verdicts.naming import Known

_MOST_LINES = 3
_SUREST_FIRST = ["changes_argument", "mends_all", "mends", "mends_one", "step", "no_value"]
# Of CPU time for one batch of edits, which seldom takes a tenth of this.
_SECONDS_PER_JOB = 0.7
_TOKEN = re.compile(r"\w+|[-+*/<>=!]=|//|\*\*|->|\S")
# The worker broke a limit or lied, or the code is nested too deeply to rewrite.
_GIVING_UP = Stopped, WireError, RecursionError


def complete(trial: Trial, tried: Tried) -> None:
    is_heavy = bool(trial.launcher.setup.needed)
    seconds = trial.exercise.seconds if is_heavy else _SECONDS_PER_JOB
    verdict, limits = tried.verdict, replace(trial.exercise, seconds=seconds)
    definitions = definitions_of(tried.listing, tried.version.statement)
    owner = trial.finder.owner
    new_worker = partial(RemoteAnswer, trial.launcher, tried.program, limits, owner=owner)
    if tried.examined:
        judge, examination = tried.examined
        if more := judge.more_names(examination):
            _rename(tried, judge, examination, more)
        if definitions:
            with contextlib.suppress(*_GIVING_UP), Inspector(new_worker) as inspector:
                _point(Pointer(inspector, definitions, judge, examination), tried, definitions)
        _advise(verdict, examination.named, definitions)
    elif tried.stuck_on and verdict.place and verdict.place.code.startswith("while"):
        verdict.lines = [FaultyLine(verdict.place, "stopped")]
        with contextlib.suppress(*_GIVING_UP), Inspector(new_worker) as inspector:
            _add_trace(verdict, definitions, inspector.watch(Watched(definitions), tried.stuck_on))


def _rename(tried: Tried, judge: Judge, examination: Examination, named: list[Known]) -> None:
    """The counterexample is chosen again, to show the first of the names."""
    judge.name(examination, named)
    verdict, new = tried.verdict, judge.verdict(examination, tried.listing.locate)
    verdict.diagnoses, verdict.finding, verdict.place = new.diagnoses, new.finding, new.place
    verdict.counterexample, verdict.checks = new.counterexample, new.checks


def _point(pointer: Pointer, tried: Tried, definitions: list[Definition]) -> None:
    assert tried.examined
    verdict, (_, examination) = tried.verdict, tried.examined
    assert examination.shown
    _add_trace(verdict, definitions, pointer.run_of(examination.shown))
    pointer.read_steps()
    slips = sorted(pointer.slips(), key=lambda slip: _SUREST_FIRST.index(slip.evidence))
    # A run that was cut short may hold a step's number by luck. Nor may a step contradict a tick.
    has_raised = verdict.finding is not None and verdict.finding.label == "raised"
    failed = {check.title for check in verdict.checks if not check.passed}
    right = [] if has_raised else pointer.right_steps(slips)
    verdict.right_steps = [step for step in right if step not in failed]
    for slip in slips:
        line = pointer.faulty_line(slip, examination.shown)
        if line.comparison and verdict.counterexample and line.comparison.kind == "returned":
            is_news = line.comparison.got != verdict.counterexample.returned
            line.comparison = line.comparison if is_news else None
        if all(line.place != other.place for other in verdict.lines):
            verdict.lines = [*verdict.lines, line][:_MOST_LINES]
    # The counterexample stays: it belongs to the line, and the name is told as one more slip.
    if slips and not examination.named and (left := pointer.left_over(slips[0])):
        examination.named = [left]
        explanation = {"explanation": left.mistake.explanation, "is_not_shown": True}
        verdict.diagnoses = [*verdict.diagnoses, Finding(left.label, explanation)]


def _add_trace(verdict: Verdict, definitions: list[Definition], run: Run) -> None:
    verdict.trace, verdict.is_trace_cut = tracing.trace(definitions, run), not run.is_complete


def _advise(verdict: Verdict, named: list[Known], definitions: list[Definition]) -> None:
    """Advice on a piece of code is for the faulty line, or for any line if that is not known."""
    everything = "\n".join(_without_remarks(definition) for definition in definitions)
    for known in named:
        own = [line.place.code for line in verdict.lines if line.mistake == known.label]
        code = "".join(own).partition("#")[0] or everything
        advice = [words for piece, words in known.mistake.advice.items() if _has(code, piece)]
        for diagnosis in verdict.diagnoses:
            if advice and diagnosis.label == known.label:
                diagnosis.values = diagnosis.values | {"advice": advice}


def _without_remarks(definition: Definition) -> str:
    """A stub's docstring is full of operators."""
    return "\n".join(code.partition("#")[0] for _, code in definition.code_lines())


def _has(code: str, piece: str) -> bool:
    """As whole tokens, so that `<=` does not have `<`, nor `argmax` `max`."""
    tokens, wanted = _TOKEN.findall(code), _TOKEN.findall(piece)
    return any(tokens[start : start + len(wanted)] == wanted for start in range(len(tokens)))
