"""The document of collected.json. docs/platforms/instructor-ci.md describes it."""

from datetime import datetime

from msgspec import Struct

from grader.findings import Finding

FORMAT = 1
RECORD_FILE = "collected.json"


class Repository(Struct):
    student: str
    url: str
    # The zip of its code files, beside this record.
    file: str
    student_id: str = ""
    name: str = ""
    commit: str = ""
    # When this commit was first fetched. Unlike a commit's date, a student cannot set it.
    fetched_at: datetime | None = None
    # Why the latest attempt failed; `commit` is then that of an earlier one, if any.
    error: str = ""
    notes: list[Finding] = []


class Collection(Struct):
    format: int
    repositories: list[Repository]
