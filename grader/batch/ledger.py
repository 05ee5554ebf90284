"""Gathers this run's records and the results kept from earlier ones into one document."""

from collections import defaultdict

from msgspec.structs import replace

from grader.batch.assignment import Assignment
from grader.batch.cache import Record
from grader.course import Exercise
from grader.findings import Finding
from grader.gradebook.grades import final_grade
from grader.gradebook.seats import Seat
from grader.scores.grading import scored
from grader.scores.results import FORMAT, ExerciseResult, Provenance, Results, SubmissionResult
from grader.verdicts.model import Verdict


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
                results.append(self._shared(saved.graded.result, kept.get(exercise.id)))
                if saved.graded.examples:
                    self._made.examples[exercise.id] = saved.graded.examples
            elif exercise.id in kept:
                results.append(self._kept(exercise, kept[exercise.id]))
        notes = seat.earlier.notes if seat.earlier and seat.is_kept else record.notes
        self.submissions[seat.label] = record.submission
        self._rows[seat.label] = self._final(seat, results, notes)

    def results(self, options: dict[str, str]) -> Results:
        course, nothing = self._assignment.course, Verdict("missing", finding=Finding("absent"))
        absent = [scored(course, exercise, nothing) for exercise in self._assignment.exercises]
        rows = [self._rows.get(s.label) or self._final(s, absent, []) for s in self._seats.values()]
        self._made.examples = dict(sorted(self._made.examples.items()))
        return Results(FORMAT, self._made, rows, options)

    def _final(
        self, seat: Seat, results: list[ExerciseResult], notes: list[Finding]
    ) -> SubmissionResult:
        return final_grade(
            seat, results, notes, self._assignment.exercises, self._assignment.policy
        )

    def _shared(self, result: ExerciseResult, earlier: ExerciseResult | None) -> ExerciseResult:
        """Most results are one of a few, or what they were; one object then serves for all."""
        if result.status == "passed" and not result.verdict.notes:
            return self._passes.setdefault(result.id, result)
        return earlier if earlier and earlier == result else result

    def _kept(self, exercise: Exercise, result: ExerciseResult) -> ExerciseResult:
        assert self._earlier
        made = result.provenance or self._earlier.provenance
        examples = {name: value for name, value in made.examples.items() if name == exercise.id}
        if result.max_score != exercise.points:
            result = scored(self._assignment.course, exercise, result.verdict)
        # Kept students are entered last, when this run's own digests are known.
        if replace(made, examples={}) == replace(self._made, examples={}) and all(
            self._made.examples.setdefault(name, value) == value for name, value in examples.items()
        ):
            return replace(result, provenance=None) if result.provenance else result
        return replace(result, provenance=replace(made, examples=examples))
