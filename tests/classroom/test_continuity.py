"""A later run into the same folder: whose earlier row each submission continues."""

import zipfile

from tests.classroom import downloads as lms
from tests.classroom.downloads import POLICY, Sample, read_csv, table
from tests.support import NEIGHBOUR, RIGHT, WITHOUT_SQRT_K, write_files


def test_the_classs_zip_does_not_undo_a_resubmission(desk):
    students = [Sample(0), Sample(2)]
    mailed = f"{students[1].id}_{students[1].name}"
    files = {"s.csv": table(lms.moodle_sheet(students)), "r.csv": table(lms.roster(students))}
    write_files(desk.folder, files | {f"{mailed}.py": RIGHT})
    write_files(desk.folder / "class", lms.moodle_files(students))

    def grades():
        assert len(zipfile.ZipFile(desk.out / "moodle_feedback.zip").namelist()) == 2
        return [row[2] for row in read_csv(desk.out / "upload.csv")[1:]]

    desk.grade("class", "--sheet", "s.csv", "--roster", "r.csv")
    desk.grade(f"{mailed}.py")
    for _ in range(2):
        assert "재제출이 있어" in desk.grade() and grades() == ["100.00", "100.00"]
    desk.grade("class", "--drop", mailed)
    assert grades() == ["100.00", "0.00"]


def test_a_renamed_submission_takes_its_row_and_a_removed_one_is_named(desk):
    write_files(desk.folder / "class", {"kim.py": RIGHT, "lee.py": WITHOUT_SQRT_K, "x.py": "1"})
    desk.grade()
    (desk.folder / "class/kim.py").rename(desk.folder / "class/20270001.py")
    (desk.folder / "class/x.py").unlink()
    assert "지금은 없는 제출물" in desk.grade() and list(desk.scores) == ["20270001", "lee", "x"]
    assert "결과에 없습니다: y" in desk.grade("class", "--drop", "y", code=2)
    desk.grade("class", "--drop", "x")
    assert list(desk.scores) == ["20270001", "lee"]


def test_equal_code_in_a_reused_folder_is_another_student(desk):
    write_files(desk.folder, {"late/kim.py": RIGHT})
    desk.grade("late")
    (desk.folder / "late/kim.py").rename(desk.folder / "late/lee.py")
    desk.grade("late")
    assert desk.scores == {"kim": 10, "lee": 10}


def test_another_assignment_is_refused_but_more_exercises_are_not(desk):
    write_files(desk.folder, {"class/kim.py": RIGHT + NEIGHBOUR, "hw2/kim.py": NEIGHBOUR})
    desk.grade()
    assert "다른 과제의 점수" in desk.grade("hw2", only="cv_error", code=2)
    desk.grade(only="cv_error")
    assert desk.scores == {"kim": 20}


def test_a_namesake_in_another_section_overwrites_nobody(desk):
    write_files(desk.folder / "class", {"kim.py": RIGHT, "a.py": RIGHT})
    write_files(desk.folder / "other", dict.fromkeys(("kim.py", "b.py", "c.py"), WITHOUT_SQRT_K))
    desk.grade()
    assert "동명이인" in desk.grade("other", code=2) and desk.scores == {"a": 10, "kim": 10}


def test_new_code_under_an_old_time_is_flagged(desk):
    student = Sample(2)
    write_files(desk.folder, {"s.csv": table(lms.moodle_sheet([student])), "p.toml": POLICY})
    write_files(desk.folder / "class", lms.moodle_files([student]))
    desk.grade("class", "--sheet", "s.csv", "--policy", "p.toml")
    student.source = RIGHT
    write_files(desk.folder / "class", lms.moodle_files([student]))
    assert "제출 시각은 그대로" in desk.grade()
