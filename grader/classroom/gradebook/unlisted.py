"""The class as the downloads alone show it, when there is neither a roster nor a sheet."""

from collections import defaultdict
from collections.abc import Collection

from grader.classroom.gradebook.evidence import Evidence, text_of
from grader.classroom.gradebook.people import Directory, Person, id_key, logins_of, names_in
from grader.classroom.intake.names import may_be_a_date, numbers_in, student_number, words_in
from grader.core.submission import Handin


def number_of(handin: Handin) -> str:
    return handin.student_id or student_number(text_of(handin))


class OwnWords:
    """The word beside a student number that no other number has: a name, or a title of their own.

    Two files of one number with different such words may be two students', one of them mistyped.
    """

    def __init__(self, handins: list[Handin], exercise_ids: Collection[str]) -> None:
        numbers = defaultdict(set)
        for handin in handins:
            for word in words_in(text_of(handin)):
                numbers[word].add(id_key(number_of(handin)))
        self._common = {word for word, own in numbers.items() if len(own - {""}) > 2}
        self._has_one_number = len(set(map(number_of, handins)) - {""}) == 1
        self._common |= {word for name in exercise_ids for word in words_in(name)}

    def of(self, handin: Handin) -> str:
        if handin.name:
            return "".join(words_in(handin.name))
        number = number_of(handin)
        if not number:
            return ""
        if self._has_one_number and may_be_a_date(number):
            return "".join(word for word in words_in(text_of(handin)) if word not in self._common)
        before, _, after = text_of(handin).partition(number)
        nearest_first = words_in(after) + words_in(before)[::-1]
        # Latin words are mostly file names, but after a date they are all that tells people apart.
        usable = [w for w in nearest_first if not w.isascii() or may_be_a_date(number)]
        return next((w for w in usable if len(w) > 1 and w not in self._common), "")

    def differ(self, one: Handin, other: Handin) -> bool:
        mine, theirs = self.of(one), self.of(other)
        is_shared = mine in names_in(text_of(other)) or theirs in names_in(text_of(one))
        return bool(mine and theirs) and not is_shared


def people_of(handins: list[Handin], own_words: OwnWords) -> dict[Handin, Evidence]:
    """An LMS's id, a login or a student number makes a person. A bare name, only in its place."""
    found: dict[Handin, Evidence] = {}
    people: dict[object, Person] = {}
    for handin in handins:
        number = number_of(handin)
        if number or handin.lms_id or handin.login:
            key = id_key(number) or (handin.layout, handin.lms_id or handin.login)
            word = own_words.of(handin)
            name = handin.name or ("" if word.isascii() else word)
            person = Person(number, name, logins_of(handin.login), handin.layout, handin.lms_id)
            found[handin] = Evidence("by_itself", [people.setdefault(key, person)])
    directory = Directory(list(people.values()))

    by_label: dict[str, dict[Person, list[Handin]]] = defaultdict(dict)
    for handin in handins:
        named = directory.by_name.find(names_in(text_of(handin)))
        if handin in found:
            # Came by mail, from someone whom the LMS knows by name only.
            namesakes = [person for person in named if not person.student_id]
            if handin.layout == "plain" and namesakes:
                found[handin] = Evidence("several", [*found[handin].people, *namesakes])
        elif len(numbers_in(text_of(handin))) > 1 and not handin.name:
            found[handin] = Evidence("several", directory.by_identifier.find(_numbers(handin)))
        elif named:
            found[handin] = Evidence("name_alone", named)
        else:
            found[handin] = _by_bare_name(handin, by_label[handin.name or handin.label])
    return found


def _numbers(handin: Handin) -> set[str]:
    return set(map(id_key, numbers_in(text_of(handin))))


def _by_bare_name(handin: Handin, namesakes: dict[Person, list[Handin]]) -> Evidence:
    for person, earlier in namesakes.items():
        for other in earlier:
            is_same_place = (other.origin, other.folder) == (handin.origin, handin.folder)
            is_seen_again = other.content == handin.content and other.batch != handin.batch
            if is_same_place or (is_seen_again and other.path == handin.path):
                earlier.append(handin)
                return Evidence("by_itself", [person])
    # Namesakes in one download, in its sections, are two students for sure.
    elsewhere = [p for p, earlier in namesakes.items() if earlier[0].origin != handin.origin]
    if elsewhere:
        return Evidence("name_alone", elsewhere)
    person = Person(name=handin.name, known_as=handin.path)
    namesakes[person] = [handin]
    return Evidence("by_itself", [person])
