"""Everything that a run of `grade` is told, read and checked before any code runs."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from grader.course import Course, Exercise
from grader.findings import Finding, UserError
from grader.gradebook.lms_sheet import LmsSheet, read_lms_sheet
from grader.gradebook.overrides import read_overrides
from grader.gradebook.people import joined
from grader.gradebook.policy import Policy, read_policy
from grader.gradebook.roster import read_roster
from grader.gradebook.seats import Seat, assign_exceptions, seat_class
from grader.intake.download import Download, open_download
from grader.scores.results import Results

PATH_OPTIONS = ("course", "policy", "roster", "sheet", "overrides")
TEXT_OPTIONS = ("column", "pattern")
OVERRIDE_FILES = ("overrides.csv", "overrides.xlsx")


@dataclass
class Assignment:
    course: Course
    policy: Policy
    sheet: LmsSheet | None
    download: Download
    seats: list[Seat]
    # The columns of the grade sheet, and those of them that this run grades.
    exercises: list[Exercise]
    to_grade: list[Exercise]
    notices: list[Finding]


def read_assignment(
    submissions: Path,
    out: Path,
    options: dict[str, str],
    only: list[str],
    earlier: Results | None,
    open_files: ExitStack,
) -> Assignment:
    paths = {name: Path(options[name]) for name in PATH_OPTIONS if name in options}
    course = Course(paths.get("course"))
    policy = read_policy(paths["policy"], course) if "policy" in paths else Policy()
    roster = read_roster(paths["roster"]) if "roster" in paths else []
    sheet = read_lms_sheet(paths["sheet"], options.get("column")) if "sheet" in paths else None
    ignored = {path.resolve() for path in (out, *paths.values())}
    download = open_download(submissions, open_files, options.get("pattern"), ignored, course.ids)

    handins = [entry.handin for entry in download.entries]
    rows = earlier.submissions if earlier else []
    seats = seat_class(handins, rows, joined(roster, sheet.people if sheet else []), policy)
    before = sorted({result.id for row in rows for result in row.exercises})
    # One late student is graded on what the class was.
    default = policy.exercises or (before if any(seat.is_kept for seat in seats) else [])
    to_grade = course.select(only or default)
    if gone := set() if policy.exercises else set(before) - set(course.ids):
        raise UserError("grade.other_course", path=str(out), ids=sorted(gone))
    exercises = course.select(policy.exercises or [*before, *(e.id for e in to_grade)])
    if not (to_grade := [exercise for exercise in exercises if exercise in to_grade]):
        raise UserError("grade.outside_policy", names=only)
    exercises, to_grade = ([policy.weighted(e) for e in some] for some in (exercises, to_grade))

    sheets = [out / name for name in OVERRIDE_FILES if (out / name).exists()]
    sheets += [paths["overrides"]] if "overrides" in paths else []
    overrides = [override for path in sheets for override in read_overrides(path)]
    notices = assign_exceptions(seats, policy, overrides, {e.id: e.points for e in exercises})
    notices += [Finding("stray", {"who": name}) for name in download.strays]
    return Assignment(course, policy, sheet, download, seats, exercises, to_grade, notices)
