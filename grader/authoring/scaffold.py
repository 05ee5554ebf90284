"""Starts an exercise, and a course around it if there is none."""

import json
import keyword
import re
import secrets
import sys
from pathlib import Path

from grader.authoring.borrowing import files_of
from grader.core.course import Course
from grader.core.files import Files
from grader.core.locations import TEMPLATES
from grader.core.templating import render, say
from grader.findings import UserError

_TAKEN = {"toolkit", "rules", "numpy", "grader", "mistakes", "styles", "figure", "pytest"}


def scaffold(root: Path, name: str, lecture: int) -> list[Path]:
    """Returns the files made. They hold a small exercise that verifies, to be rewritten."""
    is_free = not keyword.iskeyword(name) and name.lower() not in sys.stdlib_module_names | _TAKEN
    if not (re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,59}", name) and is_free):
        raise UserError("new.bad_name", name=name)
    files = _rendered("exercise", name, id=name, lecture=lecture)
    return _add(root, name, files, lecture, say("new.lecture_title"))


def borrow(root: Path, name: str) -> list[Path]:
    """Copies an exercise of the built-in course, which is then the instructor's to change."""
    ours = Course()
    lecture = ours.exercise(name).lecture
    return _add(root, name, files_of(ours, name), lecture, ours.lecture_title(lecture))


def _rendered(kind: str, folder: str = "", **values: object) -> Files:
    files = {}
    for path in sorted((TEMPLATES / "scaffold" / kind).glob("*/*.j2")):
        target = Path(path.parent.name, folder, path.stem.replace("ID", folder))
        files[target.as_posix()] = render(path.relative_to(TEMPLATES).as_posix(), **values).encode()
    return files


def _add(root: Path, name: str, files: Files, lecture: int, lecture_title: str) -> list[Path]:
    """Writes all of it or nothing."""
    settings = root / "exercises" / "course.toml"
    for folder in root.glob("exercises/*/"):
        if folder.name.lower() == name.lower():
            raise UserError("new.exists", path=str(folder))
    for file, data in files.items():
        if (root / file).exists() and (root / file).read_bytes() != data:
            raise UserError("new.exists", path=str(root / file))
    if settings.parent.is_dir():
        Course(root)
    files = _rendered("course", seed=secrets.randbits(96)) | files
    new = {root / file: data for file, data in files.items() if not (root / file).exists()}
    for path, data in new.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    _add_the_lecture(Course(root), lecture, lecture_title)
    return list(new)


def _add_the_lecture(course: Course, number: int, title: str) -> None:
    path = course.public / "course.toml"
    text = path.read_bytes()
    # A list that is written in one line cannot be added to from below.
    can_grow = not re.search(rb"(?m)^\s*lectures\s*=", text)
    if can_grow and number not in [lecture.number for lecture in course.settings.lectures]:
        quoted = json.dumps(title, ensure_ascii=False)
        entry = f"\n[[lectures]]\nnumber = {number}\ntitle = {quoted}\n"
        path.write_bytes(text.rstrip() + b"\n" + entry.encode())
