"""What the instructor should look at before uploading the grades, gravest first."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.findings import Finding
from grader.reports.feedback import note_sentence
from grader.reports.templating import messages, say
from grader.scores.results import Standing, SubmissionResult

# Intake notes that cost a student nothing.
_HARMLESS = {"not_code", "empty_file", "superseded"}


@dataclass
class Concern:
    label: str
    # A student's label, if it is about one, and what there is to add.
    items: list[tuple[str | None, str]] = field(default_factory=list)


def concerns(rows: list[SubmissionResult], others: list[Finding]) -> list[Concern]:
    """`others` are about the run as a whole, each with a `who` or nothing."""
    found = {label: Concern(label) for label in messages("attention")["titles"]}
    for row in rows:
        for label, detail in _of_student(row, row.standing) if row.standing else ():
            found[label].items.append((row.student, detail))
    for finding in others:
        found[finding.label].items.append((None, finding.values.get("who", "")))
    return [concern for concern in found.values() if concern.items]


def _of_student(row: SubmissionResult, standing: Standing) -> Iterator[tuple[str, str]]:
    if standing.match and not standing.match.label.startswith("by_"):
        yield "unmatched", match_sentence(standing.match)
    if standing.state == "absent":
        yield "absent", ""
    elif standing.state == "incomplete":
        faults = [result.id for result in row.exercises if result.status == "grader_error"]
        yield "grader_error" if faults else "incomplete", ", ".join(faults)
    elif standing.state == "unreadable":
        yield "unreadable", why_unreadable(row)
    elif lost := [note for note in row.notes if note.label not in _HARMLESS]:
        yield "partly_read", note_sentence(lost[0])
    elif standing.handin and all(result.status == "missing" for result in row.exercises):
        yield "nothing_found", ""
    if doubtful := [r.id for r in row.exercises for n in r.verdict.notes if n.label == "ambiguous"]:
        yield "ambiguous", ", ".join(doubtful)
    if misnamed := [r.id for r in row.exercises if r.status == "missing" and r.needs_mending]:
        yield "misnamed", ", ".join(misnamed)
    if (late := standing.lateness) and late.hours is None:
        yield "how_late" if late.is_late else "no_time", ""
    for adjustment in standing.adjustments:
        if adjustment.kind == "override" and adjustment.change < 0:
            yield "lowered", say("standing.override", adjustment=adjustment)


def why_unreadable(row: SubmissionResult) -> str:
    return " ".join(map(note_sentence, row.notes[:2])) or say("findings.no_code")


def match_sentence(match: Finding) -> str:
    return say(f"matching.{match.label}", **match.values)
