"""What a grade depends on besides the answer, as digests."""

import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.core.course import Course, Exercise
from grader.core.files import digest, digest_of_files
from grader.core.version import code_digest, templates_digest
from grader.engine.feedback import OWN_WORDING
from grader.engine.isolation.setup import WASM
from grader.engine.packs.store import PackStore


@dataclass(frozen=True)
class RunSettings:
    """What every process of one run must agree on."""

    # None for the built-in course, which each node of a cluster has in a place of its own.
    course: Path | None
    seed: int
    trusted: bool
    # Whether the portable sandbox is used even where a native one holds.
    portable: bool = False
    # The `fingerprint` that a node must have. A local process shares our files.
    fingerprint: tuple[tuple[str, str], ...] | None = None


_engine = cache(code_digest)


@cache
def _sentences(public: Path) -> str:
    own = [*public.glob("rules/*.toml"), *public.glob(f"*/{OWN_WORDING}"), public / "course.toml"]
    return digest_of_files(own, templates_digest())


def python_version() -> str:
    return "{}.{}".format(*sys.version_info)


def tests_key(packs: PackStore, exercise: Exercise, mechanism: str | None) -> str:
    """Changes with anything that could change a verdict."""
    limits = exercise.seconds, exercise.memory_mb, packs.course.packages(exercise)
    sandbox = mechanism is not None, mechanism == WASM
    key = packs.key(exercise.id), _engine(), python_version(), limits, sandbox
    return digest(repr(key).encode())


def wording_key(course: Course, *exercises: Exercise) -> str:
    """Changes with anything that could change the page for a given result."""
    return digest(repr((_engine(), _sentences(course.public), exercises)).encode())


def fingerprint(packs: PackStore) -> tuple[tuple[str, str], ...]:
    """By part, so that a refusal can name the one that differs."""
    course = packs.course
    tests = [tests_key(packs, exercise, None) for exercise in course.select()]
    parts = {"python": python_version(), **packs.versions, "grader": _engine()[:8]}
    parts["course"] = digest(repr((tests, _sentences(course.public))).encode())[:8]
    return tuple(parts.items())
