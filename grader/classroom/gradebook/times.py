"""Dates and times as Moodle, Excel and people write them, in Korean or English."""

import calendar
import re
import warnings
from datetime import datetime, timedelta

from grader.findings import LabelledError

_REWRITES = (
    (r"\(?[월화수목금토일]요일\)?,?|\([월화수목금토일]\)", " "),
    # Blackboard's spelling, whose last dashes dateutil would take for a time zone.
    (r"(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)", r"\1 \2:\3:\4"),
    (r"(\d{4})년\s*([A-Za-z]+)\s*(\d\d?)일", r"\3 \2 \1"),
    (r"(\d{4})\s*[년.]\s*(\d\d?)\s*[월.]\s*(\d\d?)\s*[일.]?", r"\1-\2-\3 "),
    (r"(\d\d?)\s*시\s*(\d\d?)\s*분\s*(\d\d?)\s*초", r"\1:\2:\3"),
    (r"(\d\d?)\s*시\s*(\d\d?)\s*분", r"\1:\2"),
    (r"(\d\d?)\s*시", r"\1:00"),
    (r"(오전|오후|AM|PM)\s*(\d[\d:]*)", r"\2 \1"),
    ("오전", "AM"),
    ("오후", "PM"),
    # dateutil reads "UTC+9" the POSIX way, as nine hours behind.
    (r"(?:UTC|GMT)\s*(?=[+-]\d)", ""),
    (r"(?i)(?<=\s)(\d\d?)\s*([ap]m)\b", r"\1:00 \2"),
)
_END_OF_DAY = re.compile(r"(?<![\d:])24:00(:00)?")


class UnclearTime(LabelledError):
    """Labelled `bad_time`, or `ambiguous_time` for the likes of 01/02/2027."""


def parse_time(given: str, latest: bool = False) -> datetime:
    """What is left unsaid is filled in for the earliest moment meant, or else the `latest`."""
    from dateutil import parser

    text = given[:100]
    for spelling, plain in _REWRITES:
        text = re.sub(spelling, plain, text)
    text = re.sub(r"(\d\d?)월", lambda month: calendar.month_abbr[int(month[1]) % 13], text)
    text, is_end_of_day = _END_OF_DAY.subn("00:00:00", text)
    unsaid = (23, 59, 59) if latest else (0, 0, 0)
    is_year_first = bool(re.match(r"\s*\d{4}", text))
    try:
        with warnings.catch_warnings(action="error"):
            # Read twice with other defaults: what differs was not said, or can be read two ways.
            one, other = (
                parser.parse(
                    text,
                    default=datetime(year, month, month, *unsaid),
                    dayfirst=month == 2 and not is_year_first,
                    yearfirst=month == 2,
                    tzinfos=_zone_seconds,
                )
                for year, month in ((2000, 1), (2004, 2))
            )
        # Which also refuses an offset such as +99:00.
        if (one, one.utcoffset()) != (other, other.utcoffset()):
            raise UnclearTime("ambiguous_time", given=given)
        return one + timedelta(days=is_end_of_day)
    except (ValueError, OverflowError, Warning) as error:
        raise UnclearTime("bad_time", given=given) from error


def _zone_seconds(name: str | None, offset: int | None) -> int | None:
    if name in ("UTC", "GMT", "Z", "KST") and not offset:
        return 9 * 3600 if name == "KST" else 0
    if name:
        raise ValueError(name)
    return offset
