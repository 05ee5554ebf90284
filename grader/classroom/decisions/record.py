"""Which decisions hold. The order in which they were made or merged does not matter."""

from collections import defaultdict
from collections.abc import Iterable

from grader.classroom.decisions.model import Answer, Change, Decision, Subject
from grader.core.files import digest

Made = tuple[Decision, Change]


class Decisions:
    def __init__(self, decisions: Iterable[Decision] = ()) -> None:
        self.by_id: dict[str, Decision] = {}
        # By the id of what was undone.
        self.undone: dict[str, Decision] = {}
        self._about: dict[Subject, list[Made]] = defaultdict(list)
        self._subjects: dict[str, list[Subject]] = defaultdict(list)
        for decision in decisions:
            self.add(decision)

    def add(self, decision: Decision) -> None:
        if decision.id in self.by_id:
            return
        self.by_id[decision.id] = decision
        if decision.undoes:
            self.undone[decision.undoes] = decision
        for change in decision.changes:
            if change.subject not in self._about:
                self._subjects[change.subject[0]].append(change.subject)
            self._about[change.subject].append((decision, change))

    @property
    def digest(self) -> str:
        return digest(" ".join(sorted(self.by_id)).encode()) if self.by_id else ""

    def subjects(self, kind: str) -> list[Subject]:
        return self._subjects[kind]

    def ever(self, *subjects: Subject) -> list[Made]:
        return [made for subject in subjects for made in self._about.get(subject, ())]

    def current(self, *subjects: Subject) -> list[Made]:
        """Oldest first. More than one is a conflict: none of their makers knew of the others."""
        live = [made for made in self.ever(*subjects) if made[0].id not in self.undone]
        replaced = {earlier for decision, _ in live for earlier in decision.replaces}
        standing = sorted((m for m in live if m[0].id not in replaced), key=_age)
        return list({change: (decision, change) for decision, change in standing}.values())

    def answers(self) -> dict[str, str]:
        """A question with rival answers is simply still open."""
        found = (self.current(subject) for subject in self.subjects("answer"))
        changes = [own[0][1] for own in found if len(own) == 1]
        return {change.question: change.text for change in changes if isinstance(change, Answer)}


def _age(made: Made) -> tuple[float, str]:
    return made[0].at.timestamp(), made[0].id
