"""Classroom 50's `result.json` and `release-body.md`."""

import math
import os
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from grader.core.course import Course
from grader.core.files import write_atomically
from grader.core.results import SubmissionResult
from grader.findings import UserError
from grader.student.platforms.markdown import markdown

_FROM_THE_RUNNER = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
}


def write_result(course: Course, submission: SubmissionResult) -> None:
    """Into the working folder. Scores must be integers: each exercise's is rounded down."""
    told = {key: os.environ.get(name) for key, name in _FROM_THE_RUNNER.items()}
    missing = [_FROM_THE_RUNNER[key] for key, value in told.items() if not value]
    if missing:
        raise UserError("platforms.not_classroom50", missing=missing)
    scores = [math.floor(result.score) for result in submission.exercises]
    tests = [
        {
            "test-name": result.id,
            "passed": result.status == "passed",
            "score": score,
            "max-score": int(result.max_score),
        }
        for result, score in zip(submission.exercises, scores)
    ]
    document = {
        "schema": "classroom50/result/v1",
        **told,
        # The runner stamps these three again itself.
        "assignment_type": os.environ.get("ASSIGNMENT_TYPE") or "individual",
        "owner": os.environ.get("OWNER") or os.environ.get("USERNAME") or submission.student,
        "datetime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "review": os.environ.get("REVIEW_URL") or told["commit"],
        "score": sum(scores),
        "max-score": int(submission.max_score),
        "tests": tests,
    }
    write_atomically(Path("result.json"), msgspec.json.encode(document))
    body = markdown(course, submission, course.is_practice)
    write_atomically(Path("release-body.md"), body.encode())
