"""Gives every handin its owner, or asks. It is decided anew in every run, from stored evidence."""

import re
from collections import defaultdict
from collections.abc import Collection

from grader.classroom.gradebook.evidence import Evidence, evidence, text_of
from grader.classroom.gradebook.people import Directory, Person, name_keys, names_in
from grader.classroom.gradebook.questions import Questions, question_id
from grader.classroom.gradebook.unlisted import OwnWords, people_of
from grader.core.results import Question
from grader.core.submission import Handin

_LISTED = 10
_CLASS_OPTIONS = ["one_student", "a_class"]
# The "owner" of what the instructor said to leave out. It gets no row.
NOBODY = Person()


def _how_many(questions: Questions, path: str) -> str | None:
    return questions.option_chosen(question_id("one_or_many", path), _CLASS_OPTIONS)


def is_a_class(questions: Questions, path: str) -> bool:
    return _how_many(questions, path) == "a_class"


def was_misread(questions: Questions, handin: Handin) -> bool:
    """Whether an answer has since said that its folder is to be split, or not to be."""
    is_to_split = handin.may_be_a_class and is_a_class(questions, handin.path)
    return is_to_split or _how_many(questions, handin.folder) == "one_student"


def _identity(handin: Handin) -> tuple[str, ...]:
    """What an answer is about. A file's name alone could pass to another student's file."""
    if handin.lms_id or handin.login:
        return handin.layout, handin.lms_id or handin.login
    return handin.path, handin.content


