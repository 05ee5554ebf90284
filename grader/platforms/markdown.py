"""One student's result as Markdown, for a job summary, a release or a feedback branch."""

import re

from grader.course import Course
from grader.reports.feedback import note_sentence
from grader.reports.templating import render, say
from grader.scores.results import SubmissionResult

# GitHub takes 125,000 characters in a release's body, and 1 MiB in a step's summary.
_ROOM = 90_000


def _fenced(text: str) -> str:
    """Nothing inside can close the fence, so a student's words stay text."""
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence}text\n{text}\n{fence}"


def markdown(course: Course, submission: SubmissionResult, practice: bool) -> str:
    notes = [note_sentence(note) for note in submission.notes if note.label != "not_code"]
    texts = [result.feedback for result in submission.exercises if result.needs_mending]
    blocks: list[str] = []
    room = _ROOM
    for block in map(_fenced, [*texts, *filter(None, ["\n".join(notes)])]):
        if (room := room - len(block)) > 0:
            blocks.append(block)
    return render(
        "platforms/summary.md.j2",
        course=course,
        submission=submission,
        practice=practice,
        blocks=blocks,
        adjustments=[
            _fenced(say(f"standing.{change.kind}", adjustment=change, late=standing.lateness))
            for standing in filter(None, [submission.standing])
            for change in standing.adjustments
        ],
        is_cut=room <= 0,
    )
