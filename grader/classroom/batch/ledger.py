"""Gathers this run's records and the results kept from earlier ones into one document."""

from collections import defaultdict

from msgspec.structs import replace

from grader.classroom.batch.assignment import Assignment
from grader.classroom.batch.cache import Record
from grader.classroom.gradebook.grades import final_grade
from grader.classroom.gradebook.seats import Seat
from grader.core.course import Exercise
from grader.core.results import (
    FORMAT,
    ExerciseResult,
    Provenance,
    Results,
    SubmissionResult,
    scored,
)
from grader.core.verdict import Verdict
from grader.engine.feedback import add_feedback
from grader.findings import Finding


class Ledger:
    def __init__(self, assignment: Assignment, made: Provenance, earlier: Results | None) -> None:
        self._assignment, self._made, self._earlier = assignment, made, earlier
        self._seats = {seat.label: seat for seat in assignment.seats}
        self._rows: dict[str, SubmissionResult] = {}
        self._passes: dict[str, ExerciseResult] = {}
        self._to_grade = {exercise.id for exercise in assignment.to_grade}
        # By exercise and student, for similarity; and by student, the digest of their files.
        self.shapes: dict[str, dict[str, bytes]] = defaultdict(dict)
        self.submissions: dict[str, str] = {}

    def enter(self, record: Record) -> None:
        """Takes what the reports need, so that the students' code need not stay in memory."""
        seat = self._seats[record.student]
        kept = {result.id: result for result in seat.earlier.exercises} if seat.earlier else {}
        results = []
        for exercise in self._assignment.exercises:
            saved = record.exercises.get(exercise.id)
            if saved and saved.graded.shapes:
                self.shapes[exercise.id][seat.label] = saved.graded.shapes
            if saved and exercise.id in self._to_grade and not seat.is_kept:
                results.append(self._scored(exercise, saved.graded.verdict, kept.get(exercise.id)))
                if saved.graded.examples:
                    self._made.examples[exercise.id] = saved.graded.examples
            elif exercise.id in kept:
                results.append(self._kept(exercise, kept[exercise.id]))
        notes = seat.earlier.notes if seat.earlier and seat.is_kept else record.notes
        self.submissions[seat.label] = record.submission
        self._rows[seat.label] = self._final(seat, results, notes)

    def results(self, options: dict[str, str]) -> Results:
        exercises = self._assignment.exercises
        nothing = Verdict("missing", finding=Finding("absent"))
        absent = [scored(exercise, nothing) for exercise in exercises]
        rows = [self._rows.get(s.label) or self._final(s, absent, []) for s in self._seats.values()]
        add_feedback(self._assignment.course, exercises, rows)
        self._made.examples = dict(sorted(self._made.examples.items()))
        return Results(FORMAT, self._made, rows, options)

    def _final(
        self, seat: Seat, results: list[ExerciseResult], notes: list[Finding]
    ) -> SubmissionResult:
        return final_grade(
            seat, results, notes, self._assignment.exercises, self._assignment.policy
        )

    def _scored(
        self, exercise: Exercise, verdict: Verdict, earlier: ExerciseResult | None
    ) -> ExerciseResult:
        """To save memory, plain passes share one result, and an unchanged verdict is reused."""
        if verdict.status == "passed" and not verdict.notes:
            return self._passes.setdefault(exercise.id, scored(exercise, verdict))
        if earlier and earlier.verdict == verdict:
            verdict = earlier.verdict
        return scored(exercise, verdict)

    def _kept(self, exercise: Exercise, result: ExerciseResult) -> ExerciseResult:
        """An earlier run's result, with its own provenance where that is not this run's."""
        assert self._earlier
        made = result.provenance or self._earlier.provenance
        if result.max_score != exercise.points:
            result = scored(exercise, result.verdict)
        then = made.examples.get(exercise.id)
        # Kept students are entered last, when this run's own digests are known.
        now = self._made.examples.get(exercise.id, then)
        same_setup = replace(made, examples={}) == replace(self._made, examples={})
        examples = {exercise.id: then} if then else {}
        if same_setup and then in (None, now):
            self._made.examples |= examples
            return replace(result, provenance=None) if result.provenance else result
        return replace(result, provenance=replace(made, examples=examples))
