"""Work that may be an absent student's, though no question of their own folder holds them."""

from collections import defaultdict

from grader.classroom.gradebook.people import id_key, identifiers_in, name_keys, names_in
from grader.classroom.term.entries import Assignment, Entry
from grader.classroom.term.folders import Folder


class Strays:
    """A section's folder knows nothing of another's, and 0.1.0 held nobody."""

    def __init__(self, assignment: Assignment) -> None:
        self._anyones: set[Folder] = set()
        self._never_asked: set[Folder] = set()
        # The numbers and names on work that no roster vouches for.
        self._mentions: dict[Folder, set[str]] = defaultdict(set)
        for entry in assignment.entries:
            if entry.state != "absent":
                self._take(entry)
        self._folders = assignment.folders

    def _take(self, entry: Entry) -> None:
        has_number = bool(entry.student_id) and not entry.is_ownerless
        is_said_to_be_unlisted = entry.match == "by_answer" and not has_number
        if is_said_to_be_unlisted or (has_number and not entry.match):
            text = f"{entry.label} {entry.name}"
            self._mentions[entry.folder] |= identifiers_in(text) | names_in(text)
        elif not has_number:
            self._anyones.add(entry.folder)
        if entry.is_ownerless and entry.state != "held":
            self._never_asked.add(entry.folder)

    def where(self, absences: list[Entry]) -> Folder | None:
        """A folder that may hold the work of the student whose rows these are."""
        own = {entry.folder for entry in absences}
        clues = {clue for e in absences for clue in (id_key(e.student_id), *name_keys(e.name))}
        for folder in self._folders:
            if folder in self._never_asked:
                return folder
            if folder not in own and (folder in self._anyones or clues & self._mentions[folder]):
                return folder
        return None
