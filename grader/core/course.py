"""A course: the exercises found under `exercises/`, and their secret side under `solutions/`."""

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


class Quotas(Struct, frozen=True, forbid_unknown_fields=True):
    """The least that `verify` accepts of each exercise."""

    hints: int = 0
    mistakes: int = 0
    styles: int = 0
    core_mistakes: int = 0
    core_styles: int = 0
    # Different calls in each scored property.
    examples: int = 0


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    lectures: tuple[Lecture, ...] = ()
    allowed_imports: tuple[str, ...] = ("numpy",)
    practice_seed: int = 0
    quotas: Quotas = Quotas()


class Exercise(Struct, frozen=True, forbid_unknown_fields=True):
    # Where exercise.toml leaves these two out, the statement gives them.
    title: str = ""
    lecture: int = -1
    review: str = ""
    hints: tuple[str, ...] = ()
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
    # None for the course's.
    allowed_imports: tuple[str, ...] | None = None
    # Dotted names, or "loops".
    forbidden: tuple[str, ...] = ()
    may_change_arguments: bool = False
    # How many times the reference's CPU time the `@timed` calls may take. 0 for no such rule.
    speed: Annotated[float, Meta(ge=0)] = 0
    # Files beside the stub that an answer may open.
    data: tuple[str, ...] = ()
    # For all the recorded inputs and due values together.
    recorded_mb: Annotated[int, Meta(gt=0)] = 64
    id: str = ""

    @property
    def has_rules(self) -> bool:
        """Of its own, which students must be told."""
        own = self.forbidden, self.may_change_arguments, self.speed, self.data
        return any(own) or self.allowed_imports is not None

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
        with_settings = {path.parent.name for path in self.public.glob("*/exercise.toml")}
        others = (_folders(self.public) - with_settings) & _folders(self.secret)
        with_a_stub = {name for name in others if (self.public / name / f"{name}.py").is_file()}
        return sorted(with_settings | with_a_stub)

    @property
    def orphans(self) -> list[str]:
        """A stub with no secret side, or a hidden test with no public one."""
        stubs = {n for n in _folders(self.public) if (self.public / n / f"{n}.py").is_file()}
        tests = {n for n in _folders(self.secret) if (self.secret / n / f"test_{n}.py").is_file()}
        return sorted((stubs | tests) - set(self.ids))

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

    def packages(self, exercise: Exercise) -> tuple[str, ...]:
        """What an answer may import beside the standard library."""
        own = exercise.allowed_imports
        return self.settings.allowed_imports if own is None else own

    def lecture_title(self, number: int) -> str:
        return next((x.title for x in self.settings.lectures if x.number == number), "")

    def mount(self) -> None:
        mount(self.root)

    def exercise(self, exercise_id: str) -> Exercise:
        if exercise_id not in self.ids:
            raise self._unknown(exercise_id)
        path = self.public / exercise_id / "exercise.toml"
        exercise = read_toml(path, Exercise) if path.is_file() else Exercise()
        title, lecture = exercise.title, exercise.lecture
        if not title or lecture < 0:
            from grader.core.statement import heading

            own_title, own_lecture = heading(path.parent)
            first = next((lecture.number for lecture in self.settings.lectures), 1)
            title, lecture = title or own_title, lecture if lecture >= 0 else own_lecture or first
        return msgspec.structs.replace(exercise, id=exercise_id, title=title, lecture=lecture)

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

        by_lower_case = {own.lower(): own for own in self.ids}
        close = get_close_matches(name.lower().removesuffix(".py"), by_lower_case)
        similar = [by_lower_case[own] for own in close]
        return UserError("unknown_exercise", name=name, similar=similar)


def _folders(side: Path) -> set[str]:
    return {folder.name for folder in side.glob("*/")}
