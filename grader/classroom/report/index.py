"""index.html: the whole class on one offline page."""

import base64
import hashlib
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from grader.classroom.batch.cache import Cache
from grader.classroom.gradebook.questions import choices, question_sentence
from grader.classroom.report.known import Known, known_answers
from grader.classroom.report.matches import AnswerShapes, Author
from grader.classroom.report.misconceptions import misconceptions
from grader.classroom.report.sheets import exercise_cells, shown_total
from grader.classroom.report.side_by_side import comparisons
from grader.classroom.report.similarity import Similar, similar_answers
from grader.classroom.report.statistics import statistics
from grader.classroom.report.summary import Report
from grader.core.locations import TEMPLATES
from grader.core.templating import messages, render, say
from grader.core.text import visible
from grader.engine.feedback import feedback


def index_page(
    report: Report,
    names: dict[str, str],
    cache: Cache,
    keys: dict[str, str],
    shapes: dict[str, dict[str, bytes]],
) -> str:
    """`keys` has each student's attempt, and `shapes` by exercise each attempt's shapes."""
    course, exercises = report.assignment.course, report.assignment.exercises
    rows = report.results.submissions
    links = {label: f"{quote(name)}.html" for label, name in names.items()}
    script = Path(TEMPLATES, "pages/index.js").read_text(encoding="utf-8")
    known = known_answers(report.out, course, exercises)
    return render(
        "pages/index.html.j2",
        report=report,
        course=course,
        links=links,
        question_sentence=question_sentence,
        choices=choices,
        figures=statistics(exercises, rows),
        misconceptions=misconceptions(exercises, rows),
        feedback=feedback,
        known=known,
        similar=_similar(report, keys, shapes, known),
        comparisons=partial(comparisons, cache, keys, known),
        table=_table(report, links),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _similar(
    report: Report, keys: dict[str, str], shapes: dict[str, dict[str, bytes]], known: Known
) -> Similar:
    # The members of a team have one handin, and one of them stands for it.
    by_handin = {row.standing.handin: row for row in report.results.submissions if row.standing}
    rows = [row for row in by_handin.values() if row.student in keys]
    answered: AnswerShapes = {}
    for exercise, own in shapes.items():
        students = [row.student for row in rows if keys[row.student] in own]
        if students:
            answered[exercise] = {Author(student): own[keys[student]] for student in students}
    for name, answers in known.answers.items():
        for exercise in answers.shapes.keys() & answered.keys():
            answered[exercise][Author(name, is_known=True)] = answers.shapes[exercise]
    return similar_answers(report.assignment.course, rows, answered)


def _table(report: Report, links: dict[str, str]) -> dict[str, Any]:
    """As data, which the page's script shows a screenful at a time."""
    exercises, statuses = report.assignment.exercises, messages("status")
    codes = {status: code for code, status in enumerate(statuses)}
    students = []
    for row in report.results.submissions:
        standing = row.standing
        assert standing
        cells = exercise_cells(exercises, row)
        remarks = [] if standing.state == "graded" else [say(f"standing.{standing.state}")]
        marks = {adjustment.kind for adjustment in standing.adjustments}
        # Late without a penalty is late all the same.
        if standing.lateness and standing.lateness.is_late:
            marks.add("late")
        remarks += sorted(say(f"standing.{mark}_mark") for mark in marks)
        on_the_page = {result.id for result in row.exercises}
        students.append(
            {
                "label": visible(row.student),
                "who": visible(f"{standing.student_id} {standing.name}".strip()),
                "link": links.get(row.student),
                "hasCode": standing.handin is not None,
                "total": shown_total(row),
                "remark": " · ".join(remarks),
                "scores": [score for score, _ in cells],
                "statuses": [codes[status] for _, status in cells],
                "unlinked": [n for n, own in enumerate(exercises) if own.id not in on_the_page],
            }
        )
    ids = [exercise.id for exercise in exercises]
    return {"exercises": ids, "statuses": list(statuses.items()), "students": students}
