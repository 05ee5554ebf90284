"""Reads one student's folder, file or zip into memory. Nothing is unpacked onto the disk."""

import io
import os
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from grader.core.files import decode
from grader.core.submission import Submission
from grader.findings import Finding

MAX_CODE_KB = 500
MAX_FILE_MB = 50
MAX_TOTAL_MB = 100
MAX_FILES = 5000
MAX_ZIP_DEPTH = 3
_MAX_NOTES = 30
_MB = 1024 * 1024
# In UTF-16 a letter takes two bytes. Only a notebook or a zip is worth reading if it is larger.
_SMALL_BYTES = 2 * MAX_CODE_KB * 1024

CODE_SUFFIXES = (".py", ".ipynb", ".txt")
_CLUTTER = {"__macosx", "__pycache__", "site-packages", "node_modules", "venv", "thumbs.db"}

Opener = Callable[[], IO[bytes]]


def is_clutter(name: str) -> bool:
    """What tools leave beside a student's work: .git, checkpoints, environments."""
    return name.startswith(".") or name.lower() in _CLUTTER


def is_unsafe(name: str) -> bool:
    """A name in an archive that leads out of it."""
    return name.startswith("/") or ".." in name.split("/") or name[1:2] == ":"


def nfc(name: str) -> str:
    """macOS hands over Hangul decomposed, and a CP949 name unzipped on Linux is raw bytes."""
    return unicodedata.normalize("NFC", decode(name.encode(errors="surrogateescape")))


def zip_entries(archive: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    """The files of an archive under their real names, with forward slashes."""
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    unflagged = [e for e in entries if not (e.flag_bits & 0x800 or e.orig_filename.isascii())]
    # Decoded together, since one short name can be valid in two encodings.
    joined = b"\0".join(entry.orig_filename.encode("cp437") for entry in unflagged)
    names = decode(joined).split("\0")
    real = dict(zip(map(id, unflagged), names)) if len(names) == len(unflagged) else {}
    for entry in entries:
        yield nfc(real.get(id(entry), entry.filename)).replace("\\", "/"), entry


class Reader:
    """Gathers files into a Submission, within the limits."""

    def __init__(self, student: str) -> None:
        self.submission = Submission(student)
        # Small files have room of their own, so that large ones cannot crowd out an answer.
        self._room = {"small": MAX_TOTAL_MB * _MB, "large": MAX_TOTAL_MB * _MB}
        self._files_left = MAX_FILES

    def add_path(self, path: Path, name: str = "") -> None:
        """A file, or all that a folder holds. Links inside are not followed."""
        if not path.is_dir():
            size = path.stat().st_size if path.exists() else 0
            self.add_file(name or nfc(path.name), size, lambda: path.open("rb"))
            return
        try:
            entries = sorted(os.scandir(path), key=lambda entry: entry.name)
        except OSError:
            self.note("unreadable_file", name or nfc(path.name))
            return
        for entry in entries:
            inner = f"{name}/{nfc(entry.name)}".lstrip("/")
            if is_clutter(entry.name) or self._files_left < 0:
                continue
            if entry.is_symlink() or not (entry.is_dir() or entry.is_file()):
                self.note("link_refused", inner)
            elif inner.count("/") > 30:
                self.note("too_deep", inner)
            elif not Path(entry.path, "pyvenv.cfg").exists():
                self.add_path(Path(entry.path), inner)

    def add_file(self, name: str, size: int, opener: Opener, depth: int = 0) -> None:
        self._files_left -= 1
        if self._files_left < 0:
            if self._files_left == -1:
                self.note("too_many_files", name, limit=MAX_FILES)
            return
        suffix = PurePosixPath(name).suffix.lower()
        if suffix not in (*CODE_SUFFIXES, ".zip"):
            self.note("not_code", name, suffix=suffix)
        elif suffix == ".zip" and depth >= MAX_ZIP_DEPTH:
            self.note("too_deep", name)
        elif size > _SMALL_BYTES and suffix != ".zip" and ".ipynb" not in name.lower():
            self.note("too_much_code", name, limit=MAX_CODE_KB)
        elif (data := self._read(name, size, opener)) is None:
            return
        elif suffix == ".zip":
            self._add_zip(name, data, depth + 1)
        else:
            while name in self.submission.files:
                name = f"_/{name}"
            self.submission.files[name] = data

    def _read(self, name: str, size: int, opener: Opener) -> bytes | None:
        kind = "small" if size <= _SMALL_BYTES else "large"
        if size > min(MAX_FILE_MB * _MB, self._room[kind]):
            self.note("too_large", name, file_mb=MAX_FILE_MB, total_mb=MAX_TOTAL_MB)
            return None
        self._room[kind] -= size
        try:
            with opener() as stream:
                # No more than it was said to hold, however far a zip's entry would expand.
                return stream.read(size)
        # zipfile passes on whatever its decompressors raise.
        except Exception:
            self.note("unreadable_file", name)
            return None

    def _add_zip(self, name: str, data: bytes, depth: int) -> None:
        # zipfile builds an object per entry on opening, so they are counted first.
        if data.count(b"PK\x01\x02") > 10 * MAX_FILES:
            self.note("too_many_files", name, limit=MAX_FILES)
            return
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
            entries = list(zip_entries(archive))
        except Exception:
            self.note("broken_zip", name)
            return
        for inner, entry in entries:
            self.add_zip_entry(f"{name}/{inner}", inner, archive, entry, depth)

    def add_zip_entry(
        self, name: str, inner: str, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, depth: int
    ) -> None:
        """`inner` is the entry's name in its archive, and `name` the one to show."""
        if is_unsafe(inner):
            self.note("unsafe_name", name)
        elif any(is_clutter(part) for part in PurePosixPath(inner).parts):
            return
        elif stat.S_ISLNK(entry.external_attr >> 16):
            self.note("link_refused", name)
        elif entry.flag_bits & 0x1:
            self.note("password", name)
        elif entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile expands bzip2 and LZMA data with no bound on memory.
            self.note("compression", name)
        else:
            self.add_file(name, entry.file_size, partial(archive.open, entry), depth)

    def note(self, label: str, file: str, **values: object) -> None:
        notes = self.submission.notes
        alike = sum(note.label == label for note in notes)
        if alike < _MAX_NOTES:
            notes.append(Finding(label, {"file": file[-200:], **values}))
        elif alike == _MAX_NOTES:
            notes.append(Finding(label, {"file": "…", **values}))


def read_submission(student: str, *paths: Path) -> Submission:
    reader = Reader(student)
    for path in paths:
        reader.add_path(path)
    return reader.submission
