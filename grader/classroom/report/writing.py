"""Writes the output folder of `grader grade`."""

import msgspec

from grader.classroom.batch.assignment import OVERRIDE_FILES, Assignment
from grader.classroom.batch.folder import OutputFolder
from grader.classroom.batch.ledger import Ledger
from grader.classroom.file_names import file_names
from grader.classroom.gradebook.continuity import stale_times
from grader.classroom.report.attention import concerns
from grader.classroom.report.index import index_page
from grader.classroom.report.pages import write_student_pages
from grader.classroom.report.sheets import as_csv, as_xlsx, grade_table
from grader.classroom.report.summary import Report, moves
from grader.core.files import write_atomically, zipped
from grader.core.results import Results
from grader.core.templating import messages
from grader.findings import Finding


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
    if results.provenance.confinement is None:
        notices.append(Finding("unconfined"))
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
    excused = [person for person in scores if sheet and sheet.is_excused(person)]
    for person in excused:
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
    pages = {
        f"{seat.handin.return_prefix}feedback.html": f"feedback/{names[seat.label]}.html"
        for seat in report.assignment.seats
        if seat.handin and seat.handin.return_prefix
    }
    report.has_feedback_zip = bool(pages)
    if pages:
        contents = ((name, (report.out / page).read_bytes()) for name, page in pages.items())
        write_atomically(path, zipped(contents))
    else:
        path.unlink(missing_ok=True)
