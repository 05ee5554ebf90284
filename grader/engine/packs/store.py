"""Where packs are kept: recorded into the user's cache, or shipped in a student's kit."""

import contextlib
import sys
import zlib
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

import msgspec

from grader.core.course import Course
from grader.core.files import digest, digest_of_files, write_atomically
from grader.core.locations import PACKAGE, cache_folder
from grader.core.pack import Pack
from grader.core.results import Provenance
from grader.findings import UserError

_RECORDED_BY = ("core", "core/calls", "verdicts", "engine/packs", "authoring")


def encode_pack(pack: Pack) -> bytes:
    # zlib's checksum is also what exposes a damaged file.
    return zlib.compress(msgspec.msgpack.encode(pack))


def _read(path: Path) -> Pack | None:
    try:
        return msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=Pack)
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

    def is_recorded(self, exercise_id: str) -> bool:
        return self._path(exercise_id).is_file()

    def get(self, exercise_id: str) -> Pack:
        path = self._path(exercise_id)
        pack = _read(path)
        if pack:
            return pack
        if self.course.is_practice:
            raise UserError("damaged_kit", exercise=exercise_id)
        from grader.engine.packs.record import record

        pack = record(self.course, exercise_id, self.seed)
        with contextlib.suppress(OSError):
            write_atomically(path, encode_pack(pack))
        return pack
