"""Everything that a run of `grade` is told, read and checked before any code runs."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from grader.classroom.batch.folder import OutputFolder
from grader.classroom.gradebook.continuity import doubts, refuse_mixing
from grader.classroom.gradebook.lms_sheet import LmsSheet, read_lms_sheet
from grader.classroom.gradebook.overrides import read_overrides
from grader.classroom.gradebook.people import joined
from grader.classroom.gradebook.policy import Policy, read_policy
from grader.classroom.gradebook.roster import read_roster
from grader.classroom.gradebook.seats import Seat, seat_class
from grader.classroom.gradebook.special_cases import assign_exceptions
from grader.classroom.intake.download import Download, open_download
from grader.classroom.intake.model import summarise
from grader.core.course import Course, Exercise
from grader.core.results import SubmissionResult
from grader.findings import Finding, UserError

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
    folder: OutputFolder,
    options: dict[str, str],
    only: list[str],
    earlier: list[SubmissionResult],
    open_files: ExitStack,
) -> Assignment:
    paths = {name: Path(options[name]) for name in PATH_OPTIONS if name in options}
    course = Course(paths.get("course"))
    policy = read_policy(paths["policy"], course) if "policy" in paths else Policy()
    roster = read_roster(paths["roster"]) if "roster" in paths else []
    sheet = read_lms_sheet(paths["sheet"], options.get("column")) if "sheet" in paths else None
    sheets = [folder.path / name for name in OVERRIDE_FILES if (folder.path / name).exists()]
    sheets += [paths["overrides"]] if "overrides" in paths else []
    overrides = [override for path in sheets for override in read_overrides(path)]
    ignored = {path.resolve() for path in (folder.path, *paths.values())}
    download = open_download(submissions, open_files, options.get("pattern"), ignored, course.ids)

    summarise(download.entries)
    origin = folder.relative(submissions)
    handins = [
        replace(e.handin, origin=origin, content=e.summary.content) for e in download.entries
    ]
    seats = seat_class(handins, earlier, joined(roster, sheet.people if sheet else []), policy)
    current = {seat.label for seat in seats if not seat.is_kept}
    entries = [entry for entry in download.entries if entry.handin.label in current]
    before = sorted({result.id for row in earlier for result in row.exercises})
    exercises, to_grade = _exercises(course, policy, only, before, any(s.is_kept for s in seats))
    refuse_mixing(seats, not set(before) & {exercise.id for exercise in to_grade})

    notices = assign_exceptions(seats, policy, overrides, {e.id: e.points for e in exercises})
    notices += doubts(seats, origin)
    notices += [Finding("stray", {"who": name}) for name in download.strays]
    crowded = [entry.handin.label for entry in entries if entry.summary.holds_several_students]
    notices += [Finding("several_students", {"who": label}) for label in crowded]
    download = Download(entries, download.strays)
    return Assignment(course, policy, sheet, download, seats, exercises, to_grade, notices)


def _exercises(
    course: Course, policy: Policy, only: list[str], before: list[str], is_part: bool
) -> tuple[list[Exercise], list[Exercise]]:
    gone = set(before) - set(course.ids)
    if gone and not policy.exercises:
        raise UserError("grade.other_course", ids=sorted(gone))
    # A download of one late student is graded on the exercises that the class had.
    asked = course.select(only or policy.exercises or (before if is_part else []))
    columns = course.select(policy.exercises or [*before, *(exercise.id for exercise in asked)])
    to_grade = [policy.weighted(exercise) for exercise in columns if exercise in asked]
    if not to_grade:
        raise UserError("grade.outside_policy", names=only)
    return list(map(policy.weighted, columns)), to_grade
