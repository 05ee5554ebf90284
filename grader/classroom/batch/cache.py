"""What each attempt's grading gave, saved as it finishes. All of it can be rebuilt."""

import zlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, msgpack

from grader.classroom.batch.work import Answer
from grader.core.files import digest, write_atomically
from grader.engine.answers.cells import Cell
from grader.findings import Finding


class Saved(Struct):
    """One exercise, and a digest of the tests that it was graded by."""

    answer: Answer
    tests: str


class Record(Struct):
    """All that is saved of one attempt."""

    key: str
    exercises: dict[str, Saved] = {}
    notes: list[Finding] = []
    # Its code, as an encoded list[Cell].
    cells: Raw = Raw(b"\x90")

    def code(self) -> list[Cell]:
        return msgpack.decode(self.cells, type=list[Cell])


class Cache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / digest(key.encode())

    def load(self, key: str) -> Record:
        """An empty record if there is none, or if zlib's checksum finds it damaged."""
        try:
            record = msgpack.decode(zlib.decompress(self._path(key).read_bytes()), type=Record)
        except (OSError, zlib.error, msgspec.DecodeError):
            return Record(key)
        return record if record.key == key else Record(key)

    def save(self, record: Record) -> None:
        write_atomically(self._path(record.key), zlib.compress(msgpack.encode(record), 1))

    def keep_only(self, keys: Iterable[str]) -> None:
        for path in set(self._folder.iterdir()) - set(map(self._path, keys)):
            path.unlink()
