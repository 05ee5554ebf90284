"""A copy of every handin's code, so that any attempt can be graded again without its download."""

import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

from msgspec import msgpack

from grader.core.files import Files, digest, write_atomically, zipped
from grader.core.submission import Handin, Submission
from grader.findings import UserError

# What has just been read is kept at hand up to this size, and not read again to be graded.
_AT_HAND_BYTES = 32 * 1024 * 1024


class CodeStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._at_hand: dict[str, Files] = {}
        self._room = _AT_HAND_BYTES

    def put(self, files: Files) -> str:
        encoded = msgpack.encode(files)
        name = digest(encoded)
        path = self._folder / f"{name}.zip"
        if not zipfile.is_zipfile(path):
            self._folder.mkdir(exist_ok=True)
            write_atomically(path, zipped(files.items()))
        if len(encoded) <= self._room:
            self._at_hand[name] = files
            self._room -= len(encoded)
        return name

    def load(self, handin: Handin) -> Submission:
        files = self._at_hand.get(handin.files)
        if files is None:
            path = self._folder / f"{handin.files}.zip"
            try:
                with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as archive:
                    files = {name: archive.read(name) for name in archive.namelist()}
            # zipfile passes on whatever its decompressor raises.
            except Exception as error:
                values = {"path": str(path), "label": handin.label, "origin": handin.origin}
                raise UserError("grade.code_is_gone", **values) from error
        return Submission(handin.label, files, list(handin.notes))

    def keep_only(self, handins: Iterable[Handin]) -> None:
        wanted = {handin.files for handin in handins}
        for path in self._folder.glob("?" * 32 + ".zip"):
            if path.stem not in wanted:
                path.unlink()
