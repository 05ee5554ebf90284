"""A student's own folder: reading the work in it, and packing it to hand in."""

import io
import zipfile
from pathlib import Path

from grader.course import Course
from grader.findings import UserError
from grader.submissions.model import Submission
from grader.submissions.reading import nfc, read_submission

_MARK = b"made by grader pack"


def path_and_exercises(course: Course, path: Path, only: list[str]) -> tuple[Path, list[str]]:
    """An exercise's name may stand where a path is expected."""
    if str(path) in course.ids and not path.exists():
        return Path(), [*only, str(path)]
    return path, only


def read_work(path: Path) -> Submission:
    if not path.exists():
        raise UserError("no_such_path", path=str(path))
    place = path.resolve()
    submission = read_submission(nfc(place.name if place.is_dir() else place.stem), path)
    # A zip made here earlier is a stale copy of the files beside it.
    packed = tuple(f"{nfc(file.name)}/" for file in path.glob("*.zip") if is_packed_here(file))
    loose = {name: data for name, data in submission.files.items() if not name.startswith(packed)}
    submission.files = loose or submission.files
    return submission


def is_packed_here(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _MARK
    except (OSError, zipfile.BadZipFile):
        return False


def pack(work: Submission) -> bytes:
    """Every code file but the kit's own, so that nothing that an answer needs is left behind."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = _MARK
        for name, data in work.files.items():
            if not name.startswith(("tests/test_", "classroom50/", "requirements.txt")):
                archive.writestr(name, data)
    return buffer.getvalue()
