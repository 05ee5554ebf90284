"""The state of `grader watch`: what passes, and which exercise is being worked on."""

from pathlib import Path

from grader.core.course import Exercise
from grader.core.results import ExerciseResult, scored
from grader.engine.answers.finder import AnswerFinder
from grader.engine.grading import Grader
from grader.student.events import READY, SAVED
from grader.student.workspace import read_work

# The Hangul letter is what the same key types with the Korean layout on.
_HINT_KEYS, _NEXT_KEYS, _TRACE_KEYS = set("hHㅗ"), set("nNㅜ"), set("tTㅅㅆ")
QUIT_KEYS = set("qQㅂ\x03\x04")


class Session:
    def __init__(self, grader: Grader, path: Path, exercises: list[Exercise]) -> None:
        self._grader, self._path = grader, path
        self.exercises = exercises
        self.results: dict[str, ExerciseResult] = {}
        self.current: Exercise | None = None
        self.just_passed: list[Exercise] = []
        self.hints_shown = 0
        self.shows_trace = False
        self._slow_texts: set[str] = set()
        self._own_code: dict[str, list[str]] = {}
        self._fingerprints: dict[str, str] = {}

    def refresh(self) -> None:
        """Checks again the answers that have changed, and turns to the one that was edited."""
        finder = AnswerFinder(read_work(self._path), self._grader.course)
        finder.slow_texts = self._slow_texts
        edited, passed = [], []
        for exercise in self.exercises:
            fingerprint = finder.fingerprint(exercise.id)
            if fingerprint == self._fingerprints.get(exercise.id):
                continue
            self._fingerprints[exercise.id] = fingerprint
            before = self.results.get(exercise.id)
            verdict, tried = self._grader.examine(finder, exercise)
            result = self.results[exercise.id] = scored(exercise, verdict)
            # A save changes the fingerprints of all the exercises in that file.
            code = [s.text for s in tried.version.definitions] if tried else []
            is_edited = not tried or code != self._own_code.get(exercise.id)
            self._own_code[exercise.id] = code
            if before is None:
                continue
            if result.status == "passed" and before.status != "passed":
                passed.append(exercise)
            elif result.needs_mending and (is_edited or result.status != before.status):
                edited.append(exercise)
        if passed or edited:
            self.just_passed = passed
        if edited and self.current not in edited:
            self._turn_to(edited[0])
        elif self.current is None or self.results[self.current.id].status == "passed":
            self.skip()

    def handle(self, event: str) -> bool:
        """Acts on a save or a key. False if that leaves nothing new to show."""
        # Between an editor's delete and its rename there is nothing to read.
        if event in (READY, SAVED) and self._path.exists():
            self.refresh()
        elif event in _HINT_KEYS:
            self.hints_shown += 1
        elif event in _TRACE_KEYS:
            self.shows_trace = not self.shows_trace
        elif event in _NEXT_KEYS:
            self.just_passed = []
            self.skip()
        else:
            return False
        return True

    def skip(self) -> None:
        """To the next exercise that does not pass yet, going round to the start."""
        after = self.exercises.index(self.current) + 1 if self.current else 0
        ahead = self.exercises[after:] + self.exercises[:after]
        self._turn_to(next((e for e in ahead if self.results[e.id].status != "passed"), None))

    def _turn_to(self, exercise: Exercise | None) -> None:
        if exercise != self.current:
            self.current, self.hints_shown = exercise, 0
