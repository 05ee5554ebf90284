"""Reads a TOML file into a model, and turns what is wrong with it into labels and values."""

import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec

from grader.core.files import decode
from grader.findings import UserError

# msgspec tells what is wrong only in English sentences. The first that matches gives the label.
_PROBLEMS = {
    "unknown_key": r"Object contains unknown field `(?P<name>.*?)`",
    "missing_key": r"Object missing required field `(?P<name>.*?)`",
    "not_whole": r"Expected `\w+` that's a multiple of",
    "out_of_range": r"Expected `\w+` (?P<sign>[<>]=?) (?P<bound>[-\d.e+]+)",
    "wrong_type": r"Expected `(?P<due>.*?)`, got",
    "wrong_value": r"",
}


def read_toml[T](path: Path, model: type[T], any_encoding: bool = False) -> T:
    """A course's own files are UTF-8. A policy may have been saved in any encoding."""
    try:
        text = decode(path.read_bytes()) if any_encoding else path.read_text(encoding="utf-8-sig")
    except UnicodeError as error:
        raise UserError("not_text", path=str(path)) from error
    # As it comes from any editor, or pasted from a web page.
    lines = text.replace("\u00a0", " ").splitlines()
    try:
        document = tomllib.loads("\n".join(lines))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise _unreadable(path, lines, str(error)) from error
    try:
        return msgspec.convert(document, model, strict=False)
    except msgspec.ValidationError as error:
        raise _invalid(path, document, model, str(error)) from error


def _unreadable(path: Path, lines: list[str], message: str) -> UserError:
    place = re.search(r"at line (\d+)", message)
    line = min(int(place[1]), len(lines)) if place else len(lines)
    is_repeated = message.startswith(("Cannot overwrite", "Cannot declare", "Duplicate"))
    label = "settings.repeated" if is_repeated else "settings.unreadable"
    return UserError(label, path=str(path), line=line, text=lines[line - 1].strip()[:100])


def _invalid(path: Path, document: dict[str, Any], model: Any, message: str) -> UserError:
    place = re.search(r" - at `\$\.?(.*)`$", message)
    key = place[1] if place else ""
    if key.endswith("[...]"):
        key = _entry_at_fault(document, model, key.removesuffix("[...]"))
    label, match = next((k, m) for k, form in _PROBLEMS.items() if (m := re.match(form, message)))
    known = list(getattr(model, "__struct_fields__", ()))
    return UserError(f"settings.{label}", path=str(path), key=key, known=known, **match.groupdict())


def _entry_at_fault(document: dict[str, Any], model: Any, table: str) -> str:
    """msgspec does not say which key of a table it was, so each is tried alone."""
    for name, value in (document.get(table, {}) if table else document).items():
        try:
            msgspec.convert({table: {name: value}} if table else {name: value}, model, strict=False)
        except msgspec.ValidationError:
            return f"{table}.{name}".lstrip(".")
    return table
