"""Reads a student number and a name out of whatever a file or folder is called."""

import re
from collections.abc import Iterable

from grader.findings import UserError

_NUMBER = re.compile(r"(?<!\d)(?:(?:19|20)\d\d-\d{5}|\d{6,12})(?!\d)")
_DATE = re.compile(r"(20)?[2-4]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_HANGUL_WORD = re.compile(r"[가-힣]+")
_COURSEWORK = re.compile(
    "(과제|숙제|실습|제출|최종|수정|답안|정답|복사본|사본|레포트|리포트|보고서|주차|문제|안내|코드"
    "|노트북|진짜|기말|중간|고사|나무|강의|재|본|용|물|안)+"
)
_DEPARTMENT = re.compile(".*(학과|학부|공학|전공|분반|학습|러닝|검증|포레스트)")
_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민나진지엄채원천"
    "방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용예경봉사부가복태목형피두"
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


def name_words(text: str) -> list[str]:
    """The Hangul words that could be a name, with a family name that stands apart joined."""
    joined = re.sub(r"(?<![가-힣0-9])([가-힣]) (?=[가-힣]{1,2}(?![가-힣]))", r"\1", text)
    words: list[str] = _HANGUL_WORD.findall(joined)
    return [
        word
        for word in words
        if len(word) > 1 and not _COURSEWORK.fullmatch(word) and not _DEPARTMENT.fullmatch(word)
    ]


def is_surely_a_name(word: str) -> bool:
    return len(word) == 3 and word[0] in _SURNAMES and name_words(word) == [word]


def person_name(text: str) -> str:
    words = name_words(text)
    return min(words, key=lambda word: (not is_surely_a_name(word), len(word) > 4), default="")


def names_a_student(text: str) -> bool:
    return is_surely_a_students(student_number(text)) or is_surely_a_name(person_name(text))


def name_several_students(texts: Iterable[str]) -> bool:
    people = {(student_number(text), person_name(text)) for text in texts}
    numbers, names = {n for n, _ in people if n}, {name for n, name in people if n and name}
    return len(numbers) > 1 and (len(names) > 1 or len(numbers) > 0.8 * len(people) > 4)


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
