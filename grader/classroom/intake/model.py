from dataclasses import dataclass, field

from msgspec import msgpack

from grader.classroom.intake.items import Item
from grader.classroom.intake.names import name_several_students
from grader.core.files import digest
from grader.core.submission import Handin, Submission
from grader.engine.reading import Reader
from grader.findings import Finding

_KEPT_BYTES = 32 * 1024 * 1024


@dataclass(frozen=True)
class FileSummary:
    """What is worth remembering of a submission's files."""

    digest: str
    # The same however the files are named.
    content: str
    holds_several_students: bool


@dataclass
class Entry:
    """A student who is known, and whose files are read only when their turn comes."""

    handin: Handin
    # Each with the name that the student gave it, or none for what merely holds their work.
    parts: list[tuple[Item, str]] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    # The files themselves, if `summarise` had room to keep them for grading.
    kept: Submission | None = None
    summary: FileSummary = field(init=False)

    def read(self) -> Submission:
        if self.kept:
            return self.kept
        reader = Reader(self.handin.label)
        reader.submission.notes += self.notes
        for item, shown in self.parts:
            item.add_to(reader, shown)
            if not shown and item.suffix == ".zip":
                # The zip is ours, so its name is no part of the student's paths.
                files = reader.submission.files.items()
                reader.submission.files = {name.partition("/")[2]: data for name, data in files}
        return reader.submission


def summarise(entries: list[Entry]) -> None:
    """Reads everyone's files. Only those of a very large class are read again to be graded."""
    room = _KEPT_BYTES
    for entry in entries:
        submission = entry.read()
        contents = msgpack.encode(sorted(submission.files.values()) or submission.notes)
        paths = {part for file in submission.files for part in file.split("/")}
        has_several = name_several_students(paths)
        entry.summary = FileSummary(submission.digest, digest(contents), has_several)
        if len(contents) <= room:
            entry.kept = submission
            room -= len(contents)


@dataclass
class LayoutMatch:
    """What one layout makes of a download, and the items that it leaves to the next."""

    entries: list[Entry]
    rest: list[Item]
