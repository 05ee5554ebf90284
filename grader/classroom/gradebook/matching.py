"""Decides whose each submission is. What is in doubt stays unmatched, with the reason."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from grader.classroom.gradebook.people import Index, Person, id_key, identifiers, name_keys
from grader.classroom.intake.names import is_surely_a_name, name_words
from grader.core.submission import Handin
from grader.findings import Finding

# Of two submissions that point at one person, the one with the stronger tie is theirs.
_STRENGTH = {"by_policy": 3, "by_lms_id": 2, "by_student_id": 2, "by_login": 2, "by_name": 1}


@dataclass
class Match:
    person: Person | None
    finding: Finding


def _unmatched(label: str, people: Iterable[Person] = ()) -> Match:
    return Match(None, Finding(label, {"people": [person.label for person in people][:5]}))


class Matcher:
    def __init__(self, people: list[Person], assigned: dict[str, str]) -> None:
        """`assigned` is the policy's word on whose a submission is: its label, to a student id."""
        self._assigned = assigned
        self._by_lms_id = Index(people, lambda p: [f"{p.lms} {p.lms_id}"])
        self._by_id = Index(people, identifiers)
        self._by_name = Index(people, lambda p: name_keys(p.name))

    def match_all(self, handins: list[Handin]) -> dict[str, Match]:
        matches = {handin.label: self.match(handin) for handin in handins}
        claims = defaultdict(list)
        for label, match in matches.items():
            if match.person:
                claims[match.person].append((_STRENGTH[match.finding.label], label))
        for person, rivals in claims.items():
            *weaker, strongest = sorted(rivals)
            is_tie = bool(weaker) and weaker[-1][0] == strongest[0]
            for _, label in rivals if is_tie else weaker:
                others = [other for _, other in rivals if other != label][:5]
                facts = {"person": person.label, "others": others}
                matches[label] = Match(None, Finding("claimed_twice", facts))
        return matches

    def match(self, handin: Handin) -> Match:
        if handin.label in self._assigned:
            return self._only("by_policy", self._by_id.find([id_key(self._assigned[handin.label])]))
        if handin.lms_id and (found := self._by_lms_id.find([f"{handin.layout} {handin.lms_id}"])):
            return self._only("by_lms_id", found)

        def may_be(person: Person) -> bool:
            # This LMS knows them under another id, so they are someone else.
            return not (handin.lms_id and handin.layout == person.lms)

        named = list(filter(may_be, self._by_name.find(name_keys(handin.name))))
        mentioned = named or self._by_name.find(name_words(handin.label))
        if handin.login and (found := self._by_id.find([id_key(handin.login)])):
            return self._only("by_login", found)
        if found := list(filter(may_be, self._by_id.find(_identifiers_in(handin)))):
            # A slip of one digit can give a classmate's number.
            if not any(_may_be_called(person, handin, mentioned) for person in found):
                return _unmatched("id_and_name_differ", dict.fromkeys([*found, *mentioned]))
            return self._only("by_student_id", found)
        if handin.student_id and all(person.student_id for person in named):
            return _unmatched("unknown_id", named)
        return self._only("by_name", named)

    @staticmethod
    def _only(how: str, people: list[Person]) -> Match:
        if len(people) == 1:
            return Match(people[0], Finding(how))
        return _unmatched("several" if people else "nobody", people)


def _may_be_called(person: Person, handin: Handin, mentioned: list[Person]) -> bool:
    spellings = name_keys(person.name)
    if person in mentioned or any(name in handin.label for name in spellings):
        return True
    is_comparable = is_surely_a_name(handin.name) and bool(name_words(person.name))
    return not (spellings and mentioned) and not is_comparable


def _identifiers_in(handin: Handin) -> set[str]:
    # An LMS's own number for a student says nothing of their student number.
    text = handin.label.removesuffix(f"_{handin.lms_id}") if handin.lms_id else handin.label
    words = re.findall(r"\d{4}-\d{5}|[A-Za-z]{0,3}\d{5,}|\d{5,}", text)
    return set(map(id_key, [*words, handin.student_id, text]))
