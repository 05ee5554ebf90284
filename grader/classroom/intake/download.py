"""Finds the students in a folder or zip, whichever layout it has."""

from collections import Counter
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from grader.classroom.intake import clones, lms
from grader.classroom.intake.items import DiskItem, Item
from grader.classroom.intake.model import Entry, LayoutMatch
from grader.classroom.intake.names import (
    name_several_students,
    names_a_student,
    person_name,
    student_number,
)
from grader.classroom.intake.plain import by_pattern, plain
from grader.engine.reading import CODE_SUFFIXES
from grader.findings import UserError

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
    found = _find_students(root, items, pattern, _MAX_WRAPPERS)
    if not found.entries:
        raise UserError("no_submissions", path=str(path))
    if len(found.entries) > MAX_STUDENTS:
        raise UserError("intake.too_many_students", limit=MAX_STUDENTS)
    _keep_apart(found.entries)
    return Download(found.entries, [item.name for item in found.rest])


def _is_one_students(root: Item, items: list[Item], exercise_ids: Collection[str]) -> bool:
    if not root.is_folder and root.suffix != ".zip":
        return True
    if _holds_a_class(root):
        return False
    own = student_number(root.stem), person_name(root.stem)
    people = {
        (student_number(i.stem), person_name(i.stem)) for i in items if names_a_student(i.stem)
    }
    if names_a_student(root.stem) and (own[0] or not root.is_folder):
        return all(number in ("", own[0]) for number, _ in people) and len(people) < 3
    is_lone_file = not root.is_folder and len(items) == 1 and items[0].suffix in CODE_SUFFIXES
    is_of_exercises = 2 * sum(item.stem.lower() in exercise_ids for item in items) > len(items)
    return is_of_exercises or (is_lone_file and not people)


def _known_layout(parent: Item, items: list[Item]) -> LayoutMatch:
    for read in (clones.collected, lms.moodle, lms.blackboard):
        if (found := read(items)).entries:
            return found
    found = clones.classroom50(items, parent.stem)
    return found if found.entries else lms.canvas(items)


def _holds_a_class(item: Item, depth: int = _MAX_WRAPPERS) -> bool:
    try:
        children = item.children
    except (UserError, OSError):
        return False
    if len(children) == 1 and depth and _holds_a_class(children[0], depth - 1):
        return True
    is_numbered = name_several_students(child.stem for child in children)
    return is_numbered or bool(_known_layout(item, children).entries)


def _find_students(parent: Item, items: list[Item], pattern: str | None, depth: int) -> LayoutMatch:
    known, strays = _known_layout(parent, items), []
    if depth and not known.entries and (classes := _inner_classes(parent, items)):
        inner = [_find_students(item, item.children, pattern, depth - 1) for item in classes]
        entries = [entry for found in inner for entry in found.entries]
        known = LayoutMatch(entries, [item for item in items if item not in classes])
        strays += [item for found in inner for item in found.rest]
    elif pattern:
        known = by_pattern(items, pattern)
    # Beside a class's files, such as a submission that came by mail, or one with a mangled name.
    added = {i for i in known.rest if not known.entries or i.is_folder or student_number(i.stem)}
    others = plain([item for item in known.rest if item in added])
    strays += [item for item in known.rest if item not in added]
    return LayoutMatch(known.entries + others.entries, strays + others.rest)


def _inner_classes(parent: Item, items: list[Item]) -> list[Item]:
    """A wrapping folder, or one per section. All that name no student must be."""
    containers = [item for item in items if item.is_folder or item.suffix == ".zip"]
    if not parent.is_folder and [item.name for item in containers] == [parent.stem]:
        return containers
    unnamed = [item for item in containers if len(items) == 1 or not names_a_student(item.stem)]
    return unnamed if all(map(_holds_a_class, unnamed)) else []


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
