"""Brings each attempt's record up to date, grading only what has changed."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from msgspec import Raw, json

from grader.classroom.batch.cache import Cache, Record, Saved
from grader.classroom.batch.keys import RunSettings, tests_key
from grader.classroom.batch.work import Part, grade_part
from grader.classroom.gradebook.attempts import Attempt, Load
from grader.core.course import Exercise
from grader.core.pool import Pool
from grader.engine.packs.store import PackStore


@dataclass(eq=False)
class Task:
    """An attempt, and the exercises that are still to be graded in it."""

    attempt: Attempt
    exercises: list[Exercise]
    # The key of the student's attempt before, whose unchanged answers need no grading.
    predecessor: str = ""


class Regrader:
    def __init__(
        self, cache: Cache, packs: PackStore, exercises: list[Exercise], mechanism: str | None
    ) -> None:
        self._cache = cache
        self._tests = {e.id: tests_key(packs, e, mechanism) for e in exercises}
        self.answers_graded = 0

    def narrow(self, task: Task) -> Record:
        """Takes from the task what the attempt's record already holds, and returns that record."""
        record = self._cache.load(task.attempt.key)
        valid = self._valid(record)
        task.exercises = [exercise for exercise in task.exercises if exercise.id not in valid]
        return record

    def run(
        self, pool: Pool, settings: RunSettings, tasks: list[Task], load: Load
    ) -> Iterator[Record]:
        """In the order of finishing. Only the attempts now being graded are in memory."""
        waiting = deque((task, task.exercises) for task in tasks)
        left = {task: len(task.exercises) for task in tasks}
        records: dict[Task, Record] = {}
        running: dict[Future[Part], tuple[Task, list[Exercise], dict[str, Saved]]] = {}
        while waiting or running:
            while waiting and len(running) < pool.capacity:
                task, exercises = waiting.popleft()
                if task not in records:
                    records[task] = self._cache.load(task.attempt.key)
                before = self._valid(self._cache.load(task.predecessor)) if task.predecessor else {}
                known = {name: saved.answer.answer_digest for name, saved in before.items()}
                future = pool.submit(
                    grade_part, settings, task.attempt.read(load), exercises, known
                )
                running[future] = task, exercises, before
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                task, exercises, before = running.pop(future)
                part = future.result()
                self._save(records[task], part, before)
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
            and saved.answer.verdict.status != "grader_error"
        }

    def _save(self, record: Record, part: Part, before: dict[str, Saved]) -> None:
        for name, answer in part.graded.items():
            if answer:
                self.answers_graded += 1
            record.exercises[name] = Saved(answer, self._tests[name]) if answer else before[name]
        record.notes, record.cells = part.notes, Raw(json.encode(part.cells))
        self._cache.save(record)
