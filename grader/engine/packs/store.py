"""Where packs are kept: recorded into the user's cache, or shipped in a student's kit."""

import contextlib
import sys
import zlib
from collections.abc import Callable
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from grader.core.calls import large
from grader.core.course import Course
from grader.core.files import digest, digest_of_files, write_atomically
from grader.core.locations import PACKAGE, cache_folder
from grader.core.misconceptions import Mistakes, RecordedMistakes
from grader.core.pack import Case, Pack
from grader.core.results import Provenance
from grader.findings import UserError

if TYPE_CHECKING:
    from grader.engine.packs.running_mistakes import RunningMistakes

_RECORDED_BY = ("core", "core/calls", "verdicts", "engine/packs", "authoring")
# No msgpack value starts with this byte.
_KEPT_APART = b"\xc1"


def encode_recording(recording: Pack | RecordedMistakes) -> bytes:
    if isinstance(recording, Pack):
        recording = _with_dues_apart(recording)
    # zlib's checksum is also what exposes a damaged file.
    return zlib.compress(msgspec.msgpack.encode(recording))


def _with_dues_apart(pack: Pack) -> Pack:
    """Properties share their calls, so a large due value would be stored once for each."""
    kept = dict(pack.large)

    def stored(case: Case) -> Case:
        if len(case.due) < large.LEAST_BYTES:
            return case
        kept[name := digest(case.due)] = case.due
        return replace(case, due=_KEPT_APART + name.encode())

    properties = [replace(own, cases=list(map(stored, own.cases))) for own in pack.properties]
    return replace(pack, properties=properties, large=kept)


def _with_dues_in_place(pack: Pack) -> None:
    for case in pack.cases if pack.large else ():
        if case.due.startswith(_KEPT_APART):
            case.due = pack.large[case.due[1:].decode()]


def _read[Recording: (Pack, RecordedMistakes)](
    path: Path, kind: type[Recording]
) -> Recording | None:
    try:
        recording = msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=kind)
    except (OSError, zlib.error, msgspec.DecodeError):
        return None
    if isinstance(recording, Pack):
        _with_dues_in_place(recording)
    return recording


def library_version(name: str) -> str:
    """From the name of its dist-info folder, since importing it would cost more than a check."""
    spec = find_spec(name)
    home = Path(spec.origin).parents[1] if spec and spec.origin else PACKAGE
    infos = home.glob(f"{'scikit_learn' if name == 'sklearn' else name}-*-info")
    return max((info.stem.partition("-")[2] for info in infos), default="")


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
        exercise = self.course.exercise(exercise_id)
        data = [self.course.public / exercise_id / name for name in exercise.data]
        own += [path for path in data if path.is_file()]
        rules = exercise.forbidden, exercise.may_change_arguments, exercise.speed, exercise.data
        packages = set(self.course.packages(exercise)) - set(self.versions)
        versions = [library_version(name) for name in sorted(packages)]
        return digest_of_files(own, self._shared_digest, rules, exercise.recorded_mb, versions)

    def path(self, exercise_id: str) -> Path:
        if self.course.is_practice:
            return self.course.root / "packs" / f"{exercise_id}.pack"
        try:
            return cache_folder("packs") / f"{exercise_id}-{self.key(exercise_id)}.pack"
        except OSError as error:
            raise UserError("cache_unwritable", path=str(error.filename)) from error

    def is_recorded(self, exercise_id: str, suffix: str = ".pack") -> bool:
        return self.path(exercise_id).with_suffix(suffix).is_file()

    def get(self, exercise_id: str) -> Pack:
        def record_pack() -> Pack:
            from grader.engine.packs.record import record

            return record(self.course, exercise_id, self.seed)

        return self._stored(self.path(exercise_id), Pack, record_pack)

    def mistakes(self, pack: Pack) -> Mistakes:
        """Apart from the pack, since only a wrong answer needs them, and then only a few."""
        return self.recorded_mistakes(pack) if self.course.is_practice else self._running(pack)

    def recorded_mistakes(self, pack: Pack) -> RecordedMistakes:
        """For a kit, which may not hold their code."""
        path = self.path(pack.exercise).with_suffix(".mistakes")
        return self._stored(path, RecordedMistakes, lambda: self._running(pack).recorded())

    def _running(self, pack: Pack) -> "RunningMistakes":
        from grader.engine.packs.running_mistakes import RunningMistakes
        from grader.engine.packs.secret_side import SecretSide

        large.KEPT.update(pack.large)
        return RunningMistakes(SecretSide(self.course, pack.exercise), pack)

    def _stored[Recording: (Pack, RecordedMistakes)](
        self, path: Path, kind: type[Recording], record: Callable[[], Recording]
    ) -> Recording:
        recording = _read(path, kind)
        if recording is not None:
            return recording
        if self.course.is_practice:
            raise UserError("damaged_kit", exercise=path.stem)
        from filelock import FileLock

        with contextlib.ExitStack() as stack:
            # Another process may be recording the same. A cache that is read-only is no obstacle.
            with contextlib.suppress(OSError):
                stack.enter_context(FileLock(f"{path}.lock"))
            recording = _read(path, kind)
            if recording is None:
                recording = record()
                with contextlib.suppress(OSError):
                    write_atomically(path, encode_recording(recording))
        return recording
