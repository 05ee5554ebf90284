from msgspec import Struct

from grader.findings import Finding


class Submission(Struct):
    """One student's code files by relative path, and what could not be taken in."""

    student: str
    files: dict[str, bytes] = {}
    notes: list[Finding] = []
