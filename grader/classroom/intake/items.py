"""The entries of a download, alike whether they lie on the disk or in a zip."""

import io
import re
import zipfile
from abc import ABC, abstractmethod
from collections import defaultdict
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path, PurePosixPath

from grader.engine.reading import Reader, is_clutter, is_unsafe, nfc, zip_entries
from grader.findings import UserError

MAX_ARCHIVE_GB = 20
MAX_ENTRIES = 300_000
_MAX_DIRECTORY_BYTES = 300 * MAX_ENTRIES
_MAX_RECORD_BYTES = 20_000_000
_MAX_INNER_ZIP_BYTES = 50 * 1024 * 1024


class Item(ABC):
    name: str
    is_folder: bool

    @property
    def suffix(self) -> str:
        match = re.search(r"(?i)(\.(py|tar))?\.[a-z][a-z0-9]{0,4}$|\.7z$", self.name)
        return match[0].lower() if match and not self.is_folder else ""

    @property
    def stem(self) -> str:
        return self.name[: len(self.name) - len(self.suffix)] or self.name

    @property
    def is_container(self) -> bool:
        return self.is_folder or self.suffix == ".zip"

    @property
    @abstractmethod
    def children(self) -> "list[Item]":
        """What a folder or a zip holds."""

    @abstractmethod
    def add_to(self, reader: Reader, shown: str) -> None:
        """Gives the reader this file, or all of this folder, under the name `shown`."""

    @abstractmethod
    def head(self, inner: str = "") -> bytes:
        """A small file in which the LMS or git keeps its records: this one, or one inside."""


class DiskItem(Item):
    def __init__(self, path: Path, open_files: ExitStack) -> None:
        self.path, self._open_files = path, open_files
        self.name, self.is_folder = nfc(path.name), path.is_dir()

    @cached_property
    def children(self) -> list[Item]:
        if self.path.is_symlink():
            return []
        if self.is_folder:
            paths = [path for path in sorted(self.path.iterdir()) if not is_clutter(path.name)]
            return [DiskItem(path, self._open_files) for path in paths]
        if self.suffix != ".zip" or not self.path.is_file():
            return []
        archive = self._open_files.enter_context(_open_archive(self.path))
        return _grouped(archive, [(name, name, entry) for name, entry in zip_entries(archive)])

    def add_to(self, reader: Reader, shown: str) -> None:
        if self.path.is_symlink() or not (self.is_folder or self.path.is_file()):
            reader.note("link_refused", self.name)
        else:
            reader.add_path(self.path, shown)

    def head(self, inner: str = "") -> bytes:
        path = self.path / inner
        if not path.is_file() or not path.resolve().is_relative_to(self.path.resolve()):
            return b""
        with path.open("rb") as stream:
            return stream.read(_MAX_RECORD_BYTES)


# An entry's name from the item down, its name in the archive, and the entry.
_Member = tuple[str, str, zipfile.ZipInfo]


class ZipItem(Item):
    def __init__(self, archive: zipfile.ZipFile, name: str, members: list[_Member]) -> None:
        self._archive, self._members = archive, members
        self.name, self.is_folder = name, bool(members[0][0])

    @property
    def children(self) -> list[Item]:
        """Not kept, since a zip inside a zip is opened in memory."""
        if self.is_folder:
            return _grouped(self._archive, self._members)
        data = self._read(self._members[0][2], _MAX_INNER_ZIP_BYTES) if self.is_container else b""
        if data.count(b"PK\x01\x02") > MAX_ENTRIES:
            return []
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            return []
        return _grouped(archive, [(name, name, entry) for name, entry in zip_entries(archive)])

    def add_to(self, reader: Reader, shown: str) -> None:
        for below, whole, entry in self._members:
            name = f"{shown}/{below}".strip("/") or self.name
            reader.add_zip_entry(name, whole, self._archive, entry, depth=0)

    def head(self, inner: str = "") -> bytes:
        entries = [entry for below, _, entry in self._members if below == inner]
        return self._read(entries[0], _MAX_RECORD_BYTES) if entries else b""

    def _read(self, entry: zipfile.ZipInfo, most: int) -> bytes:
        is_encrypted = entry.flag_bits & 0x1
        if is_encrypted or entry.compress_type > zipfile.ZIP_DEFLATED or entry.file_size > most:
            return b""
        try:
            with self._archive.open(entry) as stream:
                return stream.read(entry.file_size)
        # zipfile passes on whatever its decompressor raises.
        except Exception:
            return b""


def _grouped(archive: zipfile.ZipFile, members: list[_Member]) -> list[Item]:
    groups: dict[tuple[str, bool], list[_Member]] = defaultdict(list)
    for below, whole, entry in members:
        first, *rest = PurePosixPath(below).parts or (".",)
        if is_unsafe(first):
            # Listed under its whole name, which the reader then refuses.
            groups[below, False].append(("", whole, entry))
        elif not is_clutter(first):
            groups[first, bool(rest)].append(("/".join(rest), whole, entry))
    return [ZipItem(archive, name, group) for (name, _), group in sorted(groups.items())]


def _open_archive(path: Path) -> zipfile.ZipFile:
    limits = {"path": str(path), "gb": MAX_ARCHIVE_GB, "entries": MAX_ENTRIES}
    try:
        with io.FileIO(path) as stream:
            # zipfile builds an object per entry on opening, so its closing record is read first.
            end = zipfile._EndRecData(stream)  # type: ignore[attr-defined]
        entries, directory_bytes = end[4:6] if end else (0, 0)
        too_many = entries > MAX_ENTRIES or directory_bytes > _MAX_DIRECTORY_BYTES
        if too_many or path.stat().st_size > MAX_ARCHIVE_GB << 30:
            raise UserError("intake.archive_too_large", **limits)
        return zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise UserError("intake.broken_archive", path=str(path)) from error
