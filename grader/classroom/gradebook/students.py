"""The rows of the class before grading: one for each person, with all that attaches to them."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from grader.classroom.decisions.model import TOTAL
from grader.classroom.gradebook.attempts import Attempt, Load, attempts_of
from grader.classroom.gradebook.evidence import Evidence
from grader.classroom.gradebook.overrides import Override, OverrideRow
from grader.classroom.gradebook.people import Directory, Index, Person, id_key, name_keys
from grader.classroom.gradebook.policy import Policy
from grader.classroom.gradebook.questions import Questions
from grader.core.results import Question
from grader.core.submission import Handin
from grader.findings import Finding, UserError


@dataclass(eq=False)
class Student:
    person: Person
    attempts: list[Attempt]
    # How the latest handin came to be theirs, or why it is in doubt.
    match: Finding | None = None
    # Unique, and for show only: nothing attaches to it.
    label: str = ""
    extension: datetime | None = None
    overrides: list[Override] = field(default_factory=list)

    @property
    def total_override(self) -> Override | None:
        return next((override for override in self.overrides if override.exercise is None), None)

    def hold(self, question: Question) -> None:
        self.person.held_by.append(question.id)

    def ask[T](
        self,
        questions: Questions,
        question: Question,
        read: Callable[[str], T | None] = lambda words: None,
    ) -> str | T | None:
        """Holds the student until it is answered, unless the instructor has set their total."""
        if self.total_override:
            return questions.answer(question, read)
        answer = questions.ask(question, read)
        if answer is None:
            self.hold(question)
        return answer


def students_of(
    listed: list[Person], owners: dict[Handin, Evidence], batch: int, load: Load
) -> list[Student]:
    handins: dict[Person, list[Handin]] = defaultdict(list, {person: [] for person in listed})
    for handin, found in owners.items():
        # After the stand-in for a doubtful handin come its candidates, who only wait for it.
        for person in found.people if found.is_proof else found.people[:1]:
            handins[person].append(handin)
        for person in found.people:
            handins.setdefault(person, [])
    students = []
    for person, own in handins.items():
        student = Student(person, attempts_of(own, batch, load), label=person.label)
        if own:
            found = owners[own[-1]]
            values = {} if found.is_proof else {"people": [p.label for p in found.people[1:6]]}
            student.match = None if found.how == "by_itself" else Finding(found.how, values)
            first = student.attempts[0].sightings[0]
            # A file that had to be asked about may bear a classmate's number.
            is_their_own = owners[first[0]].how not in ("by_group", "by_answer")
            if is_their_own and len({handin.label for handin in first}) == 1:
                student.label = first[0].label
        students.append(student)
    _make_labels_unique(students)
    return sorted(students, key=lambda s: (not s.person.student_id, s.person.student_id, s.label))


def _make_labels_unique(students: list[Student]) -> None:
    uses = Counter(student.label for student in students)
    taken = set()
    for student in students:
        label = student.person.label if uses[student.label] > 1 else student.label
        unique, copy = label, 1
        while unique in taken or (unique != student.label and uses[unique] == 1):
            copy += 1
            unique = f"{label} #{copy}"
        taken.add(unique)
        student.label = unique


class StudentFinder:
    """Finds whom the instructor means. A number or a login goes before any file's name."""

    def __init__(self, students: list[Student]) -> None:
        self._students = {student.person: student for student in students}
        self._directory = Directory(list(self._students))
        self._by_label = Index(self._students, self._labels)

    def _labels(self, person: Person) -> set[str]:
        student = self._students[person]
        handins = [handin for attempt in student.attempts for handin in attempt.handins]
        return {id_key(text) for text in (student.label, *(handin.label for handin in handins))}

    def find(self, who: str) -> list[Student]:
        directory, key = self._directory, [id_key(who)]
        found = directory.by_identifier.find(key)
        # A bare name that is a file's name too may still be two students' name.
        found = found or list(dict.fromkeys(directory.called(who) + self._by_label.find(key)))
        return [self._students[person] for person in found]


def give_extensions(students: list[Student], policy: Policy, questions: Questions) -> None:
    finder = StudentFinder(students)
    for who, until in policy.extensions.items():
        found = finder.find(who)
        if len(found) == 1:
            found[0].extension = until
        elif found or any(student.person.is_listed for student in students):
            raise UserError("gradebook.whose_extension", who=who, labels=[s.label for s in found])
        else:
            # With no roster, they may simply not have handed in yet.
            questions.point_out("unused_extension", who)


def give_overrides(
    students: list[Student], overrides: list[OverrideRow], points: dict[str, float]
) -> None:
    """`points` has the total's too."""
    finder = StudentFinder(students)
    by_lower_case: dict[str | None, str] = {name.lower(): name for name in points}
    first: dict[tuple[Student, str | None], OverrideRow] = {}
    for override in overrides:
        row, found = override.row, finder.find(override.student)
        if len(found) != 1:
            raise row.error("whose_override", who=override.student, labels=[s.label for s in found])
        [student] = found
        name, given = student.person.name, row["name"]
        is_comparable = student.person.is_listed and name and given not in ("", row["student"])
        if is_comparable and not name_keys(name) & name_keys(given):
            raise row.error("other_name", who=override.student, given=given, name=name)
        override.exercise = by_lower_case.get(override.exercise, override.exercise)
        if override.exercise and override.exercise not in points:
            raise row.error("which_exercise", given=override.exercise)
        most = points[override.exercise or TOTAL]
        if override.score > round(most, 2):
            raise row.error("score_too_high", given=row["score"], most=most)
        rival = first.setdefault((student, override.exercise), override)
        if rival is override:
            student.overrides.append(override)
        elif rival.score != override.score:
            raise row.error("two_overrides", other=rival.row.path.name, at=rival.row.line)
