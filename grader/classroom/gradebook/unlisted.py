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
    """The words beside a student number that few other numbers have: a name, or an own title.

    Two files of one number with different such words may be two students', one of them mistyped.
    """

    def __init__(self, handins: list[Handin], exercise_ids: Collection[str]) -> None:
        self._numbers_with: dict[str, set[str]] = defaultdict(set)
        for handin in filter(number_of, handins):
            for word in words_in(text_of(handin)):
                self._numbers_with[word].add(id_key(number_of(handin)))
        self._has_one_number = len(set().union(*self._numbers_with.values())) < 2
        self._of_exercises = {word for name in exercise_ids for word in words_in(name)}

    def name_in(self, handin: Handin) -> str:
        """For show: the rarest of them."""
        words = [word for word in self._of(handin) if not word.isascii()]
        return handin.name or min(words, key=lambda w: len(self._numbers_with[w]), default="")

    def differ(self, one: Handin, other: Handin) -> bool:
        mine, theirs = self._of(one), self._of(other)
        only_mine = [word for word in mine if word not in names_in(text_of(other))]
        only_theirs = [word for word in theirs if word not in names_in(text_of(one))]
        if not (only_mine and only_theirs):
            return False
        # Titles may differ, if both have beside the number a word that is this number's alone.
        is_nearest_shared = mine[0] not in only_mine or theirs[0] not in only_theirs
        is_own = any(len(self._numbers_with[word]) == 1 for word in mine if word not in only_mine)
        return self._has_one_number or not (is_nearest_shared and is_own)

    def _of(self, handin: Handin) -> list[str]:
        """Nearest to the number first."""
        if handin.name:
            return ["".join(words_in(handin.name))]
        number = number_of(handin)
        if not number:
            return []
        before, _, after = text_of(handin).partition(number)
        return [
            word
            for word in words_in(after) + words_in(before)[::-1]
            if len(word) > 1 and len(self._numbers_with[word]) < 3
            # Latin words are mostly file names, but after a date only they tell people apart.
            if not word.isascii() or (may_be_a_date(number) and word not in self._of_exercises)
        ]


def people_of(handins: list[Handin], own_words: OwnWords) -> dict[Handin, Evidence]:
    """An LMS's id, a login or a student number makes a person. A bare name, only in its place."""
    found: dict[Handin, Evidence] = {}
    people: dict[object, Person] = {}
    for handin in handins:
        number = number_of(handin)
        if number or handin.lms_id or handin.login:
            key = id_key(number) or (handin.layout, handin.lms_id or handin.login)
            name = own_words.name_in(handin)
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
                found[handin] = Evidence("lms_namesake", namesakes)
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
