"""A later run into the same folder: a student's attempts, and which of them counts."""

import zipfile
from datetime import timedelta

import pytest

from tests.classroom import downloads as lms
from tests.classroom.downloads import POLICY, Sample, table
from tests.support import NEIGHBOUR, RIGHT, WITHOUT_SQRT_K, write_files


def test_the_classs_zip_does_not_undo_a_resubmission(desk):
    students = [Sample(0), Sample(2)]
    mailed = f"{students[1].id}_{students[1].name}"
    files = {"s.csv": table(lms.moodle_sheet(students)), "r.csv": table(lms.roster(students))}
    write_files(desk.folder, files | {f"{mailed}.py": RIGHT})
    write_files(desk.folder / "class", lms.moodle_files(students))

    def grades():
        assert len(zipfile.ZipFile(desk.out / "moodle_feedback.zip").namelist()) == 2
        return desk.uploaded

    desk.grade("class", "--sheet", "s.csv", "--roster", "r.csv")
    desk.grade(f"{mailed}.py")
    for _ in range(2):
        desk.grade()
        assert grades() == ["100.00", "100.00"]
    desk.grade("class", "--drop", mailed)
    assert grades() == ["100.00", "0.00"]


def test_a_renamed_submission_takes_its_row_and_a_removed_one_is_named(desk):
    write_files(desk.folder / "class", {"kim.py": RIGHT, "lee.py": WITHOUT_SQRT_K, "x.py": "1"})
    desk.grade()
    (desk.folder / "class/kim.py").rename(desk.folder / "class/20270001.py")
    (desk.folder / "class/x.py").unlink()
    assert "없는 1명의 결과는 그대로" in desk.grade() and list(desk.scores) == [
        "20270001",
        "lee",
        "x",
    ]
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
    assert "과제의 함수가 하나도 없어" in desk.grade("hw2", only="cv_error", code=2)
    desk.grade(only="cv_error")
    assert desk.scores == {"kim": 20}


def test_a_namesake_in_another_section_overwrites_nobody(desk):
    write_files(desk.folder / "class", {"kim.py": RIGHT, "a.py": RIGHT})
    write_files(desk.folder / "other", dict.fromkeys(("kim.py", "b.py", "c.py"), WITHOUT_SQRT_K))
    desk.grade()
    desk.grade("other")
    assert desk.grades["kim"] == "held"
    desk.answer("whose", "다른 학생")
    desk.grade("other")
    assert sorted(desk.grades.values()) == [0, 0, 0, 10, 10] and not desk.questions


def test_new_code_under_an_old_time_waits_for_a_new_sheet(desk):
    student = Sample(2)
    write_files(desk.folder, {"s.csv": table(lms.moodle_sheet([student])), "p.toml": POLICY})
    write_files(desk.folder / "class", lms.moodle_files([student]))
    desk.grade("class", "--sheet", "s.csv", "--policy", "p.toml")
    student.source = RIGHT
    write_files(desk.folder / "class", lms.moodle_files([student]))
    for _ in range(2):
        desk.grade()
        assert desk.kinds == ["when"] and desk.uploaded == [""]
    student.time += timedelta(hours=6)
    write_files(desk.folder, {"s.csv": table(lms.moodle_sheet([student]))})
    desk.grade()
    assert desk.uploaded == ["90.00"] and not desk.questions


def test_old_code_keeps_its_time_when_the_sheet_has_a_newer_one(desk):
    students = [Sample(0), Sample(9)]
    write_files(desk.folder, {"s.csv": table(lms.moodle_sheet(students)), "p.toml": POLICY})
    write_files(desk.folder / "class", lms.moodle_files(students))
    desk.grade("class", "--sheet", "s.csv", "--policy", "p.toml")
    students[1].time += timedelta(days=3)
    write_files(desk.folder, {"s.csv": table(lms.moodle_sheet(students))})
    desk.grade()
    assert desk.uploaded == ["100.00", ""]
    for words, grade in (("전의 시각", "100.00"), ("새 시각", "50.00")):
        desk.answer("newer_upload", words)
        desk.grade()
        assert desk.uploaded == ["100.00", grade]
        (desk.out / "questions.csv").unlink()
        desk.grade()


