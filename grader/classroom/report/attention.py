"""What the instructor should look at before uploading, though it holds nobody back."""

from collections.abc import Iterable, Iterator
from typing import Any

from grader.classroom.gradebook.choosing import has_no_answer
from grader.classroom.gradebook.lms_sheet import LmsSheet
from grader.classroom.gradebook.overrides import OverrideRow
from grader.classroom.gradebook.people import NO_TIME
from grader.classroom.gradebook.students import Student
from grader.core.notes import Severity, severity
from grader.core.results import Graded, Provenance, Standing, SubmissionResult
from grader.core.templating import say
from grader.engine.feedback import note_sentence
from grader.findings import Finding

# A kind of messages/questions.toml, and its values.
Remark = tuple[str, dict[str, Any]]


def about_the_run(now: Provenance, before: Provenance | None) -> Iterator[tuple[str, str]]:
    """Each kind with its subject."""
    if now.confinement is None:
        yield "unconfined", ""
    if before and before.seed_fingerprint == now.seed_fingerprint:
        for name, examples in now.examples.items():
            if before.examples.get(name, examples) != examples:
                yield "inputs_changed", name


def unanswered(attempts: Iterable[Graded]) -> list[str]:
    """The exercises that nobody has a function for, as when `--only` was forgotten."""
    results = [result for attempt in attempts for result in attempt.exercises]
    answered = {result.id for result in results if result.status != "missing"}
    return list(dict.fromkeys(r.id for r in results if r.id not in answered)) if answered else []


def about_a_student(
    student: Student, row: SubmissionResult, sheet: LmsSheet | None
) -> Iterator[Remark]:
    standing, person = row.standing, student.person
    assert standing
    if sheet and standing.state == "graded" and not sheet.is_a_scale:
        if person.sheet_row is None:
            yield "not_in_sheet", {}
        elif not sheet.takes_points(person):
            yield "excused", {}
    is_in_the_lms = person.sheet_row and person.sheet_row["time"] not in NO_TIME
    if standing.state == "absent" and is_in_the_lms and not student.attempts:
        yield "not_downloaded", {}
    # The instructor's total is the last word on everything else.
    if standing.handin and not student.total_override:
        yield from _about_the_work(row, standing)
        # A score set at the desk knows which answer it was about. One in a file does not.
        in_files = {own.exercise for own in student.overrides if isinstance(own, OverrideRow)}
        for adjustment in standing.adjustments if standing.attempts[1:] else ():
            if adjustment.exercise and adjustment.exercise in in_files and adjustment.change < 0:
                yield "lowered", {"ids": [adjustment.exercise]}


def _about_the_work(row: SubmissionResult, standing: Standing) -> Iterator[Remark]:
    overridden = row.overridden
    results = [result for result in row.exercises if result.id not in overridden]
    lost = [note for note in row.notes if severity(note) == Severity.LOSS]
    if standing.state == "incomplete":
        faults = [r.id for r in results if r.status == "grader_error" and r.verdict.finding]
        labels = {r.verdict.finding.label for r in results if r.id in faults and r.verdict.finding}
        kind = "sandbox_differs" if labels == {"sandbox_differs"} else "grader_error"
        yield kind if faults else "incomplete", {"ids": faults}
    elif standing.state == "unreadable":
        yield "unreadable", {"why": why_unreadable(row)}
    elif lost and (lost[0].label == "unreachable" or any(r.status != "passed" for r in results)):
        yield "partly_read", {"why": note_sentence(lost[0])}
    elif results and not overridden and has_no_answer(Graded(results)):
        yield "nothing_found", {}
    notes = [n for r in results for n in r.verdict.notes if n.label == "other_names"]
    if notes:
        found = dict.fromkeys(name for note in notes for name in note.values["found"])
        yield "other_names", {"ids": [n.values["function"] for n in notes], "found": list(found)}
    misnamed = [r.id for r in results if r.status == "missing" and r.needs_mending]
    if misnamed:
        yield "misnamed", {"ids": misnamed}
    late = standing.lateness
    if late and late.source == "none" and standing.state != "held":
        yield "no_time", {}


def why_unreadable(row: SubmissionResult) -> str:
    return " ".join(map(note_sentence, row.notes[:2])) or say("findings.no_code")


def match_sentence(match: Finding) -> str:
    return say(f"matching.{match.label}", **match.values)
