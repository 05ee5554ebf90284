"""Copies the code files of a repository's newest commit into a zip."""

import io
import stat
import zipfile
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import msgspec

from grader.files import write_atomically
from grader.findings import UserError
from grader.reports.templating import messages, say
from grader.repositories.git import (
    MAX_REPOSITORY_MB,
    MAX_SECONDS,
    GitError,
    Scratch,
    scratch_repository,
)
from grader.repositories.record import FORMAT, RECORD_FILE, Collection, Repository
from grader.submissions.model import Submission
from grader.submissions.reading import MAX_FILES, Reader, is_clutter, is_unsafe, nfc


def read_record(folder: Path) -> list[Repository]:
    path = folder / RECORD_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=Collection).repositories
    except msgspec.DecodeError as error:
        raise UserError("repositories.damaged_record", path=str(path)) from error


def write_record(folder: Path, repositories: list[Repository]) -> None:
    data = msgspec.json.encode(Collection(FORMAT, repositories))
    write_atomically(folder / RECORD_FILE, msgspec.json.format(data))


def reason(error: GitError) -> str:
    if (label := str(error)) in messages("repositories"):
        return say(f"repositories.{label}", mb=MAX_REPOSITORY_MB, seconds=MAX_SECONDS)
    return label


def collect(
    wanted: Repository, earlier: Repository | None, out: Path, token_host: str
) -> Repository:
    """If the repository cannot be reached, what was fetched before stands."""
    if earlier and (earlier.url != wanted.url or not (out / wanted.file).exists()):
        earlier = None
    try:
        if not wanted.url:
            raise GitError("no_url")
        with scratch_repository(token_host) as scratch:
            commit = scratch.fetch(wanted.url, "HEAD")
            fetched_at = datetime.now(UTC).replace(microsecond=0)
            work = _read_commit(scratch, commit)
    except GitError as error:
        if not earlier:
            (out / wanted.file).unlink(missing_ok=True)
        return msgspec.structs.replace(earlier or wanted, error=reason(error))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in work.files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    write_atomically(out / wanted.file, buffer.getvalue())
    first_seen = earlier.fetched_at if earlier and earlier.commit == commit else fetched_at
    return msgspec.structs.replace(wanted, commit=commit, fetched_at=first_seen, notes=work.notes)


def _read_commit(scratch: Scratch, commit: str) -> Submission:
    reader = Reader("")
    blobs = _Blobs(scratch)
    # Environments that were committed by accident come on top of a student's own files.
    lines = scratch.git("ls-tree", "-r", "-z", "-l", commit).split(b"\0", 20 * MAX_FILES)
    if lines.pop():
        raise GitError("too_large")
    for line in lines:
        facts, _, raw_name = line.partition(b"\t")
        mode, _, blob, size = facts.decode().split()
        name = nfc(raw_name.decode(errors="surrogateescape")).replace("\\", "/")
        if is_unsafe(name) or len(name) > 1000:
            reader.note("unsafe_name", name)
        elif any(map(is_clutter, name.split("/"))):
            continue
        elif not stat.S_ISREG(int(mode, 8)):
            reader.note("link_refused", name)
        else:
            blobs.announce(name, blob, int(size))
    for name, blob in blobs.names:
        reader.add_file(name, partial(blobs.open, blob))
    return reader.submission


class _Blobs:
    """Small files come from one run of git, since a kit has a hundred of them."""

    _SMALL = 20_000

    def __init__(self, scratch: Scratch) -> None:
        self._scratch = scratch
        self.names: list[tuple[str, str]] = []
        self._small: list[str] = []
        self._contents: dict[str, bytes] = {}

    def announce(self, name: str, blob: str, size: int) -> None:
        self.names.append((name, blob))
        if size <= self._SMALL and len(self._small) < MAX_FILES:
            self._small.append(blob)

    def open(self, blob: str) -> io.BytesIO:
        if self._small:
            batch = self._scratch.git("cat-file", "--batch", given="\n".join(self._small).encode())
            stream, self._small = io.BytesIO(batch), []
            for header in stream:
                name, _, size = header.decode().split()
                self._contents[name] = stream.read(int(size) + 1)[:-1]
        if blob in self._contents:
            return io.BytesIO(self._contents[blob])
        return io.BytesIO(self._scratch.git("cat-file", "blob", blob))
