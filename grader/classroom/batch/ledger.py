"""Gathers each attempt's results: this run's verdicts, and those kept from earlier runs."""

from collections import defaultdict

from msgspec.structs import replace

from grader.classroom.batch.assignment import Assignment
from grader.classroom.batch.cache import Record
from grader.classroom.batch.history import History
from grader.classroom.batch.regrading import Task
from grader.classroom.gradebook.choosing import Chooser
from grader.core.course import Exercise
from grader.core.results import ExerciseResult, Graded, Provenance, scored
from grader.core.verdict import Verdict


class Ledger:
    def __init__(self, assignment: Assignment, history: History, made: Provenance) -> None:
        self._assignment, self._history, self.made = assignment, history, made
        self._passes: dict[str, ExerciseResult] = {}
        # All by the keys of the attempts: what this run is to grade, and what it gave.
        self._due: dict[str, set[str]] = {}
        self._fresh: dict[str, Graded] = {}
        self.shapes: dict[str, dict[str, bytes]] = defaultdict(dict)
        self.with_code_in_cache: set[str] = set()

    def tasks(self) -> list[Task]:
        """This download's attempts are graded again as asked, and any other where it has gaps."""
        assignment = self._assignment
        tasks: dict[str, Task] = {}
        chooser = Chooser(assignment.policy, assignment.questions)
        for student in assignment.students:
            for attempt in chooser.worth_grading(student):
                kept = self._kept_results(attempt.key)
                exercises = [
                    exercise
                    for exercise in assignment.exercises
                    if exercise.id not in kept
                    or kept[exercise.id].status == "grader_error"
                    or (attempt.is_current and exercise in assignment.to_grade)
                ]
                earlier = [a.key for a in student.attempts if a.key in self._history.results]
                task = Task(attempt, exercises if attempt.has_code else [], "".join(earlier[-1:]))
                # A group's members, and equal submissions, share one.
                if attempt.key not in tasks or len(exercises) > len(tasks[attempt.key].exercises):
                    tasks[attempt.key] = task
        self._due = {key: {e.id for e in task.exercises} for key, task in tasks.items()}
        return list(tasks.values())

    def grade_nothing(self) -> None:
        self._due = {key: set() for key in self._due}

    def enter(self, record: Record) -> None:
        """Takes what the reports need, so that the students' code need not stay in memory."""
        kept, results = self._kept_results(record.key), []
        for exercise in self._assignment.exercises:
            saved = record.exercises.get(exercise.id)
            if saved and saved.answer.shapes:
                self.shapes[exercise.id][record.key] = saved.answer.shapes
            if saved and exercise.id in self._due[record.key]:
                results.append(self._scored(exercise, saved.answer.verdict, kept.get(exercise.id)))
                if saved.answer.examples:
                    self.made.examples[exercise.id] = saved.answer.examples
        if record.exercises:
            self.with_code_in_cache.add(record.key)
        if results:
            self._fresh[record.key] = Graded(results, record.notes)

    def results(self) -> dict[str, Graded]:
        results = {}
        for student in self._assignment.students:
            for attempt in student.attempts:
                key = attempt.key
                source = self._fresh.get(key) or self._history.results.get(key)
                if source is None and key in self._due and attempt.has_code:
                    # It could not be graded now: its student is incomplete, not absent.
                    source = Graded([])
                if source and key not in results:
                    results[key] = Graded(self._whole(key), source.notes)
        self.made.examples = dict(sorted(self.made.examples.items()))
        return results

    def _whole(self, key: str) -> list[ExerciseResult]:
        fresh = {r.id: r for r in self._fresh[key].exercises} if key in self._fresh else {}
        kept = self._kept_results(key)
        return [
            fresh.get(exercise.id) or self._kept(exercise, kept[exercise.id])
            for exercise in self._assignment.exercises
            if exercise.id in fresh or exercise.id in kept
        ]

    def _kept_results(self, key: str) -> dict[str, ExerciseResult]:
        earlier = self._history.results.get(key)
        return {result.id: result for result in earlier.exercises} if earlier else {}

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
        made = result.provenance or self._history.provenance
        assert made
        if result.max_score != exercise.points:
            result = scored(exercise, result.verdict)
        then = made.examples.get(exercise.id)
        now = self.made.examples.get(exercise.id, then)
        same_setup = replace(made, examples={}) == replace(self.made, examples={})
        examples = {exercise.id: then} if then else {}
        if same_setup and then in (None, now):
            self.made.examples |= examples
            return replace(result, provenance=None) if result.provenance else result
        return replace(result, provenance=replace(made, examples=examples))
