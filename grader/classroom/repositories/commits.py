"""Reads a commit's code files without checking it out."""

import io
import stat
from functools import partial

from grader.classroom.repositories.git import GitError, Scratch
from grader.core.submission import Submission
from grader.engine.reading import MAX_FILES, Reader, is_clutter, is_unsafe, nfc


def read_commit(scratch: Scratch, commit: str) -> Submission:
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
    for name, blob, length in blobs.names:
        reader.add_file(name, length, partial(blobs.open, blob))
    return reader.submission


class _Blobs:
    """Small files come from one run of git, since a kit has a hundred of them."""

    _SMALL = 20_000

    def __init__(self, scratch: Scratch) -> None:
        self._scratch = scratch
        self.names: list[tuple[str, str, int]] = []
        self._small: list[str] = []
        self._contents: dict[str, bytes] = {}

    def announce(self, name: str, blob: str, size: int) -> None:
        self.names.append((name, blob, size))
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
