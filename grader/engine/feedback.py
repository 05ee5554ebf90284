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
from grader.findings import Finding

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
        """A wrong value has no line of its own, so there the `def` line is not worth showing."""
        if self.result.status == "failed" and self.result.mistakes != ["returned_none"]:
            return None
        return self.result.verdict.place

    def call(self, columns: int | None = None) -> str:
        example = self.result.verdict.counterexample
        return _pasteable(example.call, columns) if example else ""


def feedback(course: Course, exercise: Exercise, result: ExerciseResult) -> Feedback:
    verdict = result.verdict
    return Feedback(
        exercise,
        result,
        [diagnosis_sentence(diagnosis) for diagnosis in verdict.diagnoses],
        finding_sentence(course, verdict.finding) if verdict.finding else "",
        [note_sentence(note) for note in verdict.notes],
    )


def diagnosis_sentence(diagnosis: Finding) -> str:
    explanation: str | None = diagnosis.values.get("explanation")
    return explanation or say(f"diagnoses.{diagnosis.label}", **diagnosis.values)


def note_sentence(note: Finding) -> str:
    return say(f"notes.{note.label}", **note.values)


def note_sentences(notes: list[Finding]) -> list[str]:
    """Of the notes on a whole submission, those that its author should read."""
    return [note_sentence(note) for note in worth_telling(notes)]


def finding_sentence(course: Course, finding: Finding) -> str:
    values = {**finding.values, "allowed": course.settings.allowed_imports}
    if finding.label == "raised":
        return _exception_sentence(values)
    sentences = {**messages("findings"), **rule_sentences(course.public)}
    return fill(sentences[finding.label], values)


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
