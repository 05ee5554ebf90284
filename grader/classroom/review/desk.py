"""What every page works with: the latest snapshot, the decisions, and the way to add one."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from grader.classroom.batch.cache import Cache
from grader.classroom.batch.folder import OutputFolder
from grader.classroom.decisions.model import Change, Decision, Subject
from grader.classroom.decisions.store import DecisionStore
from grader.classroom.review.keeper import Keeper, is_current
from grader.core.course import Course
from grader.core.files import digest


class Desk:
    """Used by one request at a time."""

    def __init__(self, out: Path, name: str, keeper: Keeper) -> None:
        self.out, self.name, self.keeper = out, name, keeper
        self.cache: Cache = OutputFolder(out).cache
        self.snapshot = keeper.snapshot
        self.course = Course(Path(self.snapshot.course) if self.snapshot.course else None)
        self._store = DecisionStore(out)
        # Each decision's turn in reaching this desk. A form carries how many its page had seen.
        self._turns: dict[str, int] = {}
        self.refresh()

    def refresh(self) -> None:
        self.snapshot, self.decisions = self.keeper.snapshot, self._store.load()
        for identity in self.decisions.by_id:
            self._turns.setdefault(identity, len(self._turns))
        self.problem, decided = self.keeper.problem, self.decisions.digest
        self.is_applied = not self.problem and is_current(self.snapshot, decided)
        # Changes when an open page has something new to show.
        made_from = self.snapshot.decisions, self.snapshot.stamp
        self.status = digest(repr((made_from, self.is_applied, self.problem)).encode())

    @property
    def seen(self) -> int:
        return len(self._turns)

    def decide(
        self, title: str, changes: Sequence[Change], seen: int, also: Sequence[Subject] = ()
    ) -> Decision:
        """It replaces only what its page showed, on its own subjects and `also` on these.

        So a tab that was left open cannot silently undo another tab's decision.
        """
        earlier = self.decisions.ever(*(change.subject for change in changes), *also)
        replaces = {decision.id for decision, _ in earlier if self._turns[decision.id] < seen}
        return self._add(title, tuple(changes), tuple(sorted(replaces)), "")

    def undo(self, title: str, decision: Decision) -> Decision:
        return self._add(title, (), (), decision.id)

    def merge(self, decisions: list[Decision]) -> int:
        """How many were new."""
        new = [decision for decision in decisions if decision.id not in self.decisions.by_id]
        if new:
            self._store.save(new)
            self.keeper.nudge()
        return len(new)

    def _add(
        self, title: str, changes: tuple[Change, ...], replaces: tuple[str, ...], undoes: str
    ) -> Decision:
        now, identity = datetime.now().astimezone(), secrets.token_hex(8)
        decision = Decision(identity, now, self.name, title, changes, replaces, undoes)
        self.merge([decision])
        return decision
