"""One student's result as Markdown, for a job summary, a release or a feedback branch."""

import re

from grader.core.course import Course
from grader.core.results import Standing, SubmissionResult
from grader.core.templating import render, say
from grader.engine.feedback import note_sentences, plain_feedback

# GitHub takes 125,000 characters in a release's body, and 1 MiB in a step's summary.
_ROOM = 90_000


def _fenced(text: str) -> str:
    """Nothing inside can close the fence, so a student's words stay text."""
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence}text\n{text}\n{fence}"


def markdown(course: Course, submission: SubmissionResult, practice: bool) -> str:
    to_mend = [result for result in submission.counted if result.needs_mending]
    texts = [r.feedback or plain_feedback(course, course.exercise(r.id), r) for r in to_mend]
    texts += [render("platforms/written.txt.j2", answer=own).strip() for own in submission.written]
    notes = note_sentences(submission.notes)
    if notes:
        texts.append("\n".join(notes))
    blocks: list[str] = []
    room = _ROOM
    for block in map(_fenced, texts):
        room -= len(block)
        if room > 0:
            blocks.append(block)
    return render(
        "platforms/summary.md.j2",
        course=course,
        submission=submission,
        practice=practice,
        blocks=blocks,
        adjustments=_adjustments(submission.standing) if submission.standing else [],
        is_cut=room <= 0,
    )


def _adjustments(standing: Standing) -> list[str]:
    return [
        _fenced(say(f"standing.{change.kind}", adjustment=change, late=standing.lateness))
        for change in standing.adjustments
    ]
