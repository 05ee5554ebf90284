"""Makes people of the folders' rows. A name never joins two rows, but it can keep them apart."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.classroom.gradebook.people import id_key, name_keys
from grader.classroom.intake.names import words_in
from grader.classroom.term.entries import Entry


@dataclass
class Member:
    entries: list[Entry]
    # Where a number or a login leads to several people: each of them, and a folder of theirs.
    clash: list[Entry] = field(default_factory=list)

    @property
    def shown_as(self) -> Entry:
        """The row that says most of them. Without a match, a name is only a file's name."""
        return max(
            self.entries,
            key=lambda e: (bool(e.student_id), bool(e.name), bool(e.match) or e.state == "absent"),
        )


def members_of(entries: list[Entry]) -> list[Member]:
    members = []
    for linked in _linked(entries):
        if _are_one_person(linked):
            members.append(Member(linked))
            continue
        apart = defaultdict(list)
        for entry in linked:
            apart[id_key(entry.student_id), "".join(words_in(entry.name))].append(entry)
        clash = [own[0] for own in apart.values()]
        members += [Member(own, clash) for own in apart.values()]
    return sorted(members, key=_order)


def _linked(entries: list[Entry]) -> Iterator[list[Entry]]:
    """The groups of rows that share a key, directly or through other rows."""
    places_with = defaultdict(list)
    for place, entry in enumerate(entries):
        for key in entry.keys:
            places_with[key].append(place)
    seen: set[int] = set()
    for start in range(len(entries)):
        group, waiting = [], [start]
        while waiting:
            place = waiting.pop()
            if place not in seen:
                seen.add(place)
                group.append(place)
                for key in entries[place].keys:
                    waiting += places_with.pop(key, [])
        if group:
            yield [entries[place] for place in sorted(group)]


def _are_one_person(entries: list[Entry]) -> bool:
    numbers = {id_key(entry.student_id) for entry in entries} - {""}
    spellings = [keys for name in {entry.name for entry in entries} if (keys := name_keys(name))]
    has_one_name = not spellings or bool(set.intersection(*spellings))
    return len(numbers) <= 1 and has_one_name


def _order(member: Member) -> tuple[bool, bool, str, str]:
    entry = member.shown_as
    return entry.is_ownerless, not entry.student_id, entry.student_id, entry.name or entry.label
