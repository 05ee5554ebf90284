"""What the instructor should look at before uploading the grades, gravest first."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.core.notes import Severity, severity
from grader.core.results import Standing, SubmissionResult
from grader.core.templating import messages, say
from grader.engine.feedback import note_sentence
from grader.findings import Finding


@dataclass
class Concern:
    label: str
    # A student's label, if it is about one, and what there is to add.
    items: list[tuple[str | None, str]] = field(default_factory=list)


def concerns(rows: list[SubmissionResult], others: list[Finding]) -> list[Concern]:
    """`others` are about the run as a whole, each with a `who` or nothing."""
    found = {label: Concern(label) for label in messages("attention")["titles"]}
    for row in rows:
        assert row.standing
        for label, detail in _of_student(row, row.standing):
            found[label].items.append((row.student, detail))
    for finding in others:
        found[finding.label].items.append((None, finding.values.get("who", "")))
    return [concern for concern in found.values() if concern.items]


def _of_student(row: SubmissionResult, standing: Standing) -> Iterator[tuple[str, str]]:
    if standing.match and not standing.match.label.startswith("by_"):
        yield "unmatched", match_sentence(standing.match)
    lost = [note for note in row.notes if severity(note) == Severity.LOSS]
    if standing.state == "absent":
        yield "absent", ""
    elif standing.state == "incomplete":
        faults = [result.id for result in row.exercises if result.status == "grader_error"]
        findings = [r.verdict.finding for r in row.exercises if r.verdict.finding]
        newer = [f.values["needed"] for f in findings if f.label == "newer_python"]
        if newer:
            yield "newer_python", f"Python {max(newer)}"
        else:
            yield "grader_error" if faults else "incomplete", ", ".join(faults)
    elif standing.state == "unreadable":
        yield "unreadable", why_unreadable(row)
    elif lost:
        yield "partly_read", note_sentence(lost[0])
    elif standing.handin and all(result.status == "missing" for result in row.exercises):
        yield "nothing_found", ""
    notes = [n for r in row.exercises for n in r.verdict.notes if n.label == "other_names"]
    if notes:
        wanted = [note.values["function"] for note in notes]
        found = dict.fromkeys(name for note in notes for name in note.values["found"])
        yield "other_names", say("attention.other_names", wanted=wanted, found=list(found))
    misnamed = [r.id for r in row.exercises if r.status == "missing" and r.needs_mending]
    if misnamed:
        yield "misnamed", ", ".join(misnamed)
    late = standing.lateness
    if late and late.hours is None:
        yield "how_late" if late.is_late else "no_time", ""
    for adjustment in standing.adjustments:
        if adjustment.kind == "override" and adjustment.change < 0:
            yield "lowered", say("standing.override", adjustment=adjustment)


def why_unreadable(row: SubmissionResult) -> str:
    return " ".join(map(note_sentence, row.notes[:2])) or say("findings.no_code")


def match_sentence(match: Finding) -> str:
    return say(f"matching.{match.label}", **match.values)
