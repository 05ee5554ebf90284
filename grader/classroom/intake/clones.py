"""Folders of git repositories: Classroom 50's download, and what `grader collect` wrote."""

import csv
import io
import re
from collections import Counter
from datetime import datetime

import msgspec

from grader.classroom.intake.collection import RECORD_FILE, Collection
from grader.classroom.intake.items import Item
from grader.classroom.intake.model import Entry, LayoutMatch
from grader.classroom.intake.names import person_name, student_number
from grader.core.files import decode
from grader.core.submission import Handin
from grader.findings import Finding, UserError

_DOWNLOAD = re.compile(r"(.+?)(_submissions_.*|-submissions)")


def _named(items: list[Item], name: str) -> Item | None:
    return next((item for item in items if item.name == name and not item.is_folder), None)


def collected(items: list[Item]) -> LayoutMatch:
    if (record := _named(items, RECORD_FILE)) is None:
        return LayoutMatch([], items)
    try:
        collection = msgspec.json.decode(record.head(), type=Collection)
    except msgspec.DecodeError as error:
        raise UserError("repositories.damaged_record", path=record.name) from error
    archives = {item.name: item for item in items if item is not record}
    entries = []
    for repository in collection.repositories:
        label = repository.student
        handin = Handin(
            label,
            "collected",
            (repository.url,),
            repository.name or person_name(label),
            repository.student_id or student_number(label),
            commit=repository.commit,
            fetched_at=repository.fetched_at,
        )
        notes = list(repository.notes)
        if repository.error:
            facts = {"file": repository.url, "why": repository.error, "commit": repository.commit}
            notes.insert(0, Finding("unreachable", facts))
        archive = archives.pop(repository.file, None)
        entries.append(Entry(handin, [(archive, "")] if archive else [], notes))
    return LayoutMatch(entries, list(archives.values()))


def classroom50(items: list[Item], folder_name: str) -> LayoutMatch:
    scores = _named(items, "scores.csv")
    attempts = _newest_attempts(scores) if scores else {}
    folders = [item for item in items if item.is_folder]
    # Every part of a repository's name may hold hyphens, so its start is found from the users.
    starts = Counter(
        item.name[: hyphen.end()].lower()
        for item in folders
        for hyphen in re.finditer("-", item.name)
        if item.name[hyphen.end() :].lower() in attempts
    )
    download = _DOWNLOAD.fullmatch(folder_name)
    named = [f"{download[1].lower()}-"] if download else []
    for start in [*named, *(start for start, _ in starts.most_common(1))]:
        if clones := {item for item in folders if item.name.lower().startswith(start)}:
            entries = [_clone(item, len(start), attempts) for item in folders if item in clones]
            return LayoutMatch(entries, [i for i in items if i not in clones and i is not scores])
    return LayoutMatch([], items)


def _newest_attempts(scores: Item) -> dict[str, dict[str, str]]:
    try:
        rows = list(csv.DictReader(io.StringIO(decode(scores.head())), restval=""))
    except csv.Error:
        return {}
    return {row["username"].lower(): row for row in reversed(rows) if row.get("username")}


def _clone(item: Item, skipped: int, attempts: dict[str, dict[str, str]]) -> Entry:
    login = item.name[skipped:]
    row = attempts.get(login.lower(), {})
    name = f"{row.get('last_name', '')} {row.get('first_name', '')}".strip()
    try:
        submitted_at = datetime.fromisoformat(row.get("datetime", ""))
    except ValueError:
        submitted_at = None
    number = student_number(row.get("email", "").partition("@")[0])
    handin = Handin(login, "classroom50", (item.name,), name, number, login, "", submitted_at)
    return Entry(handin, [(item, "")])
