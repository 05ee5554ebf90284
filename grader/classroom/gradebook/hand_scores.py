"""Scores set at the desk. One holds for as long as the answer that it was about is unchanged."""

from collections.abc import Callable, Iterable

from grader.classroom.decisions.model import TOTAL, Basis, Score, Subject
from grader.classroom.decisions.record import Decisions
from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.choosing import automatic_score
from grader.classroom.gradebook.overrides import Override
from grader.classroom.gradebook.questions import Questions, question_id
from grader.classroom.gradebook.students import Student
from grader.core.results import Graded, Question


def score_subjects(known_by: Iterable[str], exercise: str) -> list[Subject]:
    return [("score", name, exercise) for name in known_by]


def automatic_scores(graded: Graded) -> dict[str, float]:
    return {TOTAL: automatic_score(graded)} | {r.id: r.score for r in graded.exercises}


class HandScores:
    def __init__(
        self,
        decisions: Decisions,
        questions: Questions,
        points: dict[str, float],
        own_code: Callable[[str, str], str],
    ) -> None:
        """`points` has the total's too. `own_code` gives one answer in an attempt, if known."""
        self._decisions, self._questions = decisions, questions
        self._points, self._own_code = points, own_code
        self._unused = set(decisions.subjects("score"))
        self._people = {subject[1] for subject in self._unused}

    def give(self, student: Student, attempt: Attempt | None, graded: Graded) -> None:
        known_by = student.person.known_by
        if self._people.isdisjoint(known_by):
            return
        automatic = automatic_scores(graded)
        code = (attempt.key, attempt.content) if attempt else ("", "")
        for exercise, most in self._points.items():
            subjects = score_subjects(known_by, exercise)
            self._unused.difference_update(subjects)
            scores = self._scores(subjects)
            if len(scores) > 1:
                student.hold(self._questions.conflict(subjects, student.label))
            elif scores:
                self._give(student, scores[0], Basis(*code, automatic.get(exercise, 0), most))

    def point_out_the_unused(self) -> None:
        """Their student or exercise has left the results."""
        for subject in sorted(self._unused):
            for decision, score in self._decisions.current(subject):
                if isinstance(score, Score) and score.score is not None:
                    who = score.person.partition(" ")[2]
                    self._questions.point_out("unused_score", who, subject, title=decision.title)

    def _scores(self, subjects: list[Subject]) -> list[Score]:
        return [s for _, s in self._decisions.current(*subjects) if isinstance(s, Score)]

    def _give(self, student: Student, decided: Score, now: Basis) -> None:
        if decided.score is None:
            return
        exercise, score = decided.exercise or None, min(decided.score, now.most)
        if any(override.exercise == exercise for override in student.overrides):
            about = student.person.key, score
            self._questions.point_out("overruled", student.label, about, exercise=decided.exercise)
            return
        why = self._what_changed(decided, now)
        if why:
            identity = question_id("changed", decided, now.content, now.automatic, now.most)
            values = {"why": why, "exercise": decided.exercise, "reason": decided.reason}
            scores = {"kept": score, "before": decided.basis.automatic, "now": now.automatic}
            options = ["keep_score", "drop_score"]
            asked = Question(
                identity, "changed", student.label, values | scores, options=options, holds=True
            )
            if student.ask(self._questions, asked) != "keep_score":
                return
        student.overrides.append(Override(exercise, score, decided.reason))

    def _what_changed(self, decided: Score, now: Basis) -> str:
        then = decided.basis
        if then.content != now.content:
            code = self._own_code(then.attempt, decided.exercise)
            if not code or code != self._own_code(now.attempt, decided.exercise):
                return "answer"
        if then.most != now.most:
            return "points"
        return "tests" if then.automatic != now.automatic else ""
