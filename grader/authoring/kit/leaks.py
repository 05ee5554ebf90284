"""Searches what is about to be published for anything of the secret side."""

import ast
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from grader.authoring import rubrics
from grader.core.course import Course
from grader.core.files import Files, decode
from grader.core.kits import KIT_PREFIX
from grader.findings import UserError

# Shorter bodies, such as `return None`, turn up anywhere.
_TELLING_REFERENCE, _TELLING_OTHER = 24, 120


def _squeezed(text: str) -> str:
    """Without layout and quoting, so that a copy in a comment or a notebook still matches."""
    return re.sub(r"""\\n|[\s"'\\,#]""", "", text)


def _bodies(path: Path) -> Iterator[str]:
    source = path.read_text(encoding="utf-8-sig")
    lines = source.split("\n")
    top = ast.parse(source).body
    methods = [item for node in top if isinstance(node, ast.ClassDef) for item in node.body]
    for function in top + methods:
        if isinstance(function, ast.FunctionDef):
            body = function.body if ast.get_docstring(function) is None else function.body[1:]
            if body:
                text = "\n".join(lines[body[0].lineno - 1 : function.end_lineno])
                yield from {_squeezed(text), _squeezed(re.sub(r"#.*", "", text))}


def _secrets(course: Course) -> Iterator[tuple[str, Path]]:
    seed = str(course.hidden_seed)
    # A short number turns up anywhere too.
    if len(seed) > 9:
        yield seed, course.secret / "seed.txt"
    for path in sorted(course.secret.glob(f"*/{rubrics.FILE}")):
        answer = _squeezed(rubrics.read_model_answer(course, path.parent.name).answer)
        if len(answer) >= _TELLING_REFERENCE:
            yield answer, path
    for path in sorted(course.secret.rglob("*.py")):
        least = _TELLING_REFERENCE if path.stem == path.parent.name else _TELLING_OTHER
        bodies = set(_bodies(path)) - _given_methods(course.public / path.parent.name)
        yield from ((body, path) for body in bodies if len(body) >= least)


def _given_methods(folder: Path) -> set[str]:
    """A stub's class may come with its `__init__` or a helper."""
    stub = folder / f"{folder.name}.py"
    is_a_class = stub.is_file() and f"class {folder.name}".encode() in stub.read_bytes()
    return set(_bodies(stub)) if is_a_class else set()


def _contents(files: Files) -> Iterator[tuple[str, str]]:
    for name, data in files.items():
        if name.endswith(".whl"):
            with zipfile.ZipFile(io.BytesIO(data)) as wheel:
                yield from _contents({inner: wheel.read(inner) for inner in wheel.namelist()})
        elif name.endswith((".pack", ".mistakes")):
            yield name, zlib.decompress(data).decode(errors="ignore")
        else:
            yield name, decode(data)


def refuse_leaks(course: Course, files: Files) -> None:
    if course.hidden_seed == course.settings.practice_seed:
        raise UserError("release.same_seed")
    secrets = list(_secrets(course))
    # Wheels first: in them a file has the path that its author knows it by.
    wheels = {name: data for name, data in files.items() if name.endswith(".whl")}
    for name, text in _contents(wheels | files):
        squeezed = _squeezed(text)
        for secret, path in secrets:
            if secret in squeezed:
                source = path.relative_to(course.root).as_posix()
                file = re.sub(rf"^{KIT_PREFIX}\w+/", "", name)
                raise UserError("release.leak", file=file, source=source)
