"""The output folder: locked during a run, and never overwriting what a person has edited."""

import codecs
import contextlib
import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

import msgspec
from msgspec.structs import replace

from grader.classroom.batch.cache import Cache
from grader.classroom.batch.code_store import CodeStore
from grader.classroom.gradebook.questions import remark
from grader.core.files import digest, write_atomically
from grader.core.results import FORMAT, Question, Results
from grader.findings import UserError

OVERRIDE_FILES = ("overrides.csv", "overrides.xlsx")
ANSWER_FILES = ("questions.csv", "questions.xlsx")
# The folder of answers that the students' are compared with.
KNOWN = "known"


class _Versioned(msgspec.Struct):
    format: int


def read_results(path: Path) -> Results | None:
    """None if the file is damaged."""
    # Notepad may have saved it with a byte order mark.
    data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    try:
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise UserError("grade.newer_format", path=str(path))
        return msgspec.json.decode(data, type=Results)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def _in_pieces(results: Results) -> Iterator[bytes]:
    """Its JSON, a student at a time: a large class's would take a hundred megabytes."""
    without_rows = msgspec.json.encode(replace(results, submissions=[]))
    before, start_of_rows, after = without_rows.partition(b'"submissions":[')
    yield before + start_of_rows
    for number, row in enumerate(results.submissions):
        yield (b"," if number else b"") + msgspec.json.encode(row)
    yield after


def move_aside(path: Path) -> Path:
    """Renames it to the first free name like `grades.kept-1.csv`."""
    names = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path, self._private = path, path / ".cache"
        self.results_file = path / "results.json"
        self.cache = Cache(self._private / "students")
        self.code = CodeStore(path / "attempts")
        self._is_damaged = False
        # What was moved out of the way.
        self.notices: list[Question] = []

    def existing(self, names: tuple[str, ...]) -> list[Path]:
        return [self.path / name for name in names if (self.path / name).exists()]

    def earlier(self) -> Results | None:
        if not self.results_file.exists():
            return None
        results = read_results(self.results_file)
        self._is_damaged = results is None
        return results

    def save(self, results: Results) -> None:
        write_atomically(self.results_file, _in_pieces(results))

    def set_damaged_results_aside(self) -> None:
        """Called late, so that only a run that will report the move makes it."""
        if self._is_damaged:
            self._set_aside(self.results_file, "damaged_results")

    def write_sheet(self, name: str, data: bytes | None) -> None:
        """A sheet that someone has edited is kept under another name. None removes ours."""
        path, marks = self.path / name, self._private / f"{name}.written"
        marks.mkdir(exist_ok=True)
        ours = {mark.name for mark in marks.iterdir()}
        on_disk = digest(path.read_bytes()) if path.is_file() else None
        if on_disk and on_disk not in ours and (data is None or on_disk != digest(data)):
            self._set_aside(path, "edited_sheet")
        if data is None:
            path.unlink(missing_ok=True)
            return
        (marks / digest(data)).touch()
        write_atomically(path, data)
        for mark in ours - {digest(data)}:
            (marks / mark).unlink()

    def _set_aside(self, path: Path, label: str) -> None:
        self.notices.append(remark(label, move_aside(path).name))

    def copy_of(self, stored: str) -> Path:
        """Of a file that an option names, by that file's path as it is stored."""
        return self.path / "inputs" / f"{digest(stored.encode())[:8]}-{PurePosixPath(stored).name}"

    def keep_copies(self, files: dict[str, Path]) -> None:
        """So that the folder can be reviewed on its own, on another computer."""
        copies = {self.copy_of(stored): path.read_bytes() for stored, path in files.items()}
        for copy, data in copies.items():
            copy.parent.mkdir(exist_ok=True)
            write_atomically(copy, data)
        for old in set(self.path.glob(f"inputs/{'[0-9a-f]' * 8}-*")) - set(copies):
            old.unlink()

    def relative(self, path: Path) -> str:
        """The path as seen from this folder, which can then move together with its inputs."""
        try:
            return Path(os.path.relpath(path.resolve(), self.path.resolve())).as_posix()
        # On Windows, another drive.
        except ValueError:
            return str(path.resolve())


@contextlib.contextmanager
def locked(path: Path, *, for_a_download: bool) -> Iterator[OutputFolder]:
    """A second download is refused. A run without one is short, so it waits and is waited for.

    The operating system releases the locks, however the run ends.
    """
    import filelock

    with contextlib.ExitStack() as stack:
        try:
            folder = OutputFolder(path)
            if for_a_download:
                stack.enter_context(filelock.FileLock(path / ".cache" / "lock", timeout=0))
            stack.enter_context(filelock.FileLock(path / ".cache" / "writing"))
        except filelock.Timeout as error:
            raise UserError("grade.in_use", path=str(path)) from error
        except OSError as error:
            raise UserError("unwritable", path=str(path)) from error
        for leftover in [*path.glob(".*.partial"), *path.glob("*/.*.partial")]:
            leftover.unlink()
        yield folder
