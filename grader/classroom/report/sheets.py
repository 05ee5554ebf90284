"""The class's grades as one table, saved as CSV and as xlsx."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import datetime

from grader.classroom.report.attention import match_sentence, why_unreadable
from grader.core.course import Exercise
from grader.core.results import Question, Standing, SubmissionResult
from grader.core.templating import fill, messages, say
from grader.core.text import visible, width
from grader.engine.answers.written import variable

SheetValue = str | float | None
_FROZEN_COLUMNS = 3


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


def question_sentence(question: Question) -> str:
    return fill(messages("questions")["kinds"][question.kind]["asks"], question.values)


def _csv_cell(cell: SheetValue) -> str:
    if isinstance(cell, str):
        # A spreadsheet would run a cell that starts like a formula.
        is_formula = cell.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{visible(cell)}" if is_formula else visible(cell)
    return "" if cell is None else f"{cell:.10g}"


def as_csv(table: Iterable[Iterable[SheetValue]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_csv_cell, row) for row in table)
    # Korean Excel reads UTF-8 only with the mark.
    return sheet.getvalue().encode("utf-8-sig")


def as_xlsx(table: list[list[SheetValue]]) -> bytes:
    import xlsxwriter

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        # Or the same grades would give other bytes every time.
        book.set_properties({"created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet(say("sheets.title"))
        sheet.set_row(0, None, book.add_format({"bold": True, "bg_color": "#e8ebf0"}))
        as_text = book.add_format({"num_format": "@"})
        for place, column in enumerate(zip(*table[:200])):
            widest = max(width(str(cell or "")) for cell in column)
            sheet.set_column(place, place, min(widest + 3, 40), as_text if place == 1 else None)
        for line, row in enumerate(table):
            for place, cell in enumerate(row):
                if isinstance(cell, str) and cell:
                    sheet.write_string(line, place, visible(cell))
                elif isinstance(cell, int | float):
                    sheet.write_number(line, place, cell)
        sheet.freeze_panes(1, _FROZEN_COLUMNS)
        sheet.autofilter(0, 0, len(table) - 1, len(table[0]) - 1)
    return buffer.getvalue()


def subjects_by_sentence(questions: list[Question]) -> dict[str, list[str]]:
    subjects: dict[str, list[str]] = {}
    for question in questions:
        subjects.setdefault(question_sentence(question), []).append(question.subject)
    return subjects
