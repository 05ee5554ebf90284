"""Folders of git repositories: Classroom 50's download, and what `grader collect` wrote."""

import contextlib
import csv
import io
import re
from collections import Counter, defaultdict
from datetime import datetime

import msgspec

from grader.classroom.intake.collection import RECORD_FILE, Collection
from grader.classroom.intake.items import Item
from grader.classroom.intake.model import Entry, LayoutMatch
from grader.classroom.intake.names import student_number
from grader.core.files import decode
from grader.core.submission import Handin
from grader.findings import Finding, UserError

_DOWNLOAD = re.compile(r"(.+?)(_submissions_.*|-submissions)")


def _named(items: list[Item], name: str) -> Item | None:
    return next((item for item in items if item.name == name and not item.is_folder), None)


def collected(items: list[Item]) -> LayoutMatch:
    record = _named(items, RECORD_FILE)
    if record is None:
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
            repository.name,
            repository.student_id,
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
    attempts = _attempts(scores) if scores else {}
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
        clones = {item for item in folders if item.name.lower().startswith(start)}
        if clones:
            entries = [_clone(item, len(start), attempts) for item in folders if item in clones]
            return LayoutMatch(entries, [i for i in items if i not in clones and i is not scores])
    return LayoutMatch([], items)


def _attempts(scores: Item) -> dict[str, list[dict[str, str]]]:
    """By user name, the rows of scores.csv."""
    attempts = defaultdict(list)
    with contextlib.suppress(csv.Error):
        for row in csv.DictReader(io.StringIO(decode(scores.head())), restval=""):
            if row.get("username"):
                attempts[row["username"].lower()].append(row)
    return dict(attempts)


def _clone(item: Item, skipped: int, attempts: dict[str, list[dict[str, str]]]) -> Entry:
    login = item.name[skipped:]
    rows = attempts.get(login.lower(), [{}])
    name = f"{rows[0].get('last_name', '')} {rows[0].get('first_name', '')}".strip()
    number = student_number(rows[0].get("email", "").partition("@")[0])
    handin = Handin(login, "classroom50", (item.name,), name, number, login, commit=_head(item))
    # The table may describe another commit than the clone's. A tag ends in its commit.
    for row in rows:
        tagged = row.get("submission_tag", "").rpartition("-")[2]
        if tagged and handin.commit.startswith(tagged):
            with contextlib.suppress(ValueError):
                handin.submitted_at = datetime.fromisoformat(row.get("datetime", ""))
    handin.is_time_unknown = bool(attempts) and handin.submitted_at is None
    return Entry(handin, [(item, "")])


def _head(clone: Item) -> str:
    """The commit that is checked out. Read from git's files, since no git runs in a student's."""
    head = decode(clone.head(".git/HEAD")).strip()
    if head.startswith("ref: refs/"):
        branch = head.removeprefix("ref: ")
        packed = re.search(
            rf"(?m)^(\w+) {re.escape(branch)}$", decode(clone.head(".git/packed-refs"))
        )
        head = decode(clone.head(f".git/{branch}")).strip() or (packed[1] if packed else "")
    return head if re.fullmatch(r"[0-9a-f]{40,64}", head) else ""
