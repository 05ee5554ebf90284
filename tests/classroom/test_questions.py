"""What the files leave open holds the students whom it touches, until it is answered once."""

import pytest

from tests.classroom.downloads import (
    PARTLY_RIGHT,
    UNFILLED,
    Sample,
    canvas_sheet,
    moodle_files,
    read_csv,
    table,
    zipped,
)
from tests.support import NEIGHBOUR, RIGHT, write_files

ROSTER = "학번,이름\n20270001,김예\n20270002,김예시\n20270003,이예시\n20270004,이예시\n"


def grade(desk, files):
    write_files(desk.folder, {"r.csv": ROSTER} | {f"class/{n}": text for n, text in files.items()})
    return desk.grade("class", "--roster", "r.csv")


def test_a_held_student_has_no_grade_anywhere_and_an_answer_lasts(desk):
    grade(desk, {"20270001_김예시.py": RIGHT})
    assert list(desk.grades.values()) == ["held", "held", "absent", "absent", "held"]
    header, *rows = read_csv(desk.out / "grades.csv")
    assert [row[3] for row in rows if row[header.index("상태")] == "보류"] == [""] * 3
    desk.answer("whose", "20270002")
    for options in ([], ["--fresh", "--roster", "r.csv"], []):
        desk.grade("class", *options)
        assert list(desk.grades.values()) == ["absent", 10, "absent", "absent"]
        assert not desk.questions
    assert read_csv(desk.out / "questions.csv")[1][-1] == "20270002"


def test_an_answer_stays_with_its_file_when_a_namesake_arrives(desk):
    grade(desk, {"2반/이예시.py": RIGHT, "2반/20270001.py": RIGHT, "2반/20270002.py": RIGHT})
    desk.answer("whose", "20270004")
    write_files(desk.folder, {"late/이예시.py": PARTLY_RIGHT})
    desk.grade("late")
    assert desk.grades["20270003"] == desk.grades["20270004"] == "held"
    desk.answer("whose", "20270003")
    desk.grade("late")
    assert list(desk.grades.values()) == [10, 10, 4, 10]


def test_a_file_of_nobodys_holds_only_those_who_have_handed_in_nothing(desk):
    grade(desk, {"과제.py": RIGHT, "20270001.py": RIGHT, "20270003.py": RIGHT})
    assert list(desk.grades.values()) == [10, "held", 10, "held", "held"]
    desk.answer("whose", "무시")
    desk.grade()
    assert list(desk.grades.values()) == [10, "absent", 10, "absent"]


def test_folders_of_bare_names_may_be_sections(desk):
    names = ["1분반/가.py", "1분반/나.py", "2분반/다.py", "2분반/라.py"]
    write_files(desk.folder / "class", dict.fromkeys(names, RIGHT))
    desk.grade()
    assert list(desk.grades.values()) == ["held", "held"]
    desk.answer("one_or_many", "여러 명")
    desk.grade()
    assert list(desk.grades.values()) == [10] * 4


def test_an_answer_that_names_no_one_student_is_refused_with_the_choices(desk):
    grade(desk, {"이예시.py": RIGHT})
    desk.answer("whose", "이예시")
    assert "20270003_이예시" in desk.grade(code=2)


@pytest.mark.parametrize("settle", ["answer", "override"])
def test_something_to_look_at_leaves_the_list_once_it_is_settled(desk, settle):
    grade(desk, {"20270001.py": RIGHT.replace("one_se_rule", "one_se_rul")})
    if settle == "answer":
        desk.answer("misnamed", "확인")
    else:
        write_files(desk.out, {"overrides.csv": "학번,문제,점수,사유\n20270001,one_se_rule,9,이름"})
    desk.grade()
    assert not desk.questions


def test_two_files_with_different_answers_may_be_one_student_or_two(desk):
    write_files(desk.folder / "class", {"kim.py": RIGHT, "lee.py": NEIGHBOUR})
    desk.grade(only="one_se_rule,cv_error")
    assert desk.grades == {"class": "held"}
    desk.answer("one_or_many", "여러 명")
    desk.grade(only=None)
    assert desk.grades == {"kim": 10, "lee": 10}


def test_a_number_that_the_roster_and_the_sheet_spell_differently_makes_no_second_student(desk):
    student = Sample(0)
    files = {
        "s.csv": table(canvas_sheet([student])),
        "r.csv": f"학번,이름\n20270010,{student.name}",
    }
    write_files(desk.folder, files | {f"class/{student.id}.py": RIGHT})
    desk.grade("class", "--roster", "r.csv", "--sheet", "s.csv")
    assert set(desk.grades.values()) == {"held"}
    desk.answer("which_student", "20270010")
    desk.grade()
    assert desk.grades == {"20270010": 10}


