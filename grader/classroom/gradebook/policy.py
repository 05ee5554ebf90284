"""The rules of one assignment, from a small TOML file. examples/policy.toml shows every key."""

from dataclasses import dataclass, field
from datetime import date, datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct
from msgspec.structs import replace

from grader.classroom.gradebook.times import UnclearTime, parse_time
from grader.core.course import Course, Exercise
from grader.core.settings_files import read_toml
from grader.engine.answers.written import variable
from grader.engine.reading import nfc
from grader.findings import UserError


class Tier(Struct, forbid_unknown_fields=True):
    """Applies to work that is more than `after_hours` late."""

    percent: Annotated[float, Meta(ge=0, le=100)]
    after_hours: Annotated[float, Meta(ge=0)] = 0


_Points = Annotated[float, Meta(ge=0, le=100_000)]


class _File(Struct, forbid_unknown_fields=True):
    exercises: list[str | int] | str | int = []
    points: dict[str, _Points] = {}
    written: dict[str, _Points] | _Points = 0
    deadline: Any = None
    timezone: str = "Asia/Seoul"
    late: list[Tier] = []
    attempts: str = "last"
    extensions: dict[str, Any] = {}
    students: dict[str, str | int] = {}


@dataclass
class Policy:
    exercises: list[str] = field(default_factory=list)
    points: dict[str, float] = field(default_factory=dict)
    # The points of written answers: by exercise, or the same for each.
    written: dict[str, float] | float = 0
    deadline: datetime | None = None
    timezone: str = "Asia/Seoul"
    late: list[Tier] = field(default_factory=list)
    # Which of a student's attempts counts: "last" or "best".
    attempts: str = "last"
    extensions: dict[str, datetime] = field(default_factory=dict)
    # From a submission's label to its owner's student id.
    students: dict[str, str] = field(default_factory=dict)

    def weighted(self, exercise: Exercise) -> Exercise:
        return replace(exercise, points=self.points.get(exercise.id, exercise.points))

    def written_points(self, exercise: Exercise) -> float:
        if isinstance(self.written, dict):
            return self.written.get(exercise.id, 0)
        return self.written if exercise.why else 0

    def percent(self, hours_late: float) -> float:
        return max((tier.percent for tier in self.late if hours_late > tier.after_hours), default=0)

    def zoned(self, moment: datetime) -> datetime:
        """An LMS writes local time with no zone."""
        zone = ZoneInfo(self.timezone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def read_policy(path: Path, course: Course) -> Policy:
    if not path.is_file():
        raise UserError("no_such_path", path=str(path))
    if not path.stat().st_size:
        raise UserError("gradebook.empty_policy", path=str(path))
    file = read_toml(path, _File, any_encoding=True)

    def refusal(label: str, **values: object) -> UserError:
        return UserError(f"gradebook.{label}", path=str(path), line=None, **values)

    def moment(key: str, given: object) -> datetime:
        try:
            text = given.isoformat() if isinstance(given, date) else str(given)
            return policy.zoned(parse_time(text, latest=True))
        except UnclearTime as problem:
            raise refusal(problem.finding.label, given=f"{key} = {given}") from problem

    names = file.exercises if isinstance(file.exercises, list) else str(file.exercises).split(",")
    policy = Policy([str(name).strip() for name in names], file.points, timezone=file.timezone)
    try:
        ZoneInfo(file.timezone)
    except (KeyError, ValueError, OSError) as error:
        raise refusal("bad_timezone", given=file.timezone) from error
    by_exercise = file.written if isinstance(file.written, dict) else {}
    # The stub's own name for one is as natural to write as the exercise's.
    by_exercise = {name.removeprefix(variable("")): own for name, own in by_exercise.items()}
    policy.written = by_exercise or file.written
    for name in [*file.points, *by_exercise, *file.extensions, *file.students]:
        if name in _File.__struct_fields__:
            raise UserError("settings.misplaced", path=str(path), name=name)
    sets = {name for exercise in course.select() for name in exercise.sets}
    for key, chosen, known in (
        ("exercises", policy.exercises, sets),
        ("points", file.points, course.ids),
    ):
        for name in chosen:
            if name not in known:
                similar = get_close_matches(name, course.ids)
                raise refusal("unknown_exercise", key=key, name=name, similar=similar)
    with_why = [exercise.id for exercise in course.select() if exercise.why]
    for name in by_exercise:
        if name not in with_why:
            raise refusal("no_written_question", name=name, known=with_why)
    policy.attempts = file.attempts.lower()
    if policy.attempts not in ("last", "best"):
        raise refusal("bad_attempts")
    if file.deadline is None and (file.late or file.extensions):
        raise refusal("no_deadline")
    policy.late = sorted(file.late, key=lambda tier: tier.after_hours)
    for tier, later in zip(policy.late, policy.late[1:]):
        if tier.after_hours == later.after_hours or tier.percent > later.percent:
            raise refusal("bad_tiers")
    policy.deadline = None if file.deadline is None else moment("deadline", file.deadline)
    policy.extensions = {
        nfc(who): moment(f"extensions.{who}", until) for who, until in file.extensions.items()
    }
    policy.students = {nfc(label): str(number) for label, number in file.students.items()}
    return policy
