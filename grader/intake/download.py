"""Finds the students in a folder or zip, whichever layout it has."""

from collections import Counter
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from grader.findings import UserError
from grader.intake import clones, lms
from grader.intake.items import DiskItem, Item
from grader.intake.model import Claim, Entry
from grader.intake.names import person_name, student_number
from grader.intake.plain import by_pattern, plain

MAX_STUDENTS = 20_000
_MAX_WRAPPERS = 3


@dataclass
class Download:
    entries: list[Entry]
    # The names of the files that are nobody's.
    strays: list[str]


def open_download(
    path: Path,
    open_files: ExitStack,
    pattern: str | None = None,
    ignored: Collection[Path] = (),
    exercise_ids: Collection[str] = (),
) -> Download:
    """`ignored` are the run's own inputs and output, which may lie among the submissions."""
    root = DiskItem(path.resolve(), open_files)
    if not root.path.exists():
        raise UserError("no_such_folder", path=str(path))
    items = [i for i in root.children if not isinstance(i, DiskItem) or i.path not in ignored]
    if _is_one_students(root, items, exercise_ids):
        items = [root]
    claim = _claim(root, items, pattern, _MAX_WRAPPERS)
    if not claim.entries:
        raise UserError("no_submissions", path=str(path))
    if len(claim.entries) > MAX_STUDENTS:
        raise UserError("intake.too_many_students", limit=MAX_STUDENTS)
    _keep_apart(claim.entries)
    return Download(claim.entries, [item.name for item in claim.rest])


def _is_one_students(root: Item, items: list[Item], exercise_ids: Collection[str]) -> bool:
    if not root.is_folder and root.suffix != ".zip":
        return True
    if _holds_a_class(root):
        return False
    if student_number(root.stem) and person_name(root.stem):
        numbers = {student_number(item.stem) for item in items}
        return numbers <= {"", student_number(root.stem)}
    return 2 * sum(item.stem.lower() in exercise_ids for item in items) > len(items)


def _known_layout(parent: Item, items: list[Item]) -> Claim:
    for read in (clones.collected, lms.moodle, lms.blackboard):
        if (claim := read(items)).entries:
            return claim
    claim = clones.classroom50(items, parent.stem)
    return claim if claim.entries else lms.canvas(items)


def _holds_a_class(item: Item, depth: int = _MAX_WRAPPERS) -> bool:
    try:
        children = item.children
    except (UserError, OSError):
        return False
    if len(children) == 1 and depth and _holds_a_class(children[0], depth - 1):
        return True
    people = {(student_number(child.stem), person_name(child.stem)) for child in children}
    numbers, names = {n for n, _ in people if n}, {name for n, name in people if n and name}
    is_numbered = len(numbers) > 1 and (len(names) > 1 or len(numbers) > 0.8 * len(children) > 4)
    return is_numbered or bool(_known_layout(item, children).entries)


def _claim(parent: Item, items: list[Item], pattern: str | None, depth: int) -> Claim:
    known = _known_layout(parent, items)
    if depth and not known.entries and (classes := _inner_classes(parent, items)):
        inner = [_claim(item, item.children, pattern, depth - 1) for item in classes]
        rest = [item for item in items if item not in classes]
        entries = [entry for claim in inner for entry in claim.entries]
        return Claim(entries, rest + [item for claim in inner for item in claim.rest])
    if pattern:
        known = by_pattern(items, pattern)
    # Beside an LMS's files, such as a submission that came by mail, or one whose name was mangled.
    added = {i for i in known.rest if not known.entries or i.is_folder or student_number(i.stem)}
    others = plain([item for item in known.rest if item in added])
    strays = [item for item in known.rest if item not in added]
    return Claim(known.entries + others.entries, strays + others.rest)


def _inner_classes(parent: Item, items: list[Item]) -> list[Item]:
    """A wrapping folder, or one per section. All must be, or one student could pose as several."""
    paperwork = set(plain(items).rest)
    others = [item for item in items if item not in paperwork]
    is_zipped_folder = not parent.is_folder and [i.name for i in others] == [parent.stem]
    return others if is_zipped_folder or all(map(_holds_a_class, others)) else []


def _keep_apart(entries: list[Entry]) -> None:
    """Two sections may each have a `kim`."""
    taken = {entry.handin.label for entry in entries}
    seen: Counter[str] = Counter()
    for entry in entries:
        label = unique = entry.handin.label
        seen[label] += 1
        while seen[label] > 1 and unique in taken:
            unique = f"{unique} #{seen[label]}"
        taken.add(unique)
        entry.handin = replace(entry.handin, label=unique)
