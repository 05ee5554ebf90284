"""Turns a verdict's labels into sentences, for every layout to share."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from grader.core import text
from grader.core.calls.source import CallSource
from grader.core.course import Course, Exercise
from grader.core.notes import worth_telling
from grader.core.results import ExerciseResult, SubmissionResult
from grader.core.templating import catalogue, fill, messages, render, say
from grader.core.verdict import Place
from grader.engine.line_feedback import ShownCode, ShownLine, shown_code, shown_line
from grader.findings import Finding

# Beside a stub: that exercise's own sentences for the labels of messages/findings.toml.
OWN_WORDING = "findings.toml"
_COLOURS = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}


@dataclass(eq=False)
class Feedback:
    exercise: Exercise
    result: ExerciseResult
    diagnoses: list[str] = field(default_factory=list)
    finding: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def place(self) -> Place | None:
        """Where it stopped. For a wrong value that is only the `def` line, not worth showing."""
        verdict = self.result.verdict
        pointed = [line.place for line in verdict.lines if line.evidence != "stopped"]
        is_a_value = verdict.counterexample and verdict.counterexample.returned is not None
        if self.result.status == "failed" or is_a_value:
            return None if pointed or self.result.mistakes != ["returned_none"] else verdict.place
        return None if verdict.place in pointed else verdict.place

    @property
    def slips(self) -> list[tuple[str, list[ShownLine]]]:
        """Each diagnosis with its lines. The first is the one that the counterexample shows."""
        verdict = self.result.verdict
        sentences, later = self.diagnoses, [diagnosis.label for diagnosis in verdict.diagnoses]
        if later and not verdict.diagnoses[0].values.get("is_not_shown"):
            later.pop(0)
        else:
            sentences = ["", *sentences]
        lines: list[list[ShownLine]] = [[] for _ in range(len(later) + 1)]
        for line in verdict.lines:
            if line.evidence != "stopped":
                index = later.index(line.mistake) + 1 if line.mistake in later else 0
                lines[index].append(shown_line(line))
        return list(zip(sentences, lines))

    @property
    def trace(self) -> list[ShownCode]:
        verdict = self.result.verdict
        return [shown_code(code, verdict.lines) for code in verdict.trace]

    @property
    def ticks(self) -> list[tuple[bool, str]]:
        verdict = self.result.verdict
        if verdict.failed_kinds:
            failed = [(False, say(f"feedback.{kind}")) for kind in verdict.failed_kinds]
            return [(True, say("feedback.ordinary_input")), *failed]
        return [(check.passed, say("feedback.tick", check=check)) for check in verdict.checks]

    @property
    def rules(self) -> list[str]:
        return rule_lines(self.exercise) if self.result.status != "passed" else []

    @property
    def is_forfeited(self) -> bool:
        """Whether a broken requirement has taken points that other checks had earned."""
        checks = self.result.verdict.checks
        has_earned = any(check.passed and not check.required for check in checks)
        return has_earned and any(check.required and not check.passed for check in checks)

    @property
    def call_title(self) -> str:
        """Beside a tick, it says which check the call is from."""
        verdict = self.result.verdict
        assert verdict.counterexample
        has_tick = any(check.passed for check in verdict.checks)
        check, repeats = verdict.counterexample.check, verdict.counterexample.repeats
        return say(
            "feedback.call", status=verdict.status, repeats=repeats, check=has_tick and check
        )

    def call(self, columns: int | None = None) -> str:
        example = self.result.verdict.counterexample
        return _pasteable(example.call, columns) if example else ""


def feedback(course: Course, exercise: Exercise, result: ExerciseResult) -> Feedback:
    verdict = result.verdict
    return Feedback(
        exercise,
        result,
        [diagnosis_sentence(exercise, diagnosis) for diagnosis in verdict.diagnoses],
        finding_sentence(course, exercise, verdict.finding) if verdict.finding else "",
        [note_sentence(note) for note in verdict.notes],
    )


def diagnosis_sentence(exercise: Exercise, diagnosis: Finding) -> str:
    values = diagnosis.values
    if "explanation" in values:
        words = values["explanation"] or say("diagnoses.unexplained", label=diagnosis.label)
        return "\n".join([words, *values.get("advice", ())])
    part = values.get("part")
    subject = _subject(messages("findings"), exercise, [] if part is None else [part])
    return say(f"diagnoses.{diagnosis.label}", **values, subject=subject)


def rule_lines(exercise: Exercise) -> list[str]:
    """The exercise's own rules, as its statement and its feedback give them."""
    return say("feedback.rules", exercise=exercise).splitlines() if exercise.has_rules else []


