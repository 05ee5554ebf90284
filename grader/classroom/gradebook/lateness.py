"""How late an attempt was. With no record there is no penalty; where records clash, a question."""

from datetime import datetime, timedelta
from functools import cached_property

from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.moodle_status import MoodleDates, moodle_dates
from grader.classroom.gradebook.people import Person
from grader.classroom.gradebook.policy import Policy
from grader.classroom.gradebook.questions import Questions, question_id
from grader.classroom.gradebook.students import Student
from grader.classroom.gradebook.times import UnclearTime, parse_time
from grader.classroom.gradebook.timing import has_anothers_time, listed_time, time_of
from grader.core.results import Lateness, Question

# A deadline of 23:59 lasts through that minute.
_LAST_MINUTE = timedelta(seconds=59)


def _hours_between(deadline: datetime, moment: datetime) -> float:
    # Timestamps, since two times of one zone subtract as if clocks were never changed.
    return max(0.0, moment.timestamp() - deadline.timestamp()) / 3600


def _marks(attempt: Attempt) -> list[bool]:
    return [handin.marked_late for handin in attempt.handins if handin.marked_late is not None]


class Clock:
    def __init__(self, policy: Policy, people: list[Person], questions: Questions) -> None:
        self._policy, self._people, self._questions = policy, people, questions

    def lateness(
        self, student: Student, attempt: Attempt, again_at: datetime | None = None
    ) -> Lateness | None:
        """`again_at` is when the LMS got the same code once more, if that is what counts."""
        if self._policy.deadline is None:
            return None
        deadline = self._deadline(student)
        moment, source = (again_at, "sheet") if again_at else time_of(attempt, self._policy)
        fetched_at = attempt.time_by("fetched_at")
        # A commit first seen after the deadline may well have been pushed before it.
        if moment is None and fetched_at and fetched_at <= deadline:
            moment = self._policy.zoned(fetched_at)
        if moment is None and self._is_time_missed(student, attempt):
            question = self._question("when", student, attempt, ["on_time"])
            answer = student.ask(self._questions, question, self._read_time)
            if answer is None:
                return Lateness("none", deadline)
            if not isinstance(answer, datetime):
                return Lateness("answer", deadline, hours=0.0)
            moment, source = answer, "answer"
        if moment:
            hours = _hours_between(deadline, moment)
            if source == "sheet":
                hours = self._agreed_with_moodle(student, attempt, moment, hours)
            percent = self._policy.percent(hours)
            late = Lateness(source, deadline, moment, round(hours, 4), hours > 0, percent)
        else:
            late = self._by_the_mark(student, attempt, deadline)
        return self._unless_canvas_deducts(student, attempt, late)

    def _is_time_missed(self, student: Student, attempt: Attempt) -> bool:
        """A copy sent by mail must not lift the penalty that the records would give."""
        policy = self._policy
        if attempt.first.is_time_unknown or has_anothers_time(student, attempt, policy):
            return True
        recorded = [a for a in student.attempts if time_of(a, policy)[0] or _marks(a)]
        return bool(policy.late and recorded) and attempt not in recorded

    def _by_the_mark(self, student: Student, attempt: Attempt, deadline: datetime) -> Lateness:
        marks = _marks(attempt)
        if not marks:
            return Lateness("none", deadline)
        if not marks[0]:
            return Lateness("canvas", deadline, hours=0.0)
        # Canvas says only that it was late, which is sure to reach the mildest tier alone.
        percent = 0 if student.extension else self._policy.percent(1e-9)
        return Lateness("canvas", deadline, is_late=True, percent=percent)

    def _deadline(self, student: Student) -> datetime:
        """An extension never shortens it."""
        assert self._policy.deadline
        dates = self._dates(student.person)
        in_moodle = [dates.extension, dates.due if self._is_moodles_deadline else None]
        granted = [self._to_the_minutes_end(moment) for moment in in_moodle if moment]
        return max(filter(None, [self._policy.deadline, student.extension, *granted]))

    @cached_property
    def _is_moodles_deadline(self) -> bool:
        """Only then is a later due date a student's own, rather than a slip in the policy."""
        assert self._policy.deadline
        dues = [self._dates(person).due for person in self._people]
        gaps = [abs(self._to_the_minutes_end(due) - self._policy.deadline) for due in dues if due]
        return any(gap <= _LAST_MINUTE for gap in gaps)

    def _dates(self, person: Person) -> MoodleDates:
        row = person.sheet_row if person.lms == "moodle" else None
        return moodle_dates(row) if row else MoodleDates(None, None, None)

    def _to_the_minutes_end(self, moment: datetime) -> datetime:
        return self._policy.zoned(moment) + _LAST_MINUTE

    def _agreed_with_moodle(
        self, student: Student, attempt: Attempt, moment: datetime, ours: float
    ) -> float:
        dates, policy = self._dates(student.person), self._policy
        if student.extension or moment != listed_time(student.person.sheet_row, policy):
            return ours
        if dates.due:
            due = max(filter(None, [dates.due, dates.extension]))
            theirs = _hours_between(self._to_the_minutes_end(due), moment)
        elif dates.hours_late is not None:
            theirs = max(0.0, dates.hours_late - 1 / 60)
        else:
            return ours
        if policy.percent(theirs) == policy.percent(ours):
            return ours
        values = {"ours": policy.percent(ours), "theirs": policy.percent(theirs)}
        question = self._question(
            "lateness", student, attempt, ["by_policy", "by_moodle"], **values
        )
        return theirs if student.ask(self._questions, question) == "by_moodle" else ours

    def _unless_canvas_deducts(
        self, student: Student, attempt: Attempt, late: Lateness
    ) -> Lateness:
        """Canvas applies its own late policy to an upload, and no file says if it has one."""
        is_late_there = any(handin.marked_late for handin in attempt.handins)
        if not (is_late_there and late.percent):
            return late
        identity, options = question_id("canvas_late"), ["canvas_deducts", "we_deduct"]
        question = Question(identity, "canvas_late", "", options=options, holds=True)
        if student.ask(self._questions, question) == "canvas_deducts":
            late.source, late.percent = "canvas_policy", 0
        return late

    def _question(
        self, kind: str, student: Student, attempt: Attempt, options: list[str], **values: float
    ) -> Question:
        identity = question_id(kind, student.person.key, attempt.content, values)
        shown = {**values, "origin": attempt.first.place}
        return Question(identity, kind, student.label, shown, options=options, holds=True)

    def _read_time(self, words: str) -> datetime | None:
        try:
            return self._policy.zoned(parse_time(words))
        except UnclearTime:
            return None
