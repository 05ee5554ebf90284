from dataclasses import dataclass, field
from functools import cached_property

from msgspec import msgpack

from grader.files import digest
from grader.findings import Finding
from grader.intake.items import Item
from grader.intake.names import name_several_students
from grader.submissions.model import Handin, Submission
from grader.submissions.reading import Reader


@dataclass(frozen=True)
class Survey:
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

    @cached_property
    def survey(self) -> Survey:
        submission = self.read()
        contents = msgpack.encode(sorted(submission.files.values()) or submission.notes)
        paths = {part for file in submission.files for part in file.split("/")}
        return Survey(submission.digest, digest(contents), name_several_students(paths))

    def read(self) -> Submission:
        reader = Reader(self.handin.label)
        reader.submission.notes += self.notes
        for item, shown in self.parts:
            item.add_to(reader, shown)
            if not shown and item.suffix == ".zip":
                # The zip is ours, so its name is no part of the student's paths.
                files = reader.submission.files.items()
                reader.submission.files = {name.partition("/")[2]: data for name, data in files}
        return reader.submission


@dataclass
class Claim:
    """What one layout makes of a download, and the items that it leaves to the next."""

    entries: list[Entry]
    rest: list[Item]
