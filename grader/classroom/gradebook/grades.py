"""One student's final grade: an attempt, marks and overrides, lateness, and the last word."""

from dataclasses import dataclass

from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.choosing import (
    Chooser,
    automatic_score,
    has_no_answer,
    score_with_overrides,
)
from grader.classroom.gradebook.hand_scores import HandScores
from grader.classroom.gradebook.lateness import Clock
from grader.classroom.gradebook.lms_sheet import LmsSheet
from grader.classroom.gradebook.policy import Policy
from grader.classroom.gradebook.questions import Questions, question_id
from grader.classroom.gradebook.students import Student
from grader.classroom.gradebook.timing import from_the_lms, newer_in_sheet, time_of
from grader.classroom.gradebook.written import WrittenAnswers
from grader.core.course import Exercise
from grader.core.results import (
    Adjustment,
    AttemptSummary,
    Graded,
    Lateness,
    Question,
    Standing,
    SubmissionResult,
    WrittenResult,
    scored,
)
from grader.core.templating import say
from grader.core.verdict import Verdict
from grader.findings import Finding


@dataclass
class Gradebook:
    exercises: list[Exercise]
    policy: Policy
    sheet: LmsSheet | None
    questions: Questions
    # By the keys of the attempts.
    results: dict[str, Graded]
    full_marks: float
    hand_scores: HandScores
    written: WrittenAnswers

    def __post_init__(self) -> None:
        self._chooser = Chooser(self.policy, self.questions)
        self._clock = Clock(self.policy, self.sheet.people if self.sheet else [], self.questions)
        nothing = Verdict("missing", finding=Finding("absent"))
        self._absent = Graded([scored(exercise, nothing) for exercise in self.exercises])

    def row(self, student: Student, offered: list[float]) -> SubmissionResult:
        attempt = self._attempt_that_counts(student)
        graded = self.results[attempt.key] if attempt else self._absent
        late = self._lateness(student, attempt) if attempt else None
        self.hand_scores.give(student, attempt, graded)
        written = self.written.of(student, attempt)
        score, adjustments = _adjusted(student, graded, written, late)
        person, handin = student.person, attempt.latest if attempt else None
        state = self._state(student, attempt, graded)
        is_unmarked = any(answer.score is None for answer in written)
        if state == "graded" and is_unmarked and not student.total_override:
            state = "unmarked"
        standing = Standing(
            state, person.student_id, person.name, student.match, handin, late, adjustments
        )
        standing.attempts = [self._summary(own, own is attempt) for own in student.attempts]
        standing.offered = offered
        row = SubmissionResult(
            student.label, score, self.full_marks, graded.exercises, graded.notes, standing, written
        )
        if state == "graded" and not person.held_by:
            self._put_on_the_lms_scale(student, row, standing)
        if person.held_by:
            standing.state, standing.questions = "held", list(dict.fromkeys(person.held_by))
        return row

    def _attempt_that_counts(self, student: Student) -> Attempt | None:
        results = {a.key: self.results[a.key] for a in student.attempts if a.key in self.results}
        while attempt := self._chooser.chosen(student, results, self._clock):
            if self._is_handed_in(student, attempt):
                return attempt
            del results[attempt.key]
        return None

    def _is_handed_in(self, student: Student, attempt: Attempt) -> bool:
        """Asks where the LMS's sheet says that this code is not handed in."""
        kind = attempt.first.not_submitted
        if not kind:
            return True
        identity = question_id(kind, student.person.key, attempt.content)
        options = ["accept", "absent"]
        question = Question(identity, kind, student.label, options=options, holds=True)
        return student.ask(self.questions, question) != "absent"

    def _lateness(self, student: Student, attempt: Attempt) -> Lateness | None:
        """A newer time in the sheet is of code not yet seen, or of this code handed in again."""
        newer, answer = newer_in_sheet(student, self.policy), None
        if newer and attempt in from_the_lms(student):
            identity = question_id("newer_upload", student.person.key, newer.timestamp())
            values, options = {"time": f"{newer:%Y-%m-%d %H:%M}"}, ["new_time", "old_time"]
            question = Question(
                identity, "newer_upload", student.label, values, options=options, holds=True
            )
            answer = student.ask(self.questions, question)
        return self._clock.lateness(student, attempt, newer if answer == "new_time" else None)

    def _state(self, student: Student, attempt: Attempt | None, graded: Graded) -> str:
        """Only a "graded" score is a grade: no other is ever written into an LMS's sheet."""
        overridden = {override.exercise for override in student.overrides}
        if student.total_override:
            return "graded"
        if attempt is None:
            return "graded" if overridden else "absent"
        settled = overridden | {r.id for r in graded.exercises if r.status != "grader_error"}
        if any(exercise.id not in settled for exercise in self.exercises):
            return "incomplete"
        labels = {
            result.verdict.finding.label for result in graded.exercises if result.verdict.finding
        }
        has_cause = graded.notes or "no_code" in labels
        return "unreadable" if has_no_answer(graded) and has_cause and not overridden else "graded"

    def _summary(self, attempt: Attempt, counts: bool) -> AttemptSummary:
        graded, first = self.results.get(attempt.key), attempt.first
        score = automatic_score(graded) if graded else None
        moment = time_of(attempt, self.policy)[0]
        handins = [(handin.batch, handin.path) for handin in attempt.handins]
        return AttemptSummary(attempt.key, first.origin, handins, moment, score, counts)

    def _put_on_the_lms_scale(
        self, student: Student, row: SubmissionResult, standing: Standing
    ) -> None:
        """A grade that the teacher typed into the LMS is replaced only on their word."""
        sheet, person = self.sheet, student.person
        if sheet is None or not sheet.takes_points(person):
            return
        maximum = sheet.full_marks or row.max_score
        share, typed = row.score / row.max_score, sheet.grade_of(person)
        ours = [round(own * maximum, 2) for own in (share, *standing.offered)]
        if typed is not None and typed not in ours:
            identity = question_id("typed_grade", person.key, typed)
            values = {"typed": typed, "ours": ours[0]}
            options = ["keep_typed", "replace_typed"]
            question = Question(
                identity, "typed_grade", student.label, values, options=options, holds=True
            )
            answer = self.questions.ask(question)
            if answer is None:
                person.held_by.append(identity)
                return
            if answer == "keep_typed":
                score = round(typed / maximum * row.max_score, 2)
                change, reason = round(score - row.score, 2), say("standing.typed_in_lms")
                standing.adjustments.append(Adjustment("override", change, reason=reason))
                row.score, standing.lms_score, standing.lms_maximum = score, typed, maximum
                return
        standing.lms_score, standing.lms_maximum = ours[0], maximum
        standing.offered = sorted({*standing.offered, share})


def _adjusted(
    student: Student, graded: Graded, written: list[WrittenResult], late: Lateness | None
) -> tuple[float, list[Adjustment]]:
    automatic = {result.id: result.score for result in graded.exercises}
    adjustments = [Adjustment("written", own.score, reason=own.id) for own in written if own.score]
    for override in student.overrides:
        if override.exercise:
            change = round(override.score - automatic.get(override.exercise, 0), 2)
            adjustments.append(Adjustment("override", change, override.exercise, override.reason))
    score = round(score_with_overrides(student, graded) + sum(w.score or 0 for w in written), 2)
    last_word = student.total_override
    if last_word:
        change = round(last_word.score - score, 2)
        adjustments.append(Adjustment("override", change, reason=last_word.reason))
        return last_word.score, adjustments
    if late and late.percent:
        penalised = round(score * (100 - late.percent) / 100, 2)
        return penalised, [*adjustments, Adjustment("late", round(penalised - score, 2))]
    return score, adjustments
