"""Saves the sheet. Only a sheet that is still as this command wrote it is ever replaced."""

import contextlib
from pathlib import Path

from grader.classroom.batch.folder import ANSWER_FILES, OVERRIDE_FILES, move_aside
from grader.classroom.spreadsheets import SheetValue, as_csv, as_xlsx
from grader.core.files import digest, write_atomically
from grader.core.locations import cache_folder
from grader.findings import UserError

_FILES_OF_GRADE = ("grades.csv", "grades.xlsx", "upload.csv", *ANSWER_FILES, *OVERRIDE_FILES)


def check_destination(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv") or path.is_dir():
        raise UserError("term.bad_out", path=str(path))
    if path.name.lower() in _FILES_OF_GRADE and path.with_name("results.json").exists():
        raise UserError("term.out_is_taken", path=str(path))


def save(path: Path, table: list[list[SheetValue]]) -> Path | None:
    """Where the file that was there has gone, if it had to be kept."""
    data = as_xlsx(table) if path.suffix.lower() == ".xlsx" else as_csv(table)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError("unwritable", path=str(path)) from error
    kept = None
    if path.exists() and not _may_replace(path.read_bytes(), data):
        kept = move_aside(path)
    try:
        write_atomically(path, data)
    except OSError:
        if kept:
            kept.rename(path)
        raise
    with contextlib.suppress(OSError):
        _mark(data).touch()
    return kept


def _mark(data: bytes) -> Path:
    """In the cache, to leave nothing beside the sheet. A lost mark only costs a kept copy."""
    return cache_folder("term-sheets") / digest(data)


def _may_replace(old: bytes, new: bytes) -> bool:
    try:
        return old == new or _mark(old).exists()
    except OSError:
        return False
