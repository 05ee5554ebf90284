"""An exercise's statement: `ID.md` if there is one, and the stub's docstrings."""

import ast
import re
from pathlib import Path

from grader.findings import UserError

_HEADING = re.compile(r"(?:#+\s*)?(?:(\d+)강[^·]*·\s*)?(.*)")
_WITH_A_DOCSTRING = ast.Module, ast.ClassDef, ast.FunctionDef


def markdown(folder: Path) -> str:
    path = folder / f"{folder.name}.md"
    return _read(path) if path.is_file() else ""


def stub_tree(folder: Path) -> ast.Module:
    path = folder / f"{folder.name}.py"
    try:
        return ast.parse(_read(path))
    except SyntaxError as error:
        raise UserError("authoring.syntax", path=str(path), line=error.lineno) from error


def texts(folder: Path) -> list[str]:
    """The most general first."""
    nodes = [node for node in ast.walk(stub_tree(folder)) if isinstance(node, _WITH_A_DOCSTRING)]
    return [text for text in (markdown(folder), *map(ast.get_docstring, nodes)) if text]


def heading(folder: Path) -> tuple[str, int | None]:
    """The title and the lecture, from a first line such as "219강 · 정밀도"."""
    first_line = "\n".join(texts(folder)).strip().partition("\n")[0]
    match = _HEADING.match(first_line)
    assert match
    return match[2].strip().removesuffix(".") or folder.name, int(match[1]) if match[1] else None


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError as error:
        raise UserError("not_text", path=str(path)) from error
