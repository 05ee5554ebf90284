"""Remembers how many of each exercise's hints this user has seen."""

import contextlib

from grader.core.course import Course, Exercise
from grader.core.files import digest
from grader.core.locations import cache_folder


def reveal(course: Course, exercise: Exercise, step: int | None = None) -> int:
    """How many hints to show: `step`, or one more than last time."""
    count = step or 1
    with contextlib.suppress(OSError):
        name = digest(f"{course.root}/{exercise.id}".encode(errors="replace"))
        # One byte per hint seen, so there is nothing to parse and nothing to damage.
        tally = cache_folder("hints") / name
        if not step and tally.exists():
            count = tally.stat().st_size + 1
        tally.write_bytes(b"." * min(count, len(exercise.hints)))
    return min(count, len(exercise.hints))
