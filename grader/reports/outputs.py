"""Writes the output folder of `grader grade`."""

import csv
import hashlib
import io
import re
from pathlib import Path

import msgspec

from grader.course import Course, Exercise
from grader.files import write_atomically
from grader.reports.pages import student_page
from grader.reports.templating import say
from grader.reports.text import visible
from grader.scores.results import Results


def file_name(student: str) -> str:
    """Safe on Windows too. A name that had to change gets a digest, so that no two collide."""
    safe = re.sub(r'[<>:"/\\|?*#%\x00-\x1f\x7f]', "_", student).strip(". ")[:60]
    if safe == student:
        return safe
    return f"{safe}-{hashlib.sha256(student.encode()).hexdigest()[:8]}"


def as_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + visible(text)


def write_outputs(out: Path, course: Course, exercises: list[Exercise], results: Results) -> None:
    write_atomically(out / "results.json", msgspec.json.encode(results))
    write_atomically(out / "grades.csv", _grades_csv(exercises, results))
    by_id = {exercise.id: exercise for exercise in exercises}
    (out / "feedback").mkdir(exist_ok=True)
    for submission in results.submissions:
        page = student_page(course, by_id, submission)
        write_atomically(out / "feedback" / f"{file_name(submission.student)}.html", page.encode())


def _grades_csv(exercises: list[Exercise], results: Results) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow([*say("grade.columns").split(","), *(exercise.id for exercise in exercises)])
    for row in results.submissions:
        scores = ["" if e.status == "grader_error" else e.score for e in row.exercises]
        writer.writerow([as_cell(row.student), row.score, row.max_score, *scores])
    # Korean Excel reads UTF-8 only with the mark.
    return sheet.getvalue().encode("utf-8-sig")
