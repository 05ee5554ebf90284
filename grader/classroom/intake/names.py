"""The numbers and words in a file's name. What a person's name looks like is never guessed."""

import re

from grader.findings import UserError

# Starts what stands for a student of the roster, as against a bare number.
LISTED = "#"
# Starts a name that several students of the roster have.
NAMESAKE = "?"

_NUMBER = re.compile(r"(?<!\d)(?:(?:19|20)\d\d-\d{5}|\d{6,12})(?!\d)")
_DATE = re.compile(r"(20)?[2-4]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d{4}|\d{6})?")
_WORD = re.compile(r"[가-힣]+|[^\W\d_가-힣]+")
_FIELDS = {"학번": "id", "id": "id", "이름": "name", "name": "name"}


def numbers_in(text: str) -> list[str]:
    return list(dict.fromkeys(_NUMBER.findall(text)))


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def may_be_a_date(number: str) -> bool:
    """20270309 is a date, and in a large class someone's number too."""
    return len(number) in (6, 8, 12) and bool(_DATE.fullmatch(number))


def student_number(text: str) -> str:
    """Empty if there is none or several. Beside a student number, a date or a time is none."""
    numbers = numbers_in(text)
    longer = [number for number in numbers if len(number) > 6] or numbers
    undated = [number for number in longer if not may_be_a_date(number)] or longer
    return undated[0] if len(undated) == 1 else ""


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """`{학번}` and `{이름}` stand for those, and `*` for anything. It must fit the whole stem."""
    pieces = re.split(r"(\{[^{}]*\}|\*+)", pattern)
    fields = [_FIELDS.get(piece[1:-1].strip().lower()) for piece in pieces[1::2] if piece[0] == "{"]
    if not fields or None in fields or len(set(fields)) < len(fields) or len(pieces) > 13:
        raise UserError("intake.bad_pattern", pattern=pattern)
    forms = {"id": r"(?<![0-9A-Za-z])(?P<id>[0-9A-Za-z]+(?:-\d+)?)(?![0-9A-Za-z])"}
    forms["name"] = "(?P<name>[^_]+?)"
    for place, piece in enumerate(pieces):
        if place % 2 == 0:
            pieces[place] = re.escape(piece)
        else:
            pieces[place] = forms[fields.pop(0) or ""] if piece[0] == "{" else ".*?"
    # A browser numbers a second download.
    return re.compile("".join(pieces) + r"(?: ?\(\d\d?\))?", re.IGNORECASE)
