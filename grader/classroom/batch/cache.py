"""What each student's grading gave, saved as it finishes. All of it can be rebuilt."""

import zlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, msgpack

from grader.classroom.batch.work import Graded
from grader.core.files import digest, write_atomically
from grader.engine.answers.cells import Cell
from grader.findings import Finding


class Saved(Struct):
    """One exercise, and the digests of what it was graded from."""

    graded: Graded
    submission: str
    tests: str


class Record(Struct):
    """All that is saved of one student."""

    student: str
    exercises: dict[str, Saved] = {}
    notes: list[Finding] = []
    # The latest submission's digest, and its code as an encoded list[Cell].
    submission: str = ""
    cells: Raw = Raw(b"\x90")

    def code(self) -> list[Cell]:
        return msgpack.decode(self.cells, type=list[Cell])


class Cache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def _path(self, student: str) -> Path:
        return self._folder / digest(student.encode())

    def load(self, student: str) -> Record:
        """An empty record if there is none, or if zlib's checksum finds it damaged."""
        try:
            record = msgpack.decode(zlib.decompress(self._path(student).read_bytes()), type=Record)
        except (OSError, zlib.error, msgspec.DecodeError):
            return Record(student)
        return record if record.student == student else Record(student)

    def save(self, record: Record) -> None:
        write_atomically(self._path(record.student), zlib.compress(msgpack.encode(record), 1))

    def keep_only(self, students: Iterable[str]) -> None:
        for path in set(self._folder.iterdir()) - set(map(self._path, students)):
            path.unlink()
