"""Finds the entries of a folder or zip, in any layout. Whose they are is decided later."""

import re
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.intake import clones, lms
from grader.classroom.intake.clues import Clues, Knowledge
from grader.classroom.intake.items import DiskItem, Item
from grader.classroom.intake.model import Entry, LayoutMatch
from grader.classroom.intake.names import LISTED, may_be_a_date
from grader.core.submission import Handin
from grader.findings import UserError

MAX_STUDENTS = 20_000
_MAX_DEPTH = 4
# The instructor's own files, unless they name a student.
_PAPERWORK = {".csv", ".tsv", ".xlsx", ".xls", ".toml", ".json", ".yml", ".yaml", ".md", ".ini"}


@dataclass
class Download:
    entries: list[Entry] = field(default_factory=list)
    # The names of the files that are nobody's.
    strays: list[str] = field(default_factory=list)


def open_download(
    path: Path, open_files: ExitStack, known: Knowledge, ignored: Collection[Path] = ()
) -> Download:
    """`ignored` are the run's own inputs and output, which may lie among the submissions."""
    root = DiskItem(path.resolve(), open_files)
    items = [i for i in root.children if not isinstance(i, DiskItem) or i.path not in ignored]
    walk = _Walk(known)
    if walk.is_one_students(root, items):
        walk.add_only_student(root, items)
    else:
        walk.add_class(root, items, "", _MAX_DEPTH)
    download = walk.download
    if not download.entries:
        raise UserError("no_submissions", path=str(path))
    if len(download.entries) > MAX_STUDENTS:
        raise UserError("intake.too_many_students", limit=MAX_STUDENTS)
    if known.pattern and not walk.pattern_has_fitted:
        examples = [item.name for item in items[:3]]
        raise UserError("intake.pattern_fits_nothing", pattern=known.pattern, examples=examples)
    return download


class _Walk:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._clues = Clues(known)
        self.download = Download()
        self.pattern_has_fitted = False

    def is_one_students(self, root: Item, items: list[Item]) -> bool:
        if not root.is_container:
            return True
        if not items or self._holds_a_class(root, items) or self._known.is_a_class(root.stem):
            return False
        own, inside = self._clues.who(root), self._clues.people_in(items)
        if self._clues.others_in(root, items):
            return False
        # A folder named by a date may hold a class; a zip given by itself is named by its author.
        if self._clues.is_named_by_exercises(items) or (own and not may_be_a_date(own)):
            return True
        if len(items) == 1:
            return not root.is_folder and not inside and not items[0].is_container
        return not any(item.is_container for item in items) and not self._clues.rivals(items)

    def add_class(self, parent: Item, items: list[Item], folder: str, depth: int) -> None:
        layout = self._layout(parent, items)
        for entry in layout.entries:
            entry.handin.folder = folder
            self.download.entries.append(entry)
        self.pattern_has_fitted |= bool(layout.entries)
        for item in layout.rest:
            path = f"{folder}/{item.stem}".lstrip("/")
            is_wrapper = len(items) == 1 and not parent.is_folder and item.name == parent.stem
            if depth and (is_wrapper or self._is_a_section(item, path)):
                self.add_class(item, item.children, folder if len(items) == 1 else path, depth - 1)
            # Beside an LMS's files there may be one that came by mail, or one with a mangled name.
            elif self._clues.who(item) or item.is_folder:
                self.add_entry(item, folder)
            elif layout.entries or item.suffix in _PAPERWORK:
                self.download.strays.append(item.name)
            else:
                self.add_entry(item, folder)

    def add_only_student(self, root: Item, items: list[Item]) -> None:
        """Two files with answers to different exercises may yet be two students'."""
        self.add_entry(root, "")
        if not (self._clues.who(root) or self._clues.is_named_by_exercises(items)):
            with_answers = [names for names in self._clues.defined(items) if names]
            self.download.entries[0].handin.may_be_a_class = len(with_answers) > 1

    def add_entry(self, item: Item, folder: str) -> None:
        handin = Handin(item.stem, "plain", (item.name,), folder=folder)
        fields = self._clues.fields(item)
        if fields:
            self.pattern_has_fitted = True
            handin.student_id, handin.name = fields.get("id", ""), fields.get("name", "").strip()
            handin.label = "_".join(filter(None, (handin.student_id, handin.name)))
        elif not self._clues.who(item):
            inside = _children(item)
            # `과제1.zip` that holds `20270001_hw.py`.
            handin.clue = " ".join(child.stem for child in inside if self._clues.who(child))[:500]
            handin.may_be_a_class = self._clues.may_be_several(inside)
        elif item.is_container:
            others = self._clues.others_in(item, _children(item))
            # A number that no roster knows may be a date or a time in a draft's name.
            is_known = any(who.startswith(LISTED) for who in others)
            handin.may_be_a_class = is_known or (item.is_folder and len(others) > 1)
        shown = "" if item.is_folder else item.name
        self.download.entries.append(Entry(handin, [(item, shown)]))

    def _is_a_section(self, item: Item, path: str) -> bool:
        if not item.is_container:
            return False
        own = self._clues.who(item)
        if own and not may_be_a_date(own):
            return self._known.is_a_class(path)
        return self._known.is_a_class(path) or self._holds_a_class(item, _children(item))

    def _holds_a_class(self, item: Item, inside: list[Item], depth: int = _MAX_DEPTH) -> bool:
        people = self._clues.people_in(inside)
        # Drafts named by their dates, `hw_20270308.py` and `hw_20270309.py`, are one student's.
        sure = {who for who in people if not may_be_a_date(who)}
        wordings = {re.sub(r"\d", "", child.stem) for child in inside if self._clues.who(child)}
        has_several = len(sure) > 1 or min(len(people), len(wordings)) > 2
        if has_several or self._layout(item, inside).entries:
            return True
        unnamed = [child for child in inside if child.is_container and not self._clues.who(child)]
        return depth > 0 and any(self._holds_a_class(c, _children(c), depth - 1) for c in unnamed)

    def _layout(self, parent: Item, items: list[Item]) -> LayoutMatch:
        for read in (clones.collected, lms.moodle, lms.blackboard):
            found = read(items)
            if found.entries:
                return found
        found = clones.classroom50(items, parent.stem)
        return found if found.entries else lms.canvas(items, self._known.canvas_ids)


def _children(item: Item) -> list[Item]:
    """A student's broken zip is told of in their own row."""
    try:
        return item.children
    except (UserError, OSError):
        return []
