"""index.html: the whole class on one offline page."""

import base64
import hashlib
from pathlib import Path
from typing import Any
from urllib.parse import quote

from grader.classroom.batch.cache import Cache
from grader.classroom.gradebook.questions import choices
from grader.classroom.report.misconceptions import misconceptions
from grader.classroom.report.sheets import exercise_cells, question_sentence, shown_total
from grader.classroom.report.side_by_side import comparisons
from grader.classroom.report.similarity import Pair, similar_pairs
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
        pairs=[(pair, comparisons(cache, keys, pair)) for pair in _pairs(report, keys, shapes)],
        table=_table(report, links),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _pairs(report: Report, keys: dict[str, str], shapes: dict[str, dict[str, bytes]]) -> list[Pair]:
    # The members of a group have one handin, and one of them stands for it.
    by_handin = {row.standing.handin: row for row in report.results.submissions if row.standing}
    rows = [row for row in by_handin.values() if row.student in keys]
    by_student = {
        exercise: {row.student: own[keys[row.student]] for row in rows if keys[row.student] in own}
        for exercise, own in shapes.items()
    }
    answered = {exercise: own for exercise, own in by_student.items() if own}
    return similar_pairs(report.assignment.course, rows, answered)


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
        remarks += sorted({say(f"standing.{a.kind}_mark") for a in standing.adjustments})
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
            }
        )
    ids = [exercise.id for exercise in exercises]
    return {"exercises": ids, "statuses": list(statuses.items()), "students": students}