def note_sentence(note: Finding) -> str:
    return say(f"notes.{note.label}", **note.values)


def note_sentences(notes: list[Finding]) -> list[str]:
    """Of the notes on a whole submission, those that its author should read."""
    return [note_sentence(note) for note in worth_telling(notes)]


def finding_sentence(course: Course, exercise: Exercise, finding: Finding) -> str:
    values = {**finding.values, "allowed": course.packages(exercise), "data": exercise.data}
    if finding.label == "raised":
        return _exception_sentence(values)
    own = course.public / exercise.id / OWN_WORDING
    sentences = rule_sentences(course.public) | messages("findings")
    if "rule_file" in values:
        # A rule's label means what the file beside it says, whatever it means elsewhere.
        beside = course.public / "rules" / f"{values['rule_file']}.toml"
        sentences |= rule_sentences(course.public) | (catalogue(beside) if beside.is_file() else {})
    sentences |= catalogue(own) if own.is_file() else {}
    values.setdefault("subject", _subject(sentences, exercise, values.get("path", [])))
    return fill(sentences[finding.label], values)


def _subject(sentences: dict[str, str], exercise: Exercise, path: list[int | str]) -> str:
    """A place in the returned value, by the statement's name for it if there is one."""
    name, names = "", exercise.returns
    if isinstance(names, str):
        name = names if path else ""
    elif path and path[0] in range(len(names)):
        name, path = names[int(path[0])], path[1:]
    return fill(sentences["subject"], {"name": name, "path": path})


@cache
def rule_sentences(public: Path) -> dict[str, str]:
    """A course words its own rules' violations, in a TOML file beside each rule module."""
    files = sorted((public / "rules").glob("*.toml"))
    return {label: sentence for file in files for label, sentence in catalogue(file).items()}


def _exception_sentence(values: dict[str, Any]) -> str:
    line = f"{values['kind']}: {values['message']}".removesuffix(": ")
    for entry in messages("exceptions")["explanation"]:
        if match := re.match(entry["when"], line, re.DOTALL):
            sentence = fill(entry["say"], {**values, **match.groupdict()})
            return sentence if entry.get("ours") else f"{text.visible(line)}\n{sentence}"
    raise LookupError("exceptions.toml must end with an entry that matches anything")


def _pasteable(call: CallSource, columns: int | None) -> str:
    imports = f"from grader.toolkit import {', '.join(call.tools)}\n" if call.tools else ""
    line = f"{call.function}({', '.join(call.arguments)})"
    if call.steps:
        lines = [f"model = {line}", *(f"model.{step}" for step in call.steps)]
        return imports + "\n".join(text.wrap(own, 4, columns, ", ") for own in lines)
    if columns is None or len(line) <= columns:
        return imports + line
    arguments = [text.wrap(argument, 8, columns, ", ") for argument in call.arguments]
    return f"{imports}{call.function}(\n" + "".join(f"    {a},\n" for a in arguments) + ")"


def painter(colour: bool) -> Any:
    """The templates' `paint(text, "red")`."""
    return lambda words, name: f"\x1b[{_COLOURS[name]}m{words}\x1b[0m" if colour else words


def plain_feedback(course: Course, exercise: Exercise, result: ExerciseResult) -> str:
    """As stored in results.json: no colour, and no line broken."""
    item = feedback(course, exercise, result)
    page = render("terminal/feedback.txt.j2", item=item, columns=None, paint=painter(False))
    return text.without_commands(page).strip()


def add_feedback(course: Course, exercises: list[Exercise], rows: list[SubmissionResult]) -> None:
    """The last step before results are stored or sent: words for those that have none yet."""
    by_id = {exercise.id: exercise for exercise in exercises}
    for row in rows:
        for result in row.exercises:
            if not result.feedback:
                result.feedback = plain_feedback(course, by_id[result.id], result)
