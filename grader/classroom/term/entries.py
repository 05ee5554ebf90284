"""The little that a term needs of each row of an output folder."""

from dataclasses import dataclass
from fractions import Fraction

from grader.classroom.batch.folder import read_results
from grader.classroom.decisions.store import DecisionStore
from grader.classroom.gradebook.people import id_key
from grader.classroom.term.folders import Folder, name_of
from grader.core.results import Standing, SubmissionResult
from grader.engine.reading import nfc
from grader.findings import UserError

# With these, the account that handed the work in need not be the owner's.
_GIVEN_TO_THE_OWNER = ("by_answer", "by_policy", "by_group")


@dataclass(frozen=True, slots=True)
class Entry:
    """One row of one folder."""

    folder: Folder
    label: str
    student_id: str
    name: str
    # What is the same for this person in every assignment, each with its kind.
    keys: tuple[tuple[str, str], ...]
    # The label of `Standing.match`, or empty.
    match: str
    state: str
    share: Fraction
    max_score: float

    @property
    def title(self) -> str:
        """A label belongs to one assignment, so it serves only where there is no number."""
        if self.student_id and not self.is_ownerless:
            return f"{self.student_id}_{self.name}".removesuffix("_")
        return self.label

    @property
    def counts(self) -> bool:
        return self.state in ("graded", "absent")

    @property
    def is_ownerless(self) -> bool:
        return _is_in_doubt(self.match)


@dataclass
class Assignment:
    folders: list[Folder]
    entries: list[Entry]
    exercise_ids: frozenset[str]

    @property
    def name(self) -> str:
        return name_of(self.folders)

    @property
    def maxima(self) -> set[float]:
        return {entry.max_score for entry in self.entries}

    @property
    def scale(self) -> float:
        """The full marks of its column: its own, unless its folders disagree."""
        first, *others = self.maxima
        return 100 if others else first


def read_assignment(folders: list[Folder]) -> Assignment:
    assignment = Assignment(folders, [], frozenset())
    for folder in folders:
        entries, exercise_ids = _read_folder(folder)
        assignment.entries += entries
        assignment.exercise_ids |= exercise_ids
    return assignment


def _read_folder(folder: Folder) -> tuple[list[Entry], set[str]]:
    """The only place where a folder is read. Its results are freed on return."""
    path = folder.path / "results.json"
    try:
        results = read_results(path)
    except UserError as error:
        # The advice that `grade` gives, to choose another --out, is no help here.
        raise UserError("term.newer_format", path=str(path)) from error
    if results is None or any(row.max_score <= 0 or row.score < 0 for row in results.submissions):
        raise UserError("term.damaged", path=str(path))
    DecisionStore(folder.path).require_applied(results)
    rows = results.submissions
    if not rows:
        raise UserError("term.nobody", path=str(folder.path))
    entries = [_entry(folder, row) for row in rows]
    return entries, {result.id for row in rows for result in row.exercises}


def _entry(folder: Folder, row: SubmissionResult) -> Entry:
    standing = row.standing
    if standing is None:
        raise UserError("term.not_graded", path=str(folder.path))
    match = standing.match.label if standing.match else ""
    name = nfc(standing.name)
    score = 0 if standing.state == "absent" else row.score
    return Entry(
        folder=folder,
        label=row.student,
        student_id=standing.student_id,
        name=name,
        keys=() if _is_in_doubt(match) else _keys(standing, match),
        match=match,
        state=standing.state,
        share=Fraction(str(score)) / Fraction(str(row.max_score)),
        max_score=row.max_score,
    )


def _is_in_doubt(match: str) -> bool:
    return bool(match) and not match.startswith("by_")


def _keys(standing: Standing, match: str) -> tuple[tuple[str, str], ...]:
    keys = [("number", standing.student_id)]
    handin = standing.handin
    if handin and match not in _GIVEN_TO_THE_OWNER:
        # One login may be two people's on two sites.
        keys.append((f"{handin.layout} login", handin.login))
        # Canvas numbers its users, but Moodle numbers them anew for each assignment.
        if handin.layout == "canvas":
            keys.append(("canvas user", handin.lms_id))
    return tuple((kind, id_key(value)) for kind, value in keys if value.strip())
