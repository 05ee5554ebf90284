"""Brings each student's record up to date, grading only what has changed."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from msgspec import Raw, msgpack

from grader.batch.cache import Cache, Record, Saved
from grader.batch.pool import Pool
from grader.batch.terms import Terms, tests_key, wording_key
from grader.batch.work import Part, grade_part
from grader.course import Exercise
from grader.intake.model import Entry
from grader.packs.store import PackStore
from grader.scores.grading import scored


@dataclass(eq=False)
class Task:
    """A student, and the exercises of theirs that are still to be graded."""

    entry: Entry
    exercises: list[Exercise]


class Regrader:
    def __init__(
        self, cache: Cache, packs: PackStore, exercises: list[Exercise], confined: bool
    ) -> None:
        self._cache, self._course, self._exercises = cache, packs.course, exercises
        self._tests = {e.id: tests_key(packs, e, confined) for e in exercises}
        self._wording = {e.id: wording_key(packs.course, e) for e in exercises}
        self.answers_graded = 0

    def plan(self, entry: Entry) -> Task | Record:
        """What is left to do for this student, or their record if nothing is."""
        record = self._cache.load(entry.handin.label)
        valid = self._valid(record) if record.submission == entry.survey.digest else {}
        stale = [
            exercise
            for exercise in self._exercises
            if exercise.id not in valid or valid[exercise.id].submission != entry.survey.digest
        ]
        return Task(entry, stale) if stale else self._reworded(record)

    def run(self, pool: Pool, terms: Terms, tasks: list[Task]) -> Iterator[Record]:
        """In the order of finishing. Only the submissions now being graded are in memory."""
        waiting = deque((task, task.exercises) for task in tasks)
        left = {task: len(task.exercises) for task in tasks}
        running: dict[Future[Part], tuple[Task, list[Exercise], str]] = {}
        while waiting or running:
            while waiting and len(running) < pool.capacity:
                task, exercises = waiting.popleft()
                submission = task.entry.read()
                valid = self._valid(self._cache.load(submission.student))
                known = {name: saved.graded.answer_digest for name, saved in valid.items()}
                future = pool.submit(grade_part, terms, submission, exercises, known)
                running[future] = task, exercises, submission.digest
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                (task, exercises, handed_in), part = running.pop(future), future.result()
                record = self._save(task.entry.handin.label, handed_in, part)
                # In halves, so that a student who loops everywhere is shared among the cores.
                rest = exercises[len(part.graded) :]
                waiting.extend((task, half) for half in (rest[::2], rest[1::2]) if half)
                left[task] -= len(part.graded)
                if not left[task]:
                    yield self._reworded(record)

    def _valid(self, record: Record) -> dict[str, Saved]:
        """Those graded by today's tests. A fault of the grader's own is always tried again."""
        return {
            name: saved
            for name, saved in record.exercises.items()
            if saved.tests == self._tests.get(name) and saved.graded.result.status != "grader_error"
        }

    def _save(self, student: str, submission: str, part: Part) -> Record:
        record = self._cache.load(student)
        for name, graded in part.graded.items():
            if graded:
                self.answers_graded += 1
                saved = Saved(graded, submission, self._tests[name], self._wording[name])
                record.exercises[name] = saved
            else:
                record.exercises[name].submission = submission
        record.submission, record.notes = submission, part.notes
        record.cells = Raw(msgpack.encode(part.cells))
        self._cache.save(record)
        return record

    def _reworded(self, record: Record) -> Record:
        """New points or new sentences need no new verdict."""
        for exercise in self._exercises:
            saved = record.exercises[exercise.id]
            if saved.wording != self._wording[exercise.id]:
                saved.graded.result = scored(self._course, exercise, saved.graded.result.verdict)
        return record