@pytest.mark.parametrize("folder", ["1분반", "20270002_김예시"])
def test_a_numbered_file_does_not_take_the_answers_beside_it(desk, folder):
    files = {f"{folder}/20270001.py": PARTLY_RIGHT, f"{folder}/hw.py": RIGHT}
    grade(desk, files | {"20270003.py": RIGHT})
    assert "one_or_many" in desk.kinds and desk.grades["20270001"] in ("held", "absent")
    assert list(desk.grades.values()).count(10) == 1
    desk.answer("one_or_many", "여러 명")
    desk.grade()
    assert desk.grades["20270001"] == 4 and desk.kinds == ["whose"]


def test_a_student_who_joins_the_roster_late_has_one_row(desk):
    grade(desk, {"20279999.py": RIGHT, "20270001.py": RIGHT})
    desk.answer("whose", "다른 학생")
    write_files(desk.folder, {"r.csv": f"{ROSTER}20279999,박예시"})
    desk.grade()
    assert len(desk.rows) == 5 and desk.grades["20279999"] == 10


@pytest.mark.parametrize("form", ["{name}_과제1_{id}", "과제1_{id}_{name}", "{name}_{id}_과제"])
def test_with_no_roster_one_number_under_two_names_is_asked_about(desk, form):
    typed = {"예시일": "20270001", "예시이": "20270001", "예시삼": "20270003"}
    stems = {name: form.format(name=name, id=number) for name, number in typed.items()}
    write_files(desk.folder / "class", {f"{stems[name]}.py": f"{RIGHT}# {name}" for name in typed})
    desk.grade()
    desk.answer("whose", "20270001", stems["예시일"])
    desk.answer("whose", "20270002", stems["예시이"])
    desk.grade()
    standings = [row["standing"] for row in desk.rows.values()]
    assert [s["name"] for s in standings] == [*typed] and list(desk.grades.values()) == [10] * 3


def test_a_namesakes_own_name_inside_their_zip_raises_no_question(desk):
    grade(desk, {f"{n}_이예시.zip": zipped({"이예시.py": RIGHT}) for n in (20270003, 20270004)})
    assert not desk.questions and desk.grades["20270004"] == 10


def test_a_changed_answer_joins_a_folder_again(desk):
    files = {"20270001/hw.py": PARTLY_RIGHT, "20270001/20270002.py": RIGHT, "20270002.py": UNFILLED}
    grade(desk, files)
    desk.answer("one_or_many", "여러 명")
    desk.grade()
    assert desk.grades["20270002"] == "held"
    answers = desk.out / "questions.csv"
    answers.write_bytes(answers.read_bytes().replace(",여러 명\r".encode(), ",한 명\r".encode()))
    desk.grade()
    assert list(desk.grades.values()) == [10, 0, "absent", "absent"]


def test_a_folder_of_one_files_versions_is_one_student(desk):
    files = {"kim/hw.py": RIGHT, "kim/hw_수정전.py": UNFILLED, "lee/hw.py": PARTLY_RIGHT}
    write_files(desk.folder / "class", files)
    desk.grade()
    assert desk.grades == {"kim": 10, "lee": 4}


def test_a_section_with_a_blank_file_is_asked_about_and_a_roster_settles_it(desk):
    files = {f"1분반/{name}.py": RIGHT for name in ("김예", "김예시", "박예시")}
    write_files(desk.folder / "class", files | {"1분반/최예시.py": "x = 1", "20270003.py": RIGHT})
    desk.grade()
    assert desk.grades["1분반"] == "held"
    write_files(desk.folder, {"r.csv": f"{ROSTER}20270005,박예시\n20270006,최예시"})
    desk.grade("class", "--roster", "r.csv")
    assert list(desk.grades.values()) == [10, 10, 10, "absent", 10, 0]


def test_with_no_roster_a_mailed_file_can_be_given_to_its_namesake_in_the_lms(desk):
    student = Sample(2)
    write_files(desk.folder / "class", moodle_files([student]))
    desk.grade()
    write_files(desk.folder, {f"{student.id}_{student.name}.py": RIGHT})
    assert "학번 대신" in desk.grade(f"{student.id}_{student.name}.py")
    desk.answer("whose", desk.questions[0]["candidates"][0])
    desk.grade()
    assert list(desk.grades.values()) == [10]
