"""What the names and the code in a folder say of how many students it holds."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from grader.classroom.intake.items import Item
from grader.classroom.intake.model import Entry
from grader.classroom.intake.names import NAMESAKE, compile_pattern, student_number
from grader.core.submission import Handin, Submission


@dataclass
class Knowledge:
    """What is known before the download is opened."""

    exercise_ids: Collection[str] = ()
    # The student whom a name points at, by the roster or else by a student number; or nothing.
    who: Callable[[str], str] = student_number
    canvas_ids: Collection[str] = ()
    # Whether the instructor has said that the entry at this path holds several students.
    is_a_class: Callable[[str], bool] = lambda path: False
    pattern: str | None = None


def functions_in(submission: Submission, exercise_ids: Collection[str]) -> set[str]:
    """The exercises that it seems to define. No grade rests on this quick look."""
    defined = (re.findall(rb"def\s+(\w{1,100})", data) for data in submission.files.values())
    return {name.decode() for names in defined for name in names}.intersection(exercise_ids)


class Clues:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._pattern = compile_pattern(known.pattern) if known.pattern else None

    def fields(self, item: Item) -> dict[str, str]:
        form = self._pattern
        match = form and (form.fullmatch(item.stem[:200]) or form.fullmatch(item.name[:200]))
        return match.groupdict() if match else {}

    def who(self, item: Item) -> str:
        # A kit's wheels are named by digests, in which a run of digits is nobody's number.
        if item.suffix == ".whl":
            return ""
        fields = self.fields(item)
        return fields.get("id") or fields.get("name") or self._known.who(item.stem)

    def people_in(self, items: list[Item]) -> set[str]:
        return set(map(self.who, items)) - {""}

    def others_in(self, item: Item, inside: list[Item]) -> set[str]:
        """In a student's own folder, a name that several students have is taken for theirs."""
        own = self.who(item)
        others = self.people_in(inside) - {own}
        return {who for who in others if not (own and who.startswith(NAMESAKE))}

    def is_named_by_exercises(self, items: list[Item]) -> bool:
        names = {*self._known.exercise_ids, "exercises"}
        return any(item.stem.lower() in names for item in items)

    def may_be_several(self, items: list[Item]) -> bool:
        """Of what a folder holds whose own name tells nothing."""
        if not self.people_in(items):
            if self.is_named_by_exercises(items) or _are_versions(items):
                return False
            rivals = self.rivals(items)
            return rivals > 2 or rivals == len(items) > 1
        # One file's number says nothing of the answers beside it.
        others = [i for i in items if not self.who(i) and not self.is_named_by_exercises([i])]
        return len(self.people_in(items)) > 1 or any(self.defined(others))

    def defined(self, items: list[Item]) -> list[set[str]]:
        entries = [Entry(Handin("", ""), [(item, item.name)]) for item in items[:20]]
        return [functions_in(entry.read(), self._known.exercise_ids) for entry in entries]

    def rivals(self, items: list[Item]) -> int:
        """How many define the commonest exercise, if more than one does."""
        defined = self.defined(items)
        most = max(
            (sum(name in own for own in defined) for name in set().union(*defined)), default=0
        )
        if most == len(defined) > 1:
            return len(items)
        return most if most > 1 else 0


def _are_versions(items: list[Item]) -> bool:
    """`hw.py` and `hw_최종.py`: one name, and the same with something added."""
    shortest = min((item.stem for item in items), key=len, default="")
    return all(re.match(rf"{re.escape(shortest)}($|[\W_])", item.stem) for item in items)
