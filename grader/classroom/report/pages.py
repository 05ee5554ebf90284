"""Each student's own pages: their feedback, which holds nobody else's data, and their code."""

from collections.abc import Callable
from pathlib import Path

from msgspec import msgpack

from grader.classroom.batch.cache import Cache
from grader.classroom.batch.keys import wording_key
from grader.core.course import Course, Exercise
from grader.core.files import digest, write_atomically
from grader.core.notes import Severity, severity
from grader.core.results import SubmissionResult
from grader.core.templating import render
from grader.engine.feedback import feedback, note_sentence, note_sentences

# By this start a page is known to be ours.
_OURS = b"<!doctype html><!-- grader "
_STAMP = _OURS + b"%s -->\n"


class _PageFolder:
    """A page starts with a digest of what it was made from, so an unchanged one is left alone."""

    def __init__(self, path: Path, wording: str) -> None:
        path.mkdir(exist_ok=True)
        self._path, self._wording = path, wording
        self._wanted: set[str] = set()

    def write(self, name: str, made_from: object, page: Callable[[], str]) -> None:
        path = self._path / f"{name}.html"
        stamp = _STAMP % digest(msgpack.encode((self._wording, made_from))).encode()
        current = path.read_bytes() if path.is_file() else b""
        if not (current.startswith(stamp) and current.endswith(b"</html>\n")):
            write_atomically(path, stamp + page().encode(errors="replace"))
        self.keep(name)

    def keep(self, name: str) -> None:
        self._wanted.add(f"{name}.html")

    def remove_the_rest(self) -> None:
        for path in self._path.glob("*.html"):
            if path.name not in self._wanted and path.read_bytes().startswith(_OURS):
                path.unlink()


def write_student_pages(
    out: Path,
    course: Course,
    exercises: list[Exercise],
    rows: list[SubmissionResult],
    names: dict[str, str],
    cache: Cache,
    keys: dict[str, str],
) -> None:
    """`keys` has the attempt of each student whose code is in the cache."""
    wording = wording_key(course, *exercises)
    feedback_pages, code_pages = (_PageFolder(out / n, wording) for n in ("feedback", "code"))
    by_id = {exercise.id: exercise for exercise in exercises}

    def write(row: SubmissionResult) -> None:
        name, key = names[row.student], keys.get(row.student)
        feedback_pages.write(name, row, lambda: _feedback_page(course, by_id, row))
        if key:
            code_pages.write(name, key, lambda: _code_page(cache, key, row))
        else:
            # With the cache lost, the page of a kept student is the only copy.
            code_pages.keep(name)

    for row in rows:
        if row.student in names:
            write(row)
    feedback_pages.remove_the_rest()
    code_pages.remove_the_rest()


def _feedback_page(course: Course, exercises: dict[str, Exercise], row: SubmissionResult) -> str:
    return render(
        "pages/student.html.j2",
        course=course,
        submission=row,
        exercises=exercises,
        items=[feedback(course, exercises[result.id], result) for result in row.counted],
        notes=note_sentences(row.notes),
        unread=[note_sentence(note) for note in row.notes if severity(note) == Severity.CLUTTER],
    )


def _code_page(cache: Cache, key: str, row: SubmissionResult) -> str:
    cells = cache.load(key).code()
    return render(
        "pages/code.html.j2", student=row.student, cells=cells, line_numbers=_line_numbers
    )


def _line_numbers(first: int, code: str) -> str:
    return "\n".join(map(str, range(first, first + code.count("\n") + 1)))
