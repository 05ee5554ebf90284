from datetime import datetime

from msgspec import Struct, msgpack

from grader.core.files import digest
from grader.findings import Finding


class Submission(Struct):
    """One student's code files by relative path, and what could not be taken in."""

    student: str
    files: dict[str, bytes] = {}
    notes: list[Finding] = []


class Handin(Struct, omit_defaults=True, eq=False):
    """One file, folder or LMS entry of a download, and all that the download says of it."""

    label: str
    layout: str
    sources: tuple[str, ...] = ()
    # What a layout or a pattern spells out.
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
    # Only in results of 0.1.0: the `content` of this student's earlier attempts.
    replaces: tuple[str, ...] = ()
    # Its section's folder, and the text in which to look for a number and a name, if not `label`.
    folder: str = ""
    clue: str = ""
    # Which run brought it, counted from 1, and whether it was all of that download.
    batch: int = 0
    came_alone: bool = False
    may_be_a_class: bool = False
    # The LMS has a time, but for another commit.
    is_time_unknown: bool = False
    # The name of its copy in the output folder, and what could not be read.
    files: str = ""
    notes: list[Finding] = []
    # What the LMS's sheet and the roster said of this very code.
    sheet_time: datetime | None = None
    roster_time: datetime | None = None
    # "draft" or "withdrawn", if the sheet said so while this was the code there.
    not_submitted: str = ""

    @property
    def place(self) -> str:
        """For the instructor to find it by."""
        return f"{self.origin.replace('../', '')}/{self.folder}".rstrip("/")

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.label}" if self.folder else self.label


def content_digest(submission: Submission) -> str:
    """The same however the files are named."""
    return digest(msgpack.encode(sorted(submission.files.values()) or submission.notes))
