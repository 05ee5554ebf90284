"""What a row of Moodle's worksheet says besides the grade, in English or Korean."""

import re
from dataclasses import dataclass
from datetime import datetime

from grader.classroom.gradebook.people import time_in
from grader.classroom.gradebook.tables import Row

_EXTENSION = re.compile(r"Extension granted until: (.+)|(.+?) ?까지 연장")
_HOURS_IN = {"year": 8760, "day": 24, "hour": 1, "min": 1 / 60, "sec": 1 / 3600}
_HOURS_IN |= {"년": 8760, "일": 24, "시간": 1, "분": 1 / 60, "초": 1 / 3600}


@dataclass
class MoodleDates:
    due: datetime | None
    extension: datetime | None
    # As the status words it, to two units.
    hours_late: float | None


def why_not_submitted(row: Row | None) -> str:
    status = row["status"] if row else ""
    if status.startswith(("Draft", "초안")):
        return "draft"
    return "withdrawn" if status.startswith(("No submission", "제출이 없습니다")) else ""


def moodle_dates(row: Row) -> MoodleDates:
    dates = MoodleDates(time_in(row, "due"), None, None)
    for part in row["status"].split(" - "):
        extension = _EXTENSION.match(part)
        if extension:
            dates.extension = time_in(row, "status", extension[1] or extension[2])
        elif part.endswith((" late", "늦음")):
            amounts = re.findall(rf"(\d+) ?({'|'.join(_HOURS_IN)})", part)
            dates.hours_late = sum(int(count) * _HOURS_IN[unit] for count, unit in amounts)
    return dates
