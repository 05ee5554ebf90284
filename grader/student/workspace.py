"""A student's own folder: reading the work in it, and zipping it to hand in."""

import zipfile
from pathlib import Path

from grader.core.course import Course
from grader.core.files import write_atomically, zipped
from grader.core.kits import work_folder
from grader.core.submission import Submission
from grader.engine.reading import nfc, read_submission
from grader.findings import UserError

_MARK = b"made by grader pack"
_KITS_OWN = ("tests/test_", "classroom50/", "requirements.txt")


def path_and_exercises(course: Course, path: Path, only: list[str]) -> tuple[Path, list[str]]:
    """An exercise's name may stand where a path is expected."""
    if str(path) in course.ids and not path.exists():
        return work_folder(), [*only, str(path)]
    if not path.exists() and str(path).isidentifier():
        raise UserError("check.no_such_work", name=str(path))
    return path, only


def read_work(path: Path) -> Submission:
    if not path.exists():
        raise UserError("no_such_path", path=str(path))
    place = path.resolve()
    submission = read_submission(nfc(place.name if place.is_dir() else place.stem), path)
    # A zip made here earlier is a stale copy of the files beside it.
    zips = {name.partition(".zip/")[0] + ".zip" for name in submission.files if ".zip/" in name}
    stale = tuple(f"{name}/" for name in zips if is_submission_zip(path / name))
    loose = {name: data for name, data in submission.files.items() if not name.startswith(stale)}
    submission.files = loose or submission.files
    return submission


def is_submission_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _MARK
    except (OSError, zipfile.BadZipFile):
        return False


def write_submission_zip(work: Submission, path: Path) -> None:
    if path.exists() and not is_submission_zip(path):
        raise UserError("check.foreign_zip", path=str(path))
    write_atomically(path, submission_zip(work))


def submission_zip(work: Submission) -> bytes:
    """Every code file but the kit's own, so that nothing that an answer needs is left behind."""
    own = [(name, data) for name, data in work.files.items() if not name.startswith(_KITS_OWN)]
    return zipped(own, _MARK)
