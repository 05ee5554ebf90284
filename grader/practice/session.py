"""The state of `grader watch`: what passes, and which exercise is being worked on."""

from collections.abc import Hashable
from pathlib import Path

from grader.answers.finder import AnswerFinder
from grader.answers.found import FoundAnswer
from grader.course import Exercise
from grader.practice.workspace import read_work
from grader.scores.grading import Grader
from grader.scores.results import ExerciseResult


class Session:
    def __init__(self, grader: Grader, path: Path, exercises: list[Exercise]) -> None:
        self._grader, self._path = grader, path
        self.exercises = exercises
        self.results: dict[str, ExerciseResult] = {}
        self.current: Exercise | None = None
        self.just_passed: list[Exercise] = []
        self.hints_shown = 0
        self._finder: AnswerFinder | None = None
        self._checked: dict[str, Hashable] = {}

    def refresh(self) -> None:
        """Checks again the answers that have changed, and turns to the one that was edited."""
        is_first = self._finder is None
        finder = AnswerFinder(read_work(self._path), self._grader.course, self._finder)
        self._finder = finder
        edited, passed = [], []
        for exercise in self.exercises:
            found, before = finder.find(exercise.id), self.results.get(exercise.id)
            if isinstance(found, FoundAnswer):
                code: Hashable = found.program
                # Feedback gives line numbers, which an edit elsewhere in the file may move.
                lines = tuple((s.cell.file, s.cell.number, s.line) for s in found.statements)
            else:
                code, lines = repr(found), ()
            state = code if before and before.status == "passed" else (code, lines)
            if before and state == self._checked[exercise.id]:
                continue
            result = self.results[exercise.id] = self._grader.result(finder, exercise)
            self._checked[exercise.id] = code if result.status == "passed" else (code, lines)
            if result.status == "passed":
                passed += [exercise] if before and before.status != "passed" else []
            elif not is_first and result.status not in ("unfilled", "missing"):
                edited.append(exercise)
        if passed or edited:
            self.just_passed = passed
        if edited and self.current not in edited:
            self._turn_to(edited[0])
        elif self.current is None or self.results[self.current.id].status == "passed":
            self.skip()

    def skip(self) -> None:
        """To the next exercise that does not pass yet, going round to the start."""
        after = self.exercises.index(self.current) + 1 if self.current else 0
        ahead = self.exercises[after:] + self.exercises[:after]
        self._turn_to(next((e for e in ahead if self.results[e.id].status != "passed"), None))

    def _turn_to(self, exercise: Exercise | None) -> None:
        if exercise != self.current:
            self.current, self.hints_shown = exercise, 0
