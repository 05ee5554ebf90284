"""Writes the output folder of `grader grade`."""

import contextlib
import re

from grader.classroom.batch.folder import ANSWER_FILES, OVERRIDE_FILES, OutputFolder
from grader.classroom.batch.ledger import Ledger
from grader.classroom.batch.saved_code import SavedCode
from grader.classroom.file_names import file_names
from grader.classroom.gradebook.questions import choices, question_sentence, read_answers
from grader.classroom.gradebook.students import Student
from grader.classroom.report.index import index_page
from grader.classroom.report.pages import write_student_pages
from grader.classroom.report.sheets import grade_table
from grader.classroom.report.summary import Report, counted_attempt
from grader.classroom.spreadsheets import SheetValue, as_csv, as_xlsx
from grader.core.files import write_atomically, zipped
from grader.core.templating import messages
from grader.findings import UserError

_NO_FEEDBACK = ("held", "absent", "unmarked")


def write_outputs(folder: OutputFolder, report: Report, ledger: Ledger) -> None:
    out, assignment, results = folder.path, report.assignment, report.results
    names = file_names(s.label for s in assignment.students if s.attempts or s.overrides)
    keys = _attempts_with_code(folder, report, ledger)
    course, exercises = assignment.course, assignment.exercises
    write_student_pages(out, course, exercises, results.submissions, names, folder.cache, keys)
    _write_sheets(folder, report)
    _write_feedback_zip(report, names)
    if not folder.existing(OVERRIDE_FILES):
        write_atomically(out / OVERRIDE_FILES[0], as_csv([messages("sheets")["overrides"]]))

    folder.set_damaged_results_aside()
    notices = assignment.notices + folder.notices
    results.notices = list({notice.id: notice for notice in notices}.values())
    for notice in results.notices:
        assignment.questions.show(notice)
    results.questions = list(assignment.questions.open.values())
    _write_questions(folder, report)
    page = index_page(report, names, folder.cache, keys, ledger.shapes)
    write_atomically(out / "index.html", page.encode(errors="replace"))
    # Last, so that a run killed before this point reports the same moves again.
    folder.save(results)
    folder.cache.keep_only(a.key for student in assignment.students for a in student.attempts)
    # Results that were set aside as damaged may be mended, and then need their code.
    if not any(out.glob("results.kept-*.json")):
        folder.code.keep_only(results.handins)


def _attempts_with_code(folder: OutputFolder, report: Report, ledger: Ledger) -> dict[str, str]:
    """By student, the key of the attempt that counts, if its code is or can be put in the cache."""
    keys, code = {}, SavedCode(folder, report.assignment.course)
    for student, row in report.rows:
        attempt = counted_attempt(student, row)
        # A lost copy is told when that attempt is to be graded again.
        with contextlib.suppress(UserError):
            if attempt and (attempt.key in ledger.with_code_in_cache or code.cells(attempt)):
                keys[row.student] = attempt.key
    return keys


def _write_sheets(folder: OutputFolder, report: Report) -> None:
    sheet = report.assignment.sheet
    table = list(grade_table(report.assignment.exercises, report.results.submissions))
    folder.write_sheet("grades.csv", as_csv(table))
    folder.write_sheet("grades.xlsx", as_xlsx(table))
    scores = {
        student.person: row.standing.lms_score
        for student, row in report.rows
        if row.standing and row.standing.lms_score is not None
    }
    report.filled = len(scores)
    folder.write_sheet(
        "upload.csv", sheet.upload(scores) if sheet and not sheet.is_a_scale else None
    )


def _write_questions(folder: OutputFolder, report: Report) -> None:
    """The open ones, and below them every answer ever written in this file."""
    table: list[list[SheetValue]] = [messages("sheets")["questions"]]
    # Read again, so that an answer typed during the run is not written over.
    answers = read_answers(folder.existing(ANSWER_FILES[:1]))
    for questions in report.questions_by_kind.values():
        for question in questions:
            if question.id not in answers:
                words = question_sentence(question), " / ".join(choices(question))
                table.append([question.id, question.subject, *words, ""])
    for name, row in answers.items():
        table.append([name, row["subject"], row["question"], row["choices"], row["answer"]])
    write_atomically(folder.path / ANSWER_FILES[0], as_csv(table))


def _write_feedback_zip(report: Report, names: dict[str, str]) -> None:
    path = report.out / "moodle_feedback.zip"
    pages = {
        f"{_moodle_prefix(student)}feedback.html": f"feedback/{names[student.label]}.html"
        for student, row in report.rows
        if _moodle_prefix(student) and row.standing and row.standing.state not in _NO_FEEDBACK
    }
    report.has_feedback_zip = bool(pages)
    if pages:
        contents = ((name, (report.out / page).read_bytes()) for name, page in pages.items())
        write_atomically(path, zipped(contents))
    else:
        path.unlink(missing_ok=True)


def _moodle_prefix(student: Student) -> str:
    handins = [h for attempt in student.attempts for h in attempt.handins if h.return_prefix]
    person = student.person
    if handins and person.sheet_row and person.sheet_row["group"]:
        # Moodle reads the number as a participant's, and a group's folder has the group's.
        name = re.sub(r"[_/\\]", " ", person.sheet_row["name"]) or "Participant"
        return f"{name}_{person.lms_id}_assignsubmission_file/"
    return handins[-1].return_prefix if handins else ""
