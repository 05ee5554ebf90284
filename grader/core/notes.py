"""How much a note on a submission matters."""

from collections.abc import Iterable
from enum import IntEnum

from grader.findings import Finding


class Severity(IntEnum):
    # A file that was never meant to be an answer, such as a report or a picture.
    CLUTTER = 0
    # Worth telling the student, though no answer was lost.
    REMARK = 1
    # An answer may have been in what could not be read, so the instructor is told too.
    LOSS = 2


_MILDER_THAN_LOSS = {
    "not_code": Severity.CLUTTER,
    "empty_file": Severity.REMARK,
    "superseded": Severity.REMARK,
}


def severity(note: Finding) -> Severity:
    return _MILDER_THAN_LOSS.get(note.label, Severity.LOSS)


def worth_telling(notes: Iterable[Finding]) -> list[Finding]:
    return [note for note in notes if severity(note) > Severity.CLUTTER]
