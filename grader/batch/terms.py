"""What a grade depends on besides the answer, as digests."""

import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.course import Course, Exercise
from grader.files import digest, digest_of_files
from grader.locations import PACKAGE, TEMPLATES
from grader.packs.store import PackStore


@dataclass(frozen=True)
class Terms:
    """What every process of one run must agree on."""

    # None for the built-in course, which each node of a cluster has in a place of its own.
    course: Path | None
    seed: int
    trusted: bool
    # The `fingerprint` that a node must have. A local process shares our files.
    fingerprint: tuple[tuple[str, str], ...] | None = None


@cache
def _engine() -> str:
    code = [file for file in PACKAGE.glob("**/*.py") if PACKAGE / "data" not in file.parents]
    return digest_of_files(code)


@cache
def _sentences(public: Path) -> str:
    templates = [file for file in TEMPLATES.rglob("*") if file.is_file()]
    return digest_of_files([*templates, *public.glob("rules/*.toml"), public / "course.toml"])


def python_version() -> str:
    return "{}.{}".format(*sys.version_info)


def tests_key(packs: PackStore, exercise: Exercise, confined: bool) -> str:
    """Changes with anything that could change a verdict."""
    limits = exercise.seconds, exercise.memory_mb, packs.course.settings.allowed_imports
    key = packs.key(exercise.id), _engine(), python_version(), limits, confined
    return digest(repr(key).encode())


def wording_key(course: Course, *exercises: Exercise) -> str:
    """Changes with anything that could change the score or the words for a given verdict."""
    return digest(repr((_engine(), _sentences(course.public), exercises)).encode())


def fingerprint(packs: PackStore) -> tuple[tuple[str, str], ...]:
    """By part, so that a refusal can name the one that differs."""
    course = packs.course
    tests = [tests_key(packs, exercise, True) for exercise in course.select()]
    parts = {"python": python_version(), **packs.versions, "grader": _engine()[:8]}
    parts["course"] = digest(repr((tests, _sentences(course.public))).encode())[:8]
    return tuple(parts.items())
