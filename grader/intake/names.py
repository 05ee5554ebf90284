"""Reads a student number and a name out of whatever a file or folder is called."""

import re

from grader.findings import UserError

_NUMBER = re.compile(r"(?<!\d)(?:(?:19|20)\d\d-\d{5}|\d{6,12})(?!\d)")
_DATE = re.compile(r"(20)?[2-4]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_HANGUL_WORD = re.compile(r"[가-힣]+")
_NOT_A_NAME = re.compile(
    "과제|숙제|실습|제출|최종|수정|답안|복사본|사본|레포트|리포트|보고서|학과|학부|전공|분반|주차"
    "|머신러닝|기계학습|교차검증|랜덤포레스트"
)
_COPY_MARK = re.compile(r"\s*\((\d{1,2})\)$")
_FIELDS = {"학번": "id", "id": "id", "이름": "name", "name": "name"}


def student_number(text: str) -> str:
    """Empty if there is none or several. Beside a student number, a date is not a second one."""
    numbers = list(dict.fromkeys(_NUMBER.findall(text)))
    if len(numbers) > 1:
        numbers = [number for number in numbers if not _DATE.fullmatch(number)] or numbers
    return numbers[0] if len(numbers) == 1 else ""


def is_surely_a_students(number: str) -> bool:
    return bool(re.fullmatch(r"(19|20)[\d-]{6,8}", number)) and not _DATE.fullmatch(number)


def person_name(text: str) -> str:
    """The first Hangul word that could be a name, with a family name that stands apart joined."""
    words: list[str] = [word for word in _HANGUL_WORD.findall(text) if not _NOT_A_NAME.search(word)]
    if len(words) > 1 and len(words[0]) == 1 and f"{words[0]} {words[1]}" in text:
        return words[0] + words[1]
    return next((word for word in words if len(word) > 1), "")


def without_copy_mark(stem: str) -> tuple[str, int]:
    """A browser saves the second download of `a` as `a (1)`."""
    match = _COPY_MARK.search(stem)
    return (stem[: match.start()], int(match[1])) if match else (stem, 0)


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
    return re.compile("".join(pieces), re.IGNORECASE)