def test_two_downloads_in_one_folder_are_two_attempts(desk):
    student = Sample(0)
    for name, student.source in (("a", RIGHT), ("b", WITHOUT_SQRT_K)):
        write_files(desk.folder, {f"class/{name}.zip": lms.zipped(lms.moodle_files([student]))})
    desk.grade()
    assert desk.kinds == ["which_attempt"]
    desk.answer("which_attempt", "2")
    for _ in range(2):
        desk.grade()
        assert list(desk.grades.values()) == [0]


def test_a_grade_comes_whole_from_the_resubmission_even_under_only(desk):
    write_files(desk.folder, {"a/20270001.py": NEIGHBOUR, "b/20270001.py": RIGHT + NEIGHBOUR})
    desk.grade("a", only="one_se_rule,cv_error")
    desk.grade("b", only="cv_error")
    assert desk.grades == {"20270001": 20}


def test_the_policy_chooses_the_last_attempt_or_the_best(desk):
    write_files(desk.folder, {"class/20270001.py": RIGHT, "p.toml": 'attempts = "best"'})
    desk.grade()
    write_files(desk.folder, {"class/20270001.py": WITHOUT_SQRT_K})
    desk.grade()
    assert desk.grades == {"20270001": 0}
    desk.grade("class", "--policy", "p.toml")
    assert desk.grades == {"20270001": 10}


def test_a_copy_by_mail_does_not_lift_a_penalty(desk):
    student = Sample(3)
    files = {"s.csv": table(lms.moodle_sheet([student])), "r.csv": table(lms.roster([student]))}
    write_files(desk.folder, files | {"p.toml": POLICY, f"{student.id}.py": RIGHT})
    write_files(desk.folder / "class", lms.moodle_files([student]))
    desk.grade("class", "--sheet", "s.csv", "--roster", "r.csv", "--policy", "p.toml")
    desk.grade(f"{student.id}.py")
    assert desk.kinds == ["when"] and desk.uploaded == [""]


def test_going_back_to_earlier_code_is_asked_about_until_answered(desk):
    write_files(desk.folder, {"late/20270002.py": RIGHT})
    for source in (RIGHT, WITHOUT_SQRT_K, RIGHT):
        write_files(desk.folder, {"class/20270001.py": source})
        desk.grade()
    desk.grade("late")
    assert desk.grades["20270001"] == "held"
    desk.answer("which_attempt", "1")
    desk.grade()
    assert desk.grades["20270001"] == 10 and not desk.questions
    desk.grade("late", "--drop", "20270001")
    assert list(desk.grades) == ["20270002"]


def test_a_second_sections_sheet_needs_a_folder_of_its_own(desk):
    for name, number in (("a", 0), ("b", 2)):
        write_files(desk.folder / name, lms.moodle_files([Sample(number)]))
        write_files(desk.folder, {f"{name}.csv": table(lms.moodle_sheet([Sample(number)]))})
    desk.grade("a", "--sheet", "a.csv")
    assert "분반마다" in desk.grade("b", "--sheet", "b.csv", code=2)


@pytest.mark.parametrize("status", ["Draft (not submitted)", "No submission"])
def test_code_that_was_never_submitted_is_not_the_best_attempt_unasked(desk, status):
    student = Sample(0)
    write_files(desk.folder, {"p.toml": POLICY + 'attempts = "best"'})
    for name, state in (("a", status), ("b", "Submitted for grading")):
        header, row = lms.moodle_sheet([student])
        write_files(desk.folder, {"s.csv": table([[*header, "Status"], [*row, state]])})
        write_files(desk.folder / name, lms.moodle_files([student]))
        desk.grade(name, "--sheet", "s.csv", "--policy", "p.toml")
        assert desk.uploaded == [""]
        student.source, student.time = lms.PARTLY_RIGHT, student.time + timedelta(hours=1)
    desk.answer(desk.kinds[0], "미제출")
    desk.grade("b")
    assert desk.uploaded == ["40.00"] and not desk.questions
