"""Unedited exports of Moodle 4.3, whose students are samples.

a1 is individual, a2 and a5 are for groups, a3 and a6 have scales, and a4 is anonymous.
"""

import re
import zipfile
from pathlib import Path

import pytest

from tests.classroom.downloads import read_csv
from tests.support import RIGHT, write_files

EXPORTS = Path(__file__).with_name("moodle_4_3")
NUMBERS = [str(20270001 + n) for n in range(12)]
# 2 was in the last minute, 3 late, 4 had an extension, 5 left a draft and 12 had a later due date.
A1 = [100, 66.67, 90, 100, "held", "absent", 100, 100, 100, 33.33, 0, 100]


def grade(desk, download, sheet):
    options = ["--sheet", EXPORTS / f"{sheet}.csv", "--roster", EXPORTS / "roster.csv"]
    options += ["--policy", EXPORTS / "policy.toml"]
    return desk.grade(EXPORTS / f"{download}.zip", *options, only="gini,majority_vote")


def in_moodle(desk, sheet):
    """By student number, the uploaded grade, or else why there is none."""
    rows = read_csv(EXPORTS / f"{sheet}.csv")[1:]
    numbers = [next(cell for cell in row if cell in NUMBERS) for row in rows]
    uploaded = dict(zip(numbers, desk.uploaded, strict=True))
    return [float(uploaded[n]) if uploaded[n] else desk.grades[n] for n in NUMBERS]


@pytest.mark.parametrize(("download", "language"), [("a1-flat", "ko"), ("a1-folders", "en")])
def test_extensions_due_dates_and_a_draft(desk, download, language):
    sheet = f"a1-worksheet-{language}"
    grade(desk, download, sheet)
    assert in_moodle(desk, sheet) == A1 and desk.kinds == ["draft"]
    assert {len(row) for row in read_csv(desk.out / "upload.csv")} == {3}
    pages = zipfile.ZipFile(desk.out / "moodle_feedback.zip")
    assert len(pages.namelist()) == 10
    assert sum("66.67" in pages.read(name).decode() for name in pages.namelist()) == 1
    desk.answer("draft", "인정")
    grade(desk, download, sheet)
    assert in_moodle(desk, sheet)[4] == 100 and not desk.questions


@pytest.mark.parametrize("language", ["ko", "en"])
def test_one_answer_settles_two_namesakes_on_a_sheet_with_no_numbers(desk, language):
    sheet = f"a1-worksheet-{language}-no-id"
    grade(desk, "a1-folders", sheet)
    assert desk.grades["20270001"] == desk.grades["20270002"] == "held"
    first = next(q for q in desk.questions if "sample01" in q.get("values", {}).get("email", ""))
    desk.answer("which_student", "20270001", first["subject"])
    grade(desk, "a1-folders", sheet)
    assert desk.kinds == ["draft"] and in_moodle(desk, f"a1-worksheet-{language}") == A1


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_typed_grade_is_replaced_only_on_the_teachers_word(desk, language):
    sheet = f"a1-worksheet-{language}-after-manual-edits"
    grade(desk, "a1-folders", sheet)
    typed = {q["values"]["typed"]: q["subject"] for q in desk.questions if "values" in q}
    assert set(typed) == {70, 95} and set(desk.uploaded) == {""}
    desk.answer("typed_grade", "채점기 점수")
    desk.answer("typed_grade", "LMS 점수", typed[95])
    grade(desk, "a1-folders", sheet)
    assert sorted(filter(None, desk.uploaded)) == ["100.00", "100.00"]
    assert desk.grades["20270003"] == 14.25


@pytest.mark.parametrize(
    ("download", "sheet"),
    [
        ("a2-flat", "a2-worksheet-en"),
        ("a2-folders", "a2-worksheet-ko"),
        ("a5-folders", "a5-worksheet-en"),
        ("a5-folders", "a5-worksheet-ko"),
    ],
)
def test_a_groups_grade_goes_to_its_members(desk, download, sheet):
    grade(desk, download, sheet)
    assert in_moodle(desk, sheet) == [100] * 4 + [66.67] * 4 + [33.33] * 4
    assert not desk.questions


@pytest.mark.parametrize(
    "sheet", ["a3-worksheet-en", "a3-worksheet-ko", "a6-worksheet-en", "a6-worksheet-ko"]
)
def test_no_points_are_written_into_a_scale(desk, sheet):
    grade(desk, f"{sheet[:2]}-folders", sheet)
    assert desk.kinds == ["scale"] and not (desk.out / "upload.csv").exists()


@pytest.mark.parametrize(
    ("download", "language"), [("a4-flat", "ko"), ("a4-folders", "ko"), ("a4-folders-en", "en")]
)
def test_an_anonymous_assignment(desk, download, language):
    grade(desk, download, f"a4-worksheet-{language}")
    rows = read_csv(desk.out / "upload.csv")[1:]
    uploaded = {int(row[0][-2:]): float(row[1]) for row in rows if row[1]}
    assert uploaded == {38: 33.33, 39: 100, 40: 90, 45: 0, 46: 66.67}


def test_dropping_a_member_does_not_drop_the_group(desk):
    grade(desk, "a2-folders", "a2-worksheet-ko")
    assert "모둠의 것입니다" in desk.grade(
        EXPORTS / "a2-folders.zip", "--drop", "20270001", only=None, code=2
    )


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_file_for_which_moodle_has_no_submission_is_asked_about(desk, language):
    sheet = EXPORTS / f"a1-worksheet-{language}.csv"
    [number] = [re.sub(r"\D", "", row[0]) for row in read_csv(sheet) if "20270006" in row]
    write_files(desk.folder, {f"class/정 예시_{number}_assignsubmission_file/a.py": RIGHT})
    desk.grade("class", "--sheet", sheet)
    assert desk.grades["20270006"] == "held" and "withdrawn" in desk.kinds
