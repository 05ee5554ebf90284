"""What earlier runs left in results.json, in the form that this run goes on from."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from msgspec.structs import replace

from grader.classroom.gradebook.attempts import key_without_code
from grader.core.results import Graded, Provenance, Question, Results, SubmissionResult
from grader.core.submission import Handin


@dataclass
class History:
    handins: list[Handin] = field(default_factory=list)
    # By the keys of the attempts.
    results: dict[str, Graded] = field(default_factory=dict)
    exercise_ids: list[str] = field(default_factory=list)
    provenance: Provenance | None = None
    notices: list[Question] = field(default_factory=list)

    def forget(self, handins: list[Handin]) -> None:
        gone = set(handins)
        self.handins = [handin for handin in self.handins if handin not in gone]

    def forget_renamed(self, now: list[Handin]) -> None:
        """A file that was renamed in its place, as to give it a number, is not a second student."""
        before = [handin for handin in self.handins if handin.origin == now[0].origin]
        old_paths, paths = {h.path for h in before}, {h.path for h in now}
        # With none of its other files still there, the folder was emptied and used again.
        if old_paths & paths:
            arrived = {handin.content for handin in now if handin.path not in old_paths}
            gone = [h for h in before if h.layout == "plain" and h.path not in paths]
            self.forget([handin for handin in gone if handin.content in arrived])

    def forget_read_again(self, misread: list[Handin], now: list[Handin]) -> None:
        """A folder that has now been split, or taken whole."""
        split = {str(above) for handin in now for above in PurePosixPath(handin.path).parents}
        # A download that was one handin has its own name for a path.
        split |= {h.path for h in misread if h.came_alone and h.origin == now[0].origin}
        whole = {handin.path for handin in now}
        self.forget([h for h in misread if h.path in split or h.folder in whole])

    def forget_opened(self, now: list[Handin]) -> None:
        """A folder that was taken for one student's, and is now known to be a section."""
        sections = {(handin.origin, handin.folder) for handin in now}
        self.forget([h for h in self.handins if (h.origin, h.path) in sections])


def history_of(earlier: Results | None) -> History:
    if earlier is None:
        return History()
    rows = earlier.submissions
    ids = sorted({result.id for row in rows for result in row.exercises})
    history = History(list(earlier.handins), dict(earlier.other_attempts), ids, earlier.provenance)
    history.notices = earlier.notices
    for row in rows:
        assert row.standing
        keys = [attempt.key for attempt in row.standing.attempts if attempt.counts]
        if row.standing.handin and not earlier.handins:
            keys = [key_without_code(row.standing.handin)]
            history.handins += _handins_of_0_1_0(row, len(history.handins))
        history.results |= {key: Graded(row.exercises, row.notes) for key in keys}
    return history


def _handins_of_0_1_0(row: SubmissionResult, so_far: int) -> list[Handin]:
    """That version kept one handin in each row, its time beside it, and no code."""
    assert row.standing and row.standing.handin
    handin, late = replace(row.standing.handin, replaces=()), row.standing.lateness
    if handin.layout == "plain":
        # Its name was a guess from the label, which is the evidence.
        handin.clue = handin.label
    replaced = [replace(handin, content=content) for content in row.standing.handin.replaces]
    if late and late.source == "sheet":
        handin.sheet_time = late.submitted_at
    elif late and late.source == "roster":
        handin.roster_time = late.submitted_at
    for batch, own in enumerate([*replaced, handin], so_far + 1):
        own.batch = batch
    return [*replaced, handin]
