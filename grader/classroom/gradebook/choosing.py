"""Which of a student's attempts counts."""

from collections.abc import Callable

from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.lateness import Clock
from grader.classroom.gradebook.policy import Policy
from grader.classroom.gradebook.questions import Questions, question_id
from grader.classroom.gradebook.students import Student
from grader.classroom.gradebook.timing import time_of
from grader.core.results import Graded, Question


def automatic_score(graded: Graded) -> float:
    return round(sum(result.score for result in graded.exercises), 2)


def score_with_overrides(student: Student, graded: Graded) -> float:
    scores = {result.id: result.score for result in graded.exercises}
    scores |= {own.exercise: own.score for own in student.overrides if own.exercise}
    return round(sum(scores.values()), 2)


def has_no_answer(graded: Graded) -> bool:
    return all(r.status == "missing" and not r.needs_mending for r in graded.exercises)


def _scores(graded: Graded) -> list[float]:
    return [result.score for result in graded.exercises]


class Chooser:
    def __init__(self, policy: Policy, questions: Questions) -> None:
        self._policy, self._questions = policy, questions

    def worth_grading(self, student: Student) -> list[Attempt]:
        if self._policy.attempts == "best" or len(student.attempts) < 2:
            return student.attempts
        # Those that came with no time may yet be the last.
        current = [a for a in student.attempts if a.is_current and not time_of(a, self._policy)[0]]
        return list(dict.fromkeys([self._named_or_last(student), *current]))

    def _named_or_last(self, student: Student) -> Attempt:
        answer = self._questions.answer(self._question(student, {}), self._reader(student))
        return answer if isinstance(answer, Attempt) else self._last(student)

    def chosen(self, student: Student, results: dict[str, Graded], clock: Clock) -> Attempt | None:
        graded = [attempt for attempt in student.attempts if attempt.key in results]
        if len(graded) < 2:
            return graded[0] if graded else None
        if self._policy.attempts == "best":
            return self._best(student, graded, results, clock)
        last = self._named_or_last(student)
        if last not in graded:
            return graded[-1]
        if any(self._is_in_doubt(last, other, results) for other in graded if other is not last):
            student.ask(self._questions, self._question(student, results), self._reader(student))
        return last

    def _best(
        self, student: Student, graded: list[Attempt], results: dict[str, Graded], clock: Clock
    ) -> Attempt:
        scores = {a: score_with_overrides(student, results[a.key]) for a in reversed(graded)}
        best, most = graded[-1], -1.0
        # An attempt that cannot win is not asked about, however late it was.
        for attempt, score in sorted(scores.items(), key=lambda pair: -pair[1]):
            statuses = {result.status for result in results[attempt.key].exercises}
            if "grader_error" in statuses or not statuses:
                return attempt
            if score > most:
                late = clock.lateness(student, attempt)
                score *= 1 - (late.percent if late else 0) / 100
                if score > most:
                    best, most = attempt, score
        return best

    def _last(self, student: Student) -> Attempt:
        """By their times where both have one, and else by when they reached the instructor."""
        last = student.attempts[0]
        for attempt in student.attempts[1:]:
            then, now = time_of(last, self._policy)[0], time_of(attempt, self._policy)[0]
            if not (then and now and now < then):
                last = attempt
        return last

    def _is_in_doubt(self, last: Attempt, other: Attempt, results: dict[str, Graded]) -> bool:
        ours, theirs = results[last.key], results[other.key]
        if has_no_answer(ours) and not has_no_answer(theirs):
            return True
        if other.came_back > last.latest.batch and _scores(ours) != _scores(theirs):
            return True
        if time_of(last, self._policy)[0] and time_of(other, self._policy)[0]:
            return False
        may_differ = bool(self._policy.late) or _scores(ours) != _scores(theirs)
        new = last.first
        places = {(h.folder, h.layout) for h in other.handins if h.origin == new.origin}
        if places and last.has_code:
            # What has changed in its place is newer than it was. Of two side by side, either is.
            return may_differ and (new.folder, new.layout) not in places
        # An older download may be graded after a newer one.
        is_lower = automatic_score(ours) < automatic_score(theirs)
        return is_lower or (may_differ and other.first.came_alone and not last.first.came_alone)

    def _question(self, student: Student, results: dict[str, Graded]) -> Question:
        attempts = student.attempts
        seen = [(attempt.content, attempt.came_back) for attempt in attempts]
        identity = question_id("which_attempt", student.person.key, seen)
        numbers = [str(n) for n, a in enumerate(attempts, 1) if a.has_code or a.key in results]
        listed = [
            [n, a.first.place, automatic_score(results[a.key]) if a.key in results else None]
            for n, a in enumerate(attempts, 1)
        ]
        values = {"attempts": listed}
        return Question(identity, "which_attempt", student.label, values, numbers, [], holds=True)

    @staticmethod
    def _reader(student: Student) -> Callable[[str], Attempt | None]:
        by_number = {str(number): attempt for number, attempt in enumerate(student.attempts, 1)}
        return lambda words: by_number.get(words.removesuffix("번"))
