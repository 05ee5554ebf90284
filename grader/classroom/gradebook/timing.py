"""When each attempt was handed in. A table's time is that of one attempt, and stays with it."""

from datetime import datetime

from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.moodle_status import why_not_submitted
from grader.classroom.gradebook.people import time_in
from grader.classroom.gradebook.policy import Policy
from grader.classroom.gradebook.students import Student
from grader.classroom.gradebook.tables import Row
from grader.findings import UserError


def listed_time(row: Row | None, policy: Policy) -> datetime | None:
    try:
        moment = time_in(row, "time")
    except UserError:
        # With no deadline, a time that cannot be read costs nobody anything.
        if policy.deadline:
            raise
        return None
    return policy.zoned(moment) if moment else None


def from_the_lms(student: Student) -> list[Attempt]:
    """A sheet's time is that of the LMS's copy, not of one that came by another way."""
    lms = student.person.lms
    return [a for a in student.attempts if any(handin.layout == lms for handin in a.handins)]


def give_times(student: Student, policy: Policy) -> None:
    in_sheet = listed_time(student.person.sheet_row, policy)
    attempts = from_the_lms(student)
    if in_sheet and attempts and in_sheet not in [a.time_by("sheet_time") for a in attempts]:
        described = ([a for a in attempts if a.is_current] or attempts)[-1]
        if described.time_by("sheet_time") is None:
            described.first.sheet_time = in_sheet

    # The instructor's own column, which they may correct or empty, is about the newest attempt.
    in_roster = listed_time(student.person.roster_row, policy)
    if student.person.roster_row and student.attempts:
        if in_roster is None:
            for handin in student.attempts[-1].handins:
                handin.roster_time = None
        elif in_roster not in [attempt.time_by("roster_time") for attempt in student.attempts]:
            student.attempts[-1].first.roster_time = in_roster


def give_status(student: Student, policy: Policy) -> None:
    """A draft stays one when the sheet has gone on to later code."""
    attempts = from_the_lms(student)
    status = why_not_submitted(student.person.sheet_row)
    in_sheet = listed_time(student.person.sheet_row, policy)
    at_that_time = [a for a in attempts if in_sheet and a.time_by("sheet_time") == in_sheet]
    described = at_that_time or [a for a in attempts if a.is_current] or attempts
    for attempt in attempts if status == "withdrawn" else described[-1:]:
        attempt.first.not_submitted = status


def time_of(attempt: Attempt, policy: Policy) -> tuple[datetime | None, str]:
    """By the best record there is, and whose record that is."""
    layout = next((h.layout for h in attempt.handins if h.submitted_at), attempt.first.layout)
    records = {"roster_time": "roster", "sheet_time": "sheet", "submitted_at": layout}
    for field, source in records.items():
        moment = attempt.time_by(field)
        if moment:
            return policy.zoned(moment), source
    return None, layout


def has_anothers_time(student: Student, attempt: Attempt, policy: Policy) -> bool:
    """Whether a table still gives the time of an earlier attempt, and so none for this one."""
    in_roster = listed_time(student.person.roster_row, policy)
    in_sheet = listed_time(student.person.sheet_row, policy)
    is_listed = in_roster or (in_sheet and attempt in from_the_lms(student))
    return bool(is_listed) and time_of(attempt, policy)[0] is None


def newer_in_sheet(student: Student, policy: Policy) -> datetime | None:
    """The time of an upload to the LMS whose code has not been seen."""
    in_sheet = listed_time(student.person.sheet_row, policy)
    known = [attempt.time_by("sheet_time") for attempt in from_the_lms(student)]
    latest = max(filter(None, known), default=None)
    return in_sheet if in_sheet and latest and in_sheet > latest else None
