"""Brings each student's record up to date, grading only what has changed."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from msgspec import Raw, msgpack

from grader.classroom.batch.cache import Cache, Record, Saved
from grader.classroom.batch.keys import RunSettings, tests_key
from grader.classroom.batch.work import Part, grade_part
from grader.classroom.intake.model import Entry
from grader.core.course import Exercise
from grader.core.pool import Pool
from grader.engine.packs.store import PackStore


@dataclass(eq=False)
class Task:
    """A student, and the exercises of theirs that are still to be graded."""

    entry: Entry
    exercises: list[Exercise]


class Regrader:
    def __init__(
        self, cache: Cache, packs: PackStore, exercises: list[Exercise], confined: bool
    ) -> None:
        self._cache, self._exercises = cache, exercises
        self._tests = {e.id: tests_key(packs, e, confined) for e in exercises}
        self.answers_graded = 0

    def plan(self, entry: Entry) -> Task | Record:
        """What is left to do for this student, or their record if nothing is."""
        record = self._cache.load(entry.handin.label)
        handed_in = entry.summary.digest
        valid = self._valid(record) if record.submission == handed_in else {}
        stale = [
            exercise
            for exercise in self._exercises
            if exercise.id not in valid or valid[exercise.id].submission != handed_in
        ]
        return Task(entry, stale) if stale else record

    def run(self, pool: Pool, settings: RunSettings, tasks: list[Task]) -> Iterator[Record]:
        """In the order of finishing. Only the students now being graded are in memory."""
        waiting = deque((task, task.exercises) for task in tasks)
        left = {task: len(task.exercises) for task in tasks}
        records: dict[Task, Record] = {}
        running: dict[Future[Part], tuple[Task, list[Exercise], str]] = {}
        while waiting or running:
            while waiting and len(running) < pool.capacity:
                task, exercises = waiting.popleft()
                submission = task.entry.read()
                if task not in records:
                    records[task] = self._cache.load(submission.student)
                valid = self._valid(records[task])
                known = {name: saved.graded.answer_digest for name, saved in valid.items()}
                future = pool.submit(grade_part, settings, submission, exercises, known)
                running[future] = task, exercises, submission.digest
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                task, exercises, handed_in = running.pop(future)
                part = future.result()
                self._save(records[task], handed_in, part)
                # In halves, so that a student who loops everywhere is shared among the cores.
                rest = exercises[len(part.graded) :]
                waiting.extend((task, half) for half in (rest[::2], rest[1::2]) if half)
                left[task] -= len(part.graded)
                if not left[task]:
                    yield records.pop(task)

    def _valid(self, record: Record) -> dict[str, Saved]:
        """Those graded by today's tests. A fault of the grader's own is always tried again."""
        return {
            name: saved
            for name, saved in record.exercises.items()
            if saved.tests == self._tests.get(name)
            and saved.graded.verdict.status != "grader_error"
        }

    def _save(self, record: Record, submission: str, part: Part) -> None:
        for name, graded in part.graded.items():
            if graded:
                self.answers_graded += 1
                record.exercises[name] = Saved(graded, submission, self._tests[name])
            else:
                record.exercises[name].submission = submission
        record.submission, record.notes = submission, part.notes
        record.cells = Raw(msgpack.encode(part.cells))
        self._cache.save(record)
