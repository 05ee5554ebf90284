"""Records packs on a pool, before several processes would each record the same one."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from grader.core.course import Course
from grader.core.pool import Pool, one_task_at_a_time
from grader.engine.packs.store import PackStore


def _record(course: Path | None, seed: int, exercise_id: str) -> None:
    # Whoever needs the pack meets the same fault again, and reports it.
    with one_task_at_a_time, contextlib.suppress(Exception):
        PackStore(Course(course), seed).get(exercise_id)


def record_packs(pool: Pool, course: Path | None, seed: int, ids: Sequence[str]) -> Iterator[None]:
    return pool.map(partial(_record, course, seed), ids)