class Owners:
    def __init__(
        self,
        handins: list[Handin],
        listed: list[Person],
        questions: Questions,
        exercise_ids: Collection[str],
    ) -> None:
        self._handins, self._listed, self._questions = handins, listed, questions
        self._own_words = OwnWords(handins, exercise_ids)
        if listed:
            self._directory = Directory(listed)
            self.found = {handin: evidence(self._directory, handin) for handin in handins}
        else:
            self.found = people_of(handins, self._own_words)
            proven = [e.people[0] for e in self.found.values() if e.is_proof]
            self._directory = Directory(list(dict.fromkeys(proven)))
        self._others: dict[object, Person] = {}

    def settle(self, assigned: dict[str, str]) -> dict[Handin, Evidence]:
        """Afterwards each has owners: for one in doubt, a stand-in who is held like its candidates.

        `assigned` is the policy's word on whose a submission is: its label, to a student id.
        """
        self._take_the_policy(assigned)
        for handin in self._handins:
            self._take_the_answer(handin)
        self._doubt_shared_numbers()
        owners = {p for found in self.found.values() if found.is_proof for p in found.people}
        empty_handed = [person for person in self._listed if person not in owners]
        anyones = []
        for handin, found in self.found.items():
            if not found.is_proof:
                question = self._whose(handin, found, found.people or empty_handed)
                self._hold(handin, found, question)
                if not found.people:
                    anyones.append(question.id)
            if was_misread(self._questions, handin):
                anyones += self._wait_for_the_download(handin)
            elif handin.may_be_a_class:
                anyones += self._ask_how_many(handin)
        for person in empty_handed:
            person.held_by += anyones[:_LISTED]
        self._name_the_unlisted()
        return self.found

    def _name_the_unlisted(self) -> None:
        """Only after their own files: the first with their number may have been someone else's."""
        named: set[Person] = set()
        for handin, found in self.found.items():
            person = found.people[0]
            if person.is_listed or person in named or not (found.is_proof and person.student_id):
                continue
            name = self._own_words.name_in(handin)
            if name:
                person.name = name
                named.add(person)

    def _take_the_policy(self, assigned: dict[str, str]) -> None:
        by_label = defaultdict(list)
        for handin in self._handins:
            for label in {handin.label, handin.path}:
                by_label[label].append(handin)
        for label, who in assigned.items():
            handins, person = by_label[label], self._person(who)
            places = {h.lms_id or h.login or (h.origin, h.path) for h in handins}
            if not handins or person is None:
                self._questions.point_out("unused_label", label)
                continue
            # Two files of that name: the line was written for one of them.
            is_clear = len(places) == 1 or len({(h.path, h.content) for h in handins}) == 1
            for handin in handins:
                others = [] if is_clear else self.found[handin].people
                people = list(dict.fromkeys([person, *others]))
                self.found[handin] = Evidence("by_policy" if is_clear else "label_moved", people)

    def _person(self, who: str) -> Person | None:
        found = self._directory.called(who)
        if not found and not self._listed and re.fullmatch(r"[A-Za-z]{0,3}[\d-]{4,}", who):
            return self._others.setdefault(who, Person(who))
        return found[0] if len(found) == 1 else None

    def _whose(self, handin: Handin, found: Evidence, candidates: list[Person]) -> Question:
        labels = [person.label for person in candidates[:_LISTED]]
        values = {
            "why": found.how,
            "people": labels if found.people else [],
            "origin": handin.place,
        }
        identity = question_id("whose", _identity(handin))
        options = ["apart", "ignore"]
        return Question(identity, "whose", handin.path, values, labels, options, holds=True)

    def _take_the_answer(self, handin: Handin) -> None:
        found = self.found[handin]
        answer = self._questions.answer(self._whose(handin, found, found.people), self._person)
        if isinstance(answer, Person):
            self.found[handin] = Evidence("by_answer", [answer])
        # That it is nobody's on the list was said of a list that has since been corrected.
        elif answer and not (answer == "apart" and self._listed and found.is_proof):
            owner = NOBODY if answer == "ignore" else self._stand_in(handin)
            self.found[handin] = Evidence("by_answer", [owner])

    def _stand_in(self, handin: Handin) -> Person:
        person = Person(name=handin.name, known_as=handin.path)
        return self._others.setdefault(_identity(handin), person)

    def _doubt_shared_numbers(self) -> None:
        """One number beside two different names, as when a digit was mistyped."""
        sharing = defaultdict(list)
        for handin, found in self.found.items():
            if found.how in ("by_student_id", "by_itself") and found.people[0].student_id:
                sharing[found.people[0]].append(handin)
        for person, handins in sharing.items():
            distinct = list({text_of(handin): handin for handin in handins}.values())[:50]
            for handin in handins:
                names = names_in(text_of(handin))
                is_confirmed = person.is_listed and name_keys(person.name) & names
                is_vouched = handin.lms_id or handin.login or is_confirmed
                if not is_vouched and any(self._own_words.differ(handin, h) for h in distinct):
                    self.found[handin] = Evidence("shared_number", [person])

    def _hold(self, handin: Handin, found: Evidence, question: Question) -> None:
        stand_in = self._stand_in(handin)
        if self._questions.ask(question) == "apart":
            self.found[handin] = Evidence("by_answer", [stand_in])
            return
        for person in (stand_in, *found.people):
            person.held_by.append(question.id)
        self.found[handin] = Evidence(found.how, [stand_in, *found.people])

    def _ask_how_many(self, handin: Handin) -> list[str]:
        """The question's id, while it is open."""
        identity = question_id("one_or_many", handin.path)
        question = Question(
            identity, "one_or_many", handin.path, options=_CLASS_OPTIONS, holds=True
        )
        if self._questions.ask(question):
            return []
        for person in self.found[handin].people:
            person.held_by.append(identity)
        return [identity]

    def _wait_for_the_download(self, handin: Handin) -> list[str]:
        """Only the download itself can be read again in the other way."""
        folder = handin.path if handin.may_be_a_class else handin.folder
        identity, values = question_id("read_again", folder), {"origin": handin.origin}
        question = Question(identity, "read_again", folder, values, holds=True)
        self._questions.open.setdefault(identity, question)
        for person in self.found[handin].people:
            person.held_by.append(identity)
        return [identity]
