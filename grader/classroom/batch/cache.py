"""What each attempt's grading gave, saved as it finishes. All of it can be rebuilt."""

import zlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, json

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
    cells: Raw = Raw(b"[]")

    def code(self) -> list[Cell]:
        return json.decode(self.cells, type=list[Cell])


def read_packed[T](path: Path, kind: type[T]) -> T | None:
    """None if there is no such file, or if zlib's checksum finds it damaged."""
    try:
        return json.decode(zlib.decompress(path.read_bytes()), type=kind)
    except (OSError, zlib.error, msgspec.DecodeError):
        return None


def write_packed(path: Path, value: object) -> None:
    """As JSON, which is what a verdict keeps its trace in."""
    write_atomically(path, zlib.compress(json.encode(value), 1))


class Cache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / digest(key.encode())

    def load(self, key: str) -> Record:
        """An empty record if there is none that can be used."""
        record = read_packed(self._path(key), Record)
        return record if record and record.key == key else Record(key)

    def save(self, record: Record) -> None:
        write_packed(self._path(record.key), record)

    def keep_only(self, keys: Iterable[str]) -> None:
        for path in set(self._folder.iterdir()) - set(map(self._path, keys)):
            path.unlink()
