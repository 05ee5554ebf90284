"""The class's grades as one table."""

from collections.abc import Iterator

from grader.classroom.report.attention import match_sentence, why_unreadable
from grader.classroom.spreadsheets import SheetValue
from grader.core.course import Exercise
from grader.core.results import Standing, SubmissionResult
from grader.core.templating import messages, say
from grader.engine.answers.written import variable


def shown_total(row: SubmissionResult) -> float | None:
    """None for work that was handed in but has no final grade yet."""
    return row.score if row.standing and row.standing.state in ("graded", "absent") else None


def exercise_cells(
    exercises: list[Exercise], row: SubmissionResult
) -> list[tuple[SheetValue, str]]:
    """Each exercise's score and status, as they count: with overrides, and blank if unknown."""
    results = {result.id: result for result in row.exercises}
    overridden = row.overridden
    cells: list[tuple[SheetValue, str]] = []
    for exercise in exercises:
        result = results.get(exercise.id)
        if exercise.id in overridden:
            cells.append((overridden[exercise.id], "overridden"))
        elif result is None:
            cells.append((None, "ungraded"))
        else:
            cells.append((None if result.status == "grader_error" else result.score, result.status))
    return cells


def grade_table(
    exercises: list[Exercise], rows: list[SubmissionResult]
) -> Iterator[list[SheetValue]]:
    words, statuses = messages("sheets"), messages("status")
    ids = [exercise.id for exercise in exercises]
    written = [variable(answer.id) for answer in rows[0].written]
    yield [*words["columns"], *ids, *(f"{name} {words['status']}" for name in ids), *written]
    for row in rows:
        standing = row.standing
        assert standing
        late = standing.lateness
        penalty = sum(-a.change for a in standing.adjustments if a.kind == "late")
        overrides = [a for a in standing.adjustments if a.kind == "override"]
        cells = exercise_cells(exercises, row)
        yield [
            *(row.student, standing.student_id, standing.name),
            shown_total(row),
            row.max_score,
            say(f"standing.{standing.state}"),
            _reason(row, standing),
            match_sentence(standing.match) if standing.match else "",
            f"{late.submitted_at:%Y-%m-%d %H:%M:%S}" if late and late.submitted_at else "",
            say(f"standing.source_{late.source}") if late else "",
            penalty or None,
            " / ".join(say("standing.override", adjustment=a) for a in overrides),
            *(score for score, _ in cells),
            *(statuses[status] for _, status in cells),
            *(answer.score for answer in row.written),
        ]


def _reason(row: SubmissionResult, standing: Standing) -> str:
    if standing.state == "held":
        return say("standing.waits_for", ids=standing.questions[:5])
    return why_unreadable(row) if standing.state == "unreadable" else ""
