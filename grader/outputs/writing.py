"""Writes the output folder of `grader grade`."""

import io
import zipfile

import msgspec

from grader.batch.assignment import OVERRIDE_FILES, Assignment
from grader.batch.folder import OutputFolder
from grader.batch.ledger import Ledger
from grader.files import write_atomically
from grader.findings import Finding
from grader.gradebook.continuity import stale_times
from grader.insights.attention import concerns
from grader.outputs.index import index_page
from grader.outputs.pages import file_names, write_student_pages
from grader.outputs.report import Report, moves
from grader.outputs.sheets import as_csv, as_xlsx, grade_table
from grader.reports.templating import messages
from grader.scores.results import Results


def write_outputs(
    folder: OutputFolder,
    assignment: Assignment,
    ledger: Ledger,
    results: Results,
    earlier: Results | None,
) -> Report:
    out, rows = folder.path, results.submissions
    report = Report(out, assignment, results, moves(assignment, results, earlier))
    names = file_names(seat.label for seat in assignment.seats if seat.handin or seat.overrides)
    course, exercises = assignment.course, assignment.exercises
    write_student_pages(out, course, exercises, rows, names, folder.cache, ledger.submissions)
    _write_sheets(folder, report)
    _write_feedback_zip(report, names)
    if not any((out / name).exists() for name in OVERRIDE_FILES):
        write_atomically(out / OVERRIDE_FILES[0], as_csv([messages("sheets")["overrides"]]))

    folder.set_damaged_results_aside()
    notices = [*assignment.notices, *folder.notices, *stale_times(assignment.seats, rows)]
    notices += [Finding("unconfined")] * (results.provenance.confinement is None)
    report.concerns = concerns(rows, notices)
    page = index_page(report, names, folder.cache, ledger.shapes)
    write_atomically(out / "index.html", page.encode(errors="replace"))
    # Last, so that a run killed before this point reports the same moves again.
    write_atomically(folder.results_file, msgspec.json.encode(results))
    folder.cache.keep_only(names)
    return report


def _write_sheets(folder: OutputFolder, report: Report) -> None:
    assignment, rows = report.assignment, report.results.submissions
    table = list(grade_table(assignment.exercises, rows))
    folder.write_sheet("grades.csv", as_csv(table))
    folder.write_sheet("grades.xlsx", as_xlsx(table))
    scores = {
        seat.person: row.score
        for seat, row in zip(assignment.seats, rows, strict=True)
        if seat.person and seat.person.sheet_row and row.standing and row.standing.state == "graded"
    }
    sheet = assignment.sheet
    for person in [person for person in scores if sheet and sheet.is_excused(person)]:
        del scores[person]
        assignment.notices.append(Finding("excused", {"who": person.label}))
    report.filled = len(scores)
    folder.write_sheet("upload.csv", sheet.filled(scores, rows[0].max_score) if sheet else None)
    assignment.notices += [
        Finding("not_in_sheet", {"who": seat.label})
        for seat in assignment.seats
        if sheet and seat.handin and seat.person and not seat.person.sheet_row
    ]


def _write_feedback_zip(report: Report, names: dict[str, str]) -> None:
    path = report.out / "moodle_feedback.zip"
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for seat in report.assignment.seats:
            if prefix := seat.handin and seat.handin.return_prefix:
                page = (report.out / "feedback" / f"{names[seat.label]}.html").read_bytes()
                entry = zipfile.ZipInfo(f"{prefix}feedback.html")
                archive.writestr(entry, page, zipfile.ZIP_DEFLATED, compresslevel=1)
                report.has_feedback_zip = True
    if report.has_feedback_zip:
        write_atomically(path, buffer.getvalue())
    else:
        path.unlink(missing_ok=True)
