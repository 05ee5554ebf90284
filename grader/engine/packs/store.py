"""Where packs are kept: recorded into the user's cache, or shipped in a student's kit."""

import contextlib
import sys
import zlib
from collections.abc import Callable
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import msgspec

from grader.core.course import Course
from grader.core.files import digest, digest_of_files, write_atomically
from grader.core.locations import PACKAGE, cache_folder
from grader.core.pack import Pack, Pairs
from grader.core.results import Provenance
from grader.findings import UserError

_RECORDED_BY = ("core", "core/calls", "verdicts", "engine/packs", "authoring")


Recording = TypeVar("Recording", Pack, Pairs)


def encode_recording(recording: Pack | Pairs) -> bytes:
    # zlib's checksum is also what exposes a damaged file.
    return zlib.compress(msgspec.msgpack.encode(recording))


def _read(path: Path, kind: type[Recording]) -> Recording | None:
    try:
        return msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=kind)
    except (OSError, zlib.error, msgspec.DecodeError):
        return None


def library_version(name: str) -> str:
    """From the name of its dist-info folder, since importing it would cost more than a check."""
    spec = find_spec(name)
    home = Path(spec.origin).parents[1] if spec and spec.origin else PACKAGE
    return max((info.stem.partition("-")[2] for info in home.glob(f"{name}-*-info")), default="")


class PackStore:
    def __init__(self, course: Course, seed: int | None = None) -> None:
        self.course = course
        if course.is_practice:
            seed = course.settings.practice_seed
        self.seed = course.hidden_seed if seed is None else seed

    def provenance(self, confinement: str | None, examples: dict[str, str]) -> Provenance:
        versions = {"python": sys.version.split()[0], **self.versions}
        fingerprint = digest(f"seed {self.seed}".encode())[:16]
        return Provenance(self.course.is_practice, confinement, fingerprint, versions, examples)

    @cached_property
    def versions(self) -> dict[str, str]:
        return {name: library_version(name) for name in ("numpy", "hypothesis")}

    @cached_property
    def _shared_digest(self) -> str:
        public, secret = self.course.public, self.course.secret
        folders = [secret, public / "toolkit", public / "rules"]
        folders += [PACKAGE / name for name in _RECORDED_BY]
        files = [file for folder in folders for file in folder.glob("*.py")]
        return digest_of_files(files, self.seed, self.versions)

    def key(self, exercise_id: str) -> str:
        """Changes with anything that could change the pack."""
        own = list((self.course.secret / exercise_id).glob("*.py"))
        return digest_of_files(own, self._shared_digest)

    def _path(self, exercise_id: str) -> Path:
        if self.course.is_practice:
            return self.course.root / "packs" / f"{exercise_id}.pack"
        try:
            return cache_folder("packs") / f"{exercise_id}-{self.key(exercise_id)}.pack"
        except OSError as error:
            raise UserError("cache_unwritable", path=str(error.filename)) from error

    def is_recorded(self, exercise_id: str, suffix: str = ".pack") -> bool:
        return self._path(exercise_id).with_suffix(suffix).is_file()

    def get(self, exercise_id: str) -> Pack:
        def record_pack() -> Pack:
            from grader.engine.packs.record import record

            return record(self.course, exercise_id, self.seed)

        return self._stored(self._path(exercise_id), Pack, record_pack)

    def pairs(self, pack: Pack) -> Pairs:
        """Apart from the pack, since only an answer that no one mistake explains needs them."""

        def record() -> Pairs:
            from grader.engine.packs.recording_mistakes import record_pairs
            from grader.engine.packs.secret_side import SecretSide

            return record_pairs(SecretSide(self.course, pack.exercise), pack)

        return self._stored(self._path(pack.exercise).with_suffix(".pairs"), Pairs, record)

    def _stored(
        self, path: Path, kind: type[Recording], record: Callable[[], Recording]
    ) -> Recording:
        recording = _read(path, kind)
        if recording is not None:
            return recording
        if self.course.is_practice:
            raise UserError("damaged_kit", exercise=path.stem)
        recording = record()
        with contextlib.suppress(OSError):
            write_atomically(path, encode_recording(recording))
        return recording
