"""Rosters, override sheets and times, in the forms in which people save them."""

import io
import unicodedata
from datetime import datetime, timedelta, timezone

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.gradebook.overrides import read_overrides
from grader.classroom.gradebook.roster import read_roster
from grader.classroom.gradebook.times import UnclearTime, parse_time
from grader.core.templating import say_error
from grader.findings import UserError
from tests.classroom.downloads import table
from tests.support import as_bytes

ROSTER = [["학번", "이름"], ["00270001", "예시일"], ["20270002", "예시똠"]]
OVERRIDES = [["학생", "문제", "점수", "사유"], ["00270001", "gini", "7.5", "이의, 인정"]]
OVERRIDES += [["20270002", "", "3", "재시험"]]


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(cell) if cell.isdecimal() else cell for cell in row])
        for cell in sheet["A"]:
            cell.number_format = "00000000"
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


FORMS = {
    "cp949": lambda rows: table(rows).encode("cp949"),
    "byte order mark": lambda rows: table(rows).encode("utf-8-sig"),
    "unicode text": lambda rows: table(rows, "\t").encode("utf-16"),
    "semicolons": lambda rows: "sep=;\n" + table(rows, ";").replace("7.5", "7,5"),
    "decomposed": lambda rows: unicodedata.normalize("NFD", table(rows)),
    "title and gaps": lambda rows: table([["학번"], [], rows[0], ["", ""], *rows[1:], []]),
    "other order": lambda rows: table([["비고", *row[::-1]] for row in rows]),
    "padded": lambda rows: table([[f" {cell}\u00a0" for cell in row] for row in rows]),
    "spaced headings": lambda rows: table([[" ".join(cell) for cell in rows[0]], *rows[1:]]),
    "kept as text": lambda rows: table([rows[0], *([f'="{r[0]}"', *r[1:]] for r in rows[1:])]),
    "old mac lines": lambda rows: table(rows).replace("\r\n", "\r"),
    "xlsx": lambda rows: workbook([["2027학년도 1학기"], [], *rows]),
    "a sheet per section": lambda rows: workbook(rows[:2], [["메모"]], rows[::2]),
}


def saved(tmp_path, content):
    (tmp_path / "table").write_bytes(as_bytes(content))
    return tmp_path / "table"


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(tmp_path, form):
    people = read_roster(saved(tmp_path, FORMS[form](ROSTER)))
    assert [[person.student_id, person.name] for person in people] == ROSTER[1:]
    overrides = read_overrides(saved(tmp_path, FORMS[form](OVERRIDES)))
    assert [(o.student, o.exercise, o.score, o.reason) for o in overrides] == [
        ("00270001", "gini", 7.5, "이의, 인정"),
        ("20270002", None, 3, "재시험"),
    ]


def test_a_footer_is_no_student(tmp_path):
    people = read_roster(saved(tmp_path, "Student ID,NAME\n20270001.0,예시\n총 1명,\n합계,1\n"))
    assert [person.student_id for person in people] == ["20270001"]


@pytest.mark.parametrize(
    ("read", "content", "words"),
    [
        (read_roster, "학번,이름\n2.03E+09,예시", "2번째 줄: 학번이 지수 표기"),
        (read_roster, "학번,이름\n\n,예시", "3번째 줄: 예시 학생의 학번"),
        (read_roster, "학번,이름\n1,가\n01,나", "두 번 나옵니다"),
        (read_roster, "20270001,예시", "‘학번’ 머리글"),
        (read_roster, "학번,이름\n", "한 명도 없습니다"),
        (read_roster, '학번,이름\n1,"가\n2,나\n', "닫히지 않은 큰따옴표"),
        (read_roster, '학번,이름\n1,"가\n2,나', "닫히지 않은 큰따옴표"),
        (read_roster, b"\xd0\xcf\x11\xe0" + bytes(600), "다시 저장해 주세요"),
        (read_roster, workbook(ROSTER)[:900], "다시 저장해 주세요"),
        (read_roster, "학번\n" + "1\n" * 60_000, "너무 큽니다"),
        (read_overrides, "학생,문제,점수,사유\nkim,,+2,가산", "고친 뒤의 점수"),
        (read_overrides, "학생,문제,점수,사유\nkim,,nan,가산", "점수로 읽을 수 없습니다"),
        (read_overrides, "학생,문제,점수,사유\nkim,,7,5,가산", "점수로 읽을 수 없습니다"),
        (read_overrides, "학생,문제,점수,사유\nkim,,7,", "사유를 적어"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_is_unclear_is_named(tmp_path, read, content, words):
    with pytest.raises(UserError) as refusal:
        read(saved(tmp_path, content))
    assert words in say_error(refusal.value)


CELLS = [
    "학번",
    "이름",
    "학생,문제,점수,사유",
    "제출시각",
    "1",
    "2027-1-1",
    '"',
    ",",
    ";",
    "\n",
    "\0",
]


@given(st.lists(st.sampled_from(CELLS) | st.text(max_size=3)).map("".join) | st.binary())
def test_any_file_is_read_or_refused_in_words(tmp_path_factory, content):
    for read in (read_roster, read_overrides):
        try:
            assert isinstance(read(saved(tmp_path_factory.getbasetemp(), content)), list)
        except UserError as error:
            assert say_error(error)


@pytest.mark.parametrize(
    "spelling",
    [
        "Tuesday, 9 March 2027, 10:05 PM",
        "Tuesday, March 9, 2027, 10:05 PM",
        "2027년 3월 09일, 화요일, 오후 10:05",
        "2027년 3월 9일(화) 오후 10시 5분",
        "화요일, 9 3월 2027, 10:05 PM",
        "2027. 3. 9. 오후 10:05:00",
        "2027-03-09 PM 10:05",
        "2027/3/9 22:05",
        "2027-03-09T22:05:00",
    ],
)
def test_spellings_of_one_time(spelling):
    assert parse_time(spelling) == datetime(2027, 3, 9, 22, 5)


def test_what_a_time_leaves_unsaid():
    assert parse_time("2027-03-09", latest=True) == datetime(2027, 3, 9, 23, 59, 59)
    assert parse_time("2027-03-09 18:00", latest=True) == datetime(2027, 3, 9, 18, 0, 59)
    assert parse_time("2027년 3월 9일 18시", latest=True) == datetime(2027, 3, 9, 18, 0, 59)
    assert parse_time("2027-03-09 6 PM", latest=True) == datetime(2027, 3, 9, 18, 0, 59)
    assert parse_time("2027-03-09 24:00", latest=True) == datetime(2027, 3, 10)
    assert parse_time("2027-03-09 오전 12:10") == datetime(2027, 3, 9, 0, 10)
    for zone in ("KST", "UTC+9", "GMT+09:00"):
        assert parse_time(f"2027-03-09 9:00 {zone}").utcoffset() == timedelta(hours=9)
    for unclear in ("3월 9일", "27.3.9", "10:00", "내일", "2027-03-09 9:00 EST", "46455.5"):
        with pytest.raises(UnclearTime):
            parse_time(unclear)


@given(st.datetimes(datetime(2000, 1, 1), datetime(2099, 1, 1)), st.integers(-12, 14))
def test_an_iso_time_comes_back(moment, hours):
    zoned = moment.replace(tzinfo=timezone(timedelta(hours=hours)))
    assert parse_time(zoned.isoformat(), latest=True) == zoned
