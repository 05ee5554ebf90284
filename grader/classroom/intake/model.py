"""A download's entries, before anyone knows whose they are."""

from dataclasses import dataclass, field

from grader.classroom.intake.items import Item
from grader.core.submission import Handin, Submission
from grader.engine.reading import Reader
from grader.findings import Finding


@dataclass
class Entry:
    """A handin, and the way to read its files."""

    handin: Handin
    # Each with the name that the student gave it, or none for what merely holds their work.
    parts: list[tuple[Item, str]] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)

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
class LayoutMatch:
    """What one layout makes of a folder, and the items that it leaves to the next."""

    entries: list[Entry]
    rest: list[Item]
