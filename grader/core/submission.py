from datetime import datetime

from msgspec import Struct, msgpack

from grader.core.files import digest
from grader.findings import Finding


class Submission(Struct):
    """One student's code files by relative path, and what could not be taken in."""

    student: str
    files: dict[str, bytes] = {}
    notes: list[Finding] = []

    @property
    def digest(self) -> str:
        return digest(msgpack.encode(self))


class Handin(Struct, frozen=True, omit_defaults=True):
    """What a download says of one submission, apart from its files."""

    label: str
    layout: str
    sources: tuple[str, ...] = ()
    name: str = ""
    student_id: str = ""
    login: str = ""
    lms_id: str = ""
    # Without a zone if the LMS gave none.
    submitted_at: datetime | None = None
    marked_late: bool | None = None
    commit: str = ""
    fetched_at: datetime | None = None
    # The start of the name under which Moodle takes a feedback file back.
    return_prefix: str = ""
    # The download that it came in, relative to the output folder, and a digest of its code.
    origin: str = ""
    content: str = ""
    # The `content` of this student's submissions in other downloads, which this one replaced.
    replaces: tuple[str, ...] = ()
