"""GitHub Actions: a job summary, and annotations on the student's own lines."""

import os
from collections.abc import Iterator
from pathlib import Path

from grader.core.course import Course
from grader.core.results import SubmissionResult
from grader.core.templating import say
from grader.core.text import visible, without_commands
from grader.student.platforms.markdown import markdown

# The runner shows ten of a level per step, and cuts a message at 4,096 characters.
_MAX_ANNOTATIONS = 10
_MAX_MESSAGE = 4000


def _message(text: str) -> str:
    return without_commands(text).replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _message(visible(text)).replace(":", "%3A").replace(",", "%2C")


def annotations(submission: SubmissionResult, checked: Path) -> Iterator[str]:
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    folder = checked.resolve() if checked.is_dir() else checked.resolve().parent
    failing = [result for result in submission.exercises if result.needs_mending]
    for result in failing[:_MAX_ANNOTATIONS]:
        properties = {"title": f"{result.id} {say(f'status.{result.status}')}"}
        place = result.lines[0] if result.lines else result.verdict.place
        if place and folder.is_relative_to(workspace):
            properties["file"] = (folder.relative_to(workspace) / place.file).as_posix()
            # A cell's line is not a line of the notebook's file.
            properties["line"] = str(place.line if place.cell is None else 1)
        listed = ",".join(f"{key}={_property(value)}" for key, value in properties.items())
        yield f"::error {listed}::{_message(result.feedback[:_MAX_MESSAGE])}"


def write_summary(course: Course, submission: SubmissionResult) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(path).open("a", encoding="utf-8") as summary:
            summary.write(markdown(course, submission, course.is_practice))
