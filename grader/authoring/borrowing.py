"""The files that make up one exercise of a course, with all that they import."""

import ast
from collections.abc import Iterator

from grader.core.course import Course
from grader.core.files import Files, files_under

_SIDES = ("exercises", "solutions")


def files_of(course: Course, name: str) -> Files:
    files: Files = {}
    for side in _SIDES:
        files |= files_under(course.root / side / name, f"{side}/{name}/")
    pending = list(files)
    while pending:
        file = pending.pop()
        for needed in _imported_by(course, files[file]) if file.endswith(".py") else ():
            if needed not in files:
                files[needed] = (course.root / needed).read_bytes()
                pending.append(needed)
    return files


def _imported_by(course: Course, source: bytes) -> Iterator[str]:
    # Statements and public checks take their callbacks by name, from whichever file has them.
    if b"grader.toolkit" in source:
        yield from files_under(course.public / "toolkit", "exercises/toolkit/")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(_SIDES):
            modules = [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
            for module in modules:
                # A rule's sentences, and a lecture's recorded data, lie beside it under its name.
                for path in course.root.glob(f"{module.replace('.', '/')}.*"):
                    yield path.relative_to(course.root).as_posix()
