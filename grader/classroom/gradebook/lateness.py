"""How late a submission was, by the best record there is. With no record there is no penalty."""

from datetime import datetime

from grader.classroom.gradebook.people import Person
from grader.classroom.gradebook.policy import Policy
from grader.core.results import Lateness
from grader.core.submission import Handin


def lateness(
    policy: Policy, handin: Handin, person: Person | None, extension: datetime | None
) -> Lateness | None:
    if policy.deadline is None:
        return None
    deadline = extension or policy.deadline
    moment, source = handin.submitted_at, handin.layout
    # A sheet's time is that of the LMS's copy, not of one that came by another way.
    if person and person.submitted_at and (person.time_source == "roster" or person.lms == source):
        moment, source = person.submitted_at, person.time_source
    elif handin.fetched_at and handin.fetched_at <= deadline:
        # A commit first seen after the deadline may well have been pushed before it.
        moment = handin.fetched_at
    if moment:
        moment = policy.zoned(moment)
        # Timestamps, since two times of one zone subtract as if clocks were never changed.
        hours = max(0.0, moment.timestamp() - deadline.timestamp()) / 3600
        percent = max((tier.percent for tier in policy.late if hours > tier.after_hours), default=0)
        return Lateness(source, deadline, moment, round(hours, 4), hours > 0, percent)
    if handin.marked_late:
        # Canvas says only that it was late, which is sure to reach the mildest tier alone.
        mildest = [tier.percent for tier in policy.late if tier.after_hours == 0 and not extension]
        return Lateness(source, deadline, is_late=True, percent=sum(mildest))
    if handin.marked_late is False:
        return Lateness(source, deadline, hours=0.0)
    return Lateness("none", deadline)
