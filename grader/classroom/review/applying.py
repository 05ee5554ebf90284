"""Applies the decisions to a folder's outputs and takes a snapshot, in a process of its own."""

import contextlib
import gc
import os
import re
import time
from collections import defaultdict
from pathlib import Path

from msgspec import json, msgpack

from grader.classroom.batch.folder import ANSWER_FILES, KNOWN, OVERRIDE_FILES
from grader.classroom.batch.request import Request
from grader.classroom.decisions.model import TOTAL
from grader.classroom.gradebook.hand_scores import automatic_scores
from grader.classroom.gradebook.overrides import OverrideRow
from grader.classroom.gradebook.students import Student
from grader.classroom.grading import grade_class
from grader.classroom.report.sheets import shown_total
from grader.classroom.report.summary import Report, counted_attempt
from grader.classroom.review.grouping import groups_of
from grader.classroom.review.snapshot import Details, Entry, Snapshot, Stamp, Text, Upload
from grader.core.progress import no_progress
from grader.core.results import Graded, Question, SubmissionResult

DOWNLOADS = ("upload.csv", "moodle_feedback.zip", "grades.xlsx", "grades.csv")
# Read and then written by every run.
_REWRITTEN = ("results.json", ANSWER_FILES[0])
_CHANGED = (-1, -1)


def stamp_of(paths: list[str]) -> Stamp:
    stamp = dict.fromkeys(paths, (0, 0))
    for path in paths:
        with contextlib.suppress(OSError):
            status = Path(path).stat()
            stamp[path] = status.st_mtime_ns, status.st_size
    return stamp


def give_way() -> None:
    """Pages come first."""
    gc.set_threshold(50_000)
    if hasattr(os, "nice"):
        os.nice(10)


def apply_decisions(out: Path, options: dict[str, str], trusted: bool) -> bytes:
    """An encoded Snapshot."""
    began = time.time_ns()
    request = Request(None, out, dict(options), trusted=trusted)
    report = grade_class(request, no_progress)
    read = [out / name for name in (*OVERRIDE_FILES, ANSWER_FILES[1], KNOWN)] + request.all_paths
    stamp = stamp_of(list(map(str, read)))
    # An edit made during the run may have come too late for it, so it calls for another.
    stamp |= {path: _CHANGED for path in stamp if began < stamp[path][0] <= time.time_ns()}
    stamp |= stamp_of([str(out / name) for name in _REWRITTEN])
    return msgpack.encode(_snapshot(report, request, stamp))


def _snapshot(report: Report, request: Request, stamp: Stamp) -> Snapshot:
    assignment, rows = report.assignment, report.results.submissions
    files = [name for name in DOWNLOADS if (report.out / name).is_file()]
    lms = assignment.sheet.lms if assignment.sheet else ""
    return Snapshot(
        course=request.options.get("course"),
        exercises=assignment.exercises,
        points=assignment.points,
        entries=[_entry(report, student, row) for student, row in report.rows],
        questions=_questions(report),
        groups=groups_of(assignment.course, assignment.exercises, rows),
        written=assignment.written,
        texts=_texts(rows),
        upload=Upload(lms, request.options.get("sheet", ""), report.filled, files),
        decisions=report.results.decisions,
        stamp=stamp,
    )


def _entry(report: Report, student: Student, row: SubmissionResult) -> Entry:
    standing, attempt = row.standing, counted_attempt(student, row)
    assert standing
    known = report.results.other_attempts
    others = {own.key: known[own.key] for own in standing.attempts if own.key in known}
    details = Details(row, others, automatic_scores(Graded(row.exercises)))
    is_in_file = {o.exercise or TOTAL: isinstance(o, OverrideRow) for o in student.overrides}
    return Entry(
        label=row.student,
        known_by=tuple(student.person.known_by),
        who=f"{standing.student_id} {standing.name}".strip(),
        state=standing.state,
        total=shown_total(row),
        is_late=bool(standing.lateness and standing.lateness.is_late),
        attempt=attempt.key if attempt else "",
        content=attempt.content if attempt else "",
        in_file=tuple(name for name in is_in_file if is_in_file[name]),
        by_hand=tuple(name for name in is_in_file if not is_in_file[name]),
        encoded=json.encode(details),
    )


def _questions(report: Report) -> list[tuple[Question, list[int]]]:
    held, places = defaultdict(list), {}
    for place, row in enumerate(report.results.submissions):
        places[row.student] = [place]
        for identity in row.standing.questions if row.standing else ():
            held[identity].append(place)
    return [
        (question, held[question.id] or places.get(question.subject, []))
        for questions in report.questions_by_kind.values()
        for question in questions
    ]


def _texts(rows: list[SubmissionResult]) -> dict[str, dict[str, Text]]:
    texts: dict[str, dict[str, Text]] = defaultdict(dict)
    for place, row in enumerate(rows):
        for answer in row.written:
            text = texts[answer.id].setdefault(answer.key, Text(answer.text, answer.is_stray, []))
            text.text = _anonymous(text.text, row)
            text.writers.append(place)
    return {exercise: dict(sorted(own.items())) for exercise, own in texts.items()}


def _anonymous(text: str, row: SubmissionResult) -> str:
    assert row.standing
    login = row.standing.handin.login if row.standing.handin else ""
    for word in (row.student, row.standing.student_id, row.standing.name, login):
        if len(word) > 1:
            text = re.sub(" ?".join(map(re.escape, word.replace(" ", ""))), "○○○", text)
    return text
