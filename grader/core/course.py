"""A course: the exercises found under `exercises/`, and their secret side under `solutions/`."""

import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from grader.core.calls.mounting import mount
from grader.core.locations import DATA
from grader.core.settings_files import read_toml
from grader.findings import UserError

_SECONDS_PER_TICK = 0.002


class Lecture(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    title: str


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    lectures: tuple[Lecture, ...] = ()
    allowed_imports: tuple[str, ...] = ("numpy",)
    practice_seed: int = 0


class Exercise(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    lecture: int
    review: str
    hints: tuple[str, ...]
    questions: tuple[str, ...] = ()
    # Whole in a course, for Classroom 50's sake; an instructor's policy may set any number.
    points: Annotated[float, Meta(ge=0, multiple_of=1)] = 10
    difficulty: Annotated[int, Meta(ge=1, le=3)] = 1
    order: int = 0
    core: bool = False
    optional: bool = False
    seconds: Annotated[float, Meta(gt=0)] = 3.0
    memory_mb: Annotated[int, Meta(gt=0)] = 256
    # What the statement calls the returned value, or each of its parts.
    returns: str | tuple[str, ...] = ()
    # A question to answer in a few sentences. solutions/ID/written.toml has its rubric.
    why: str = ""
    id: str = ""

    def seconds_allowed(self, ticks: int) -> float:
        """Each finished call earns more time, so slow code completes and stuck code does not."""
        return self.seconds + _SECONDS_PER_TICK * ticks

    @property
    def sets(self) -> set[str]:
        """The names by which `--only` can pick this exercise."""
        kind = "optional" if self.optional else "required"
        names = {self.id, str(self.lecture), kind, f"{self.lecture}-{kind}"}
        return names | {"core"} if self.core else names


class Course:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or DATA).resolve()
        self.public = self.root / "exercises"
        self.secret = self.root / "solutions"
        if not (self.public / "course.toml").is_file():
            raise UserError("not_a_course", path=str(self.root))
        self.settings = read_toml(self.public / "course.toml", Settings)

    @cached_property
    def ids(self) -> list[str]:
        return sorted(path.parent.name for path in self.public.glob("*/exercise.toml"))

    @property
    def orphans(self) -> list[str]:
        """Folders that hold an exercise's function but were not found, for want of settings."""
        folders = [*self.public.glob("*/"), *self.secret.glob("*/")]
        return sorted({f.name for f in folders if (f / f"{f.name}.py").is_file()} - set(self.ids))

    @property
    def is_built_in(self) -> bool:
        return self.root == DATA.resolve()

    @property
    def is_practice(self) -> bool:
        """A student's kit has recorded packs in place of the secret side."""
        return not self.secret.is_dir()

    @property
    def hidden_seed(self) -> int:
        path = self.secret / "seed.txt"
        try:
            return int(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            raise UserError("bad_seed_file", path=str(path)) from error

    @property
    def importable(self) -> frozenset[str]:
        return frozenset(sys.stdlib_module_names).union(self.settings.allowed_imports)

    def lecture_title(self, number: int) -> str:
        return next((x.title for x in self.settings.lectures if x.number == number), "")

    def mount(self) -> None:
        mount(self.root)

    def exercise(self, exercise_id: str) -> Exercise:
        if exercise_id not in self.ids:
            raise self._unknown(exercise_id)
        exercise = read_toml(self.public / exercise_id / "exercise.toml", Exercise)
        return msgspec.structs.replace(exercise, id=exercise_id)

    def select(self, only: Sequence[str] = ()) -> list[Exercise]:
        """The exercises named by id, lecture or set (all, for none), in the order of the path."""
        wanted = set(only)
        candidates = wanted if wanted and wanted <= set(self.ids) else self.ids
        exercises = [self.exercise(name) for name in candidates]
        for name in only:
            if not any(name in exercise.sets for exercise in exercises):
                raise self._unknown(name)
        place = {lecture.number: i for i, lecture in enumerate(self.settings.lectures)}
        return sorted(
            (exercise for exercise in exercises if not wanted or wanted & exercise.sets),
            key=lambda e: (e.optional, place.get(e.lecture, len(place)), e.lecture, e.order, e.id),
        )

    def graded_by_default(self) -> list[Exercise]:
        """What is optional to students is outside the maximum, unless nothing else is there."""
        everything = self.select()
        return [exercise for exercise in everything if not exercise.optional] or everything

    def _unknown(self, name: str) -> UserError:
        from difflib import get_close_matches

        similar = get_close_matches(name.lower().removesuffix(".py"), self.ids)
        return UserError("unknown_exercise", name=name, similar=similar)
