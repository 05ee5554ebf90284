"""A class as a folder with one sub-folder, file or zip per student."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader.findings import Finding, UserError
from grader.submissions.model import Submission
from grader.submissions.reading import is_clutter, nfc, read_submission


@dataclass(frozen=True)
class Entry:
    """A student who is known, and whose files are read only when their turn comes."""

    student: str
    read: Callable[[], Submission]


def student_name(path: Path) -> str:
    return nfc(path.name if path.is_dir() else path.stem)


def find_students(folder: Path, ignore: Path) -> list[Entry]:
    if not folder.is_dir():
        raise UserError("no_such_folder", path=str(folder))
    paths = [
        p for p in sorted(folder.iterdir()) if not is_clutter(p.name) and p.resolve() != ignore
    ]
    if not paths:
        raise UserError("no_submissions", path=str(folder))
    owned: dict[str, list[Path]] = {}
    for path in paths:
        owned.setdefault(student_name(path), []).append(path)
    return [Entry(name, partial(_read, name, paths)) for name, paths in owned.items()]


def _read(student: str, paths: list[Path]) -> Submission:
    submission = read_submission(student, *(path for path in paths if not path.is_symlink()))
    links = [path for path in paths if path.is_symlink()]
    submission.notes += [Finding("link_refused", {"file": nfc(link.name)}) for link in links]
    return submission
