"""Questions, scores and groups at the desk, and what a regrade makes of them."""

import shutil

import pytest

from tests.classroom import downloads as lms
from tests.classroom.downloads import PARTLY_RIGHT, Sample, table
from tests.classroom.review.reviewing import Reviewer
from tests.support import NEIGHBOUR, RIGHT, WITHOUT_SQRT_K, linux_only, run, write_files

pytestmark = linux_only

ANSWERS = {"a": PARTLY_RIGHT, "b": PARTLY_RIGHT + "# b\n", "c": WITHOUT_SQRT_K, "d": RIGHT}


def hand_in(desk, answers):
    write_files(desk.folder / "class", {f"{name}/hw.py": text for name, text in answers.items()})
    desk.grade()


@pytest.fixture
def reviewer(desk):
    hand_in(desk, ANSWERS)
    return Reviewer(desk.out)


def test_a_score_reaches_every_output_without_the_download(desk, reviewer):
    shutil.rmtree(desk.folder / "class")
    assert "직접 수정: 7점 (방향만 반대)" in reviewer.score("a", 7, "방향만 반대").text
    assert desk.grades == {"a": 7, "b": 4, "c": 0, "d": 10}
    assert "방향만 반대" in (desk.out / "feedback/a.html").read_text(encoding="utf-8")
    assert "7" in next(row for row in lms.read_csv(desk.out / "grades.csv") if "a" in row)
    assert len(lms.read_csv(desk.out / "overrides.csv")) == 1


def test_undo_and_redo_say_who(desk, reviewer):
    reviewer.score("a", 7)
    reviewer.score("a", 9)
    history = reviewer.open("/history").press("되돌리기", "table")
    assert desk.grades["a"] == 7 and "되돌림: 교수, 20" in history.text
    history.press("다시 적용")
    assert desk.grades["a"] == 9
    reviewer.student("a").press("자동 채점대로")
    assert desk.grades["a"] == 4


@pytest.mark.parametrize(("score", "reason"), [("11", "x"), ("-1", "x"), ("nan", "x"), ("5", " ")])
def test_a_bad_score_is_refused(desk, reviewer, score, reason):
    refusal = reviewer.score("a", score, reason)
    assert refusal.status == 400 and "저장하지 않았습니다" in refusal.text
    assert desk.grades["a"] == 4


def test_the_faulty_line_stands_beside_the_case_and_the_trace(reviewer):
    page = reviewer.student("c")
    assert "threshold = means[best]" in page.html.select_one(".faulty").get_text()
    assert "가장 작은 반례" in page.text and "줄마다 나온 값" in page.text


def test_a_group_is_scored_at_once(desk, reviewer):
    groups = reviewer.open("/groups")
    assert len(groups.html.select("#groups a")) == 2
    group = groups.follow("가장 작은 λ")
    group.press("모두에게", score="6", reason="문턱은 맞음")
    assert desk.grades == {"a": 6, "b": 6, "c": 0, "d": 10}


def test_a_group_leaves_out_whoever_has_a_score_already(desk, reviewer):
    reviewer.score("a", 9)
    reviewer.open("/groups").follow("가장 작은 λ").press("모두에게", score="6", reason="x")
    assert (desk.grades["a"], desk.grades["b"]) == (9, 6)


def test_a_score_survives_a_regrade_and_a_change_to_other_code(desk, reviewer):
    reviewer.score("a", 7)
    desk.grade("class", "--fresh")
    assert desk.grades["a"] == 7
    hand_in(desk, {"a": f"{PARTLY_RIGHT}\n{NEIGHBOUR}"})
    assert desk.grades["a"] == 7


@pytest.mark.parametrize(("choice", "due"), [("고친 점수 유지", 7), ("자동 채점대로", 10)])
def test_a_score_is_a_question_once_its_answer_has_changed(desk, reviewer, choice, due):
    reviewer.score("a", 7)
    hand_in(desk, {"a": RIGHT})
    assert desk.grades["a"] == "held"
    inbox = Reviewer(desk.out).open()
    assert "그때 4점, 지금 10점" in inbox.text
    assert "모두 마쳤습니다" in inbox.press(choice).text and desk.grades["a"] == due


def test_a_form_made_for_other_code_decides_nothing(desk, reviewer):
    left_open = reviewer.student("a")
    hand_in(desk, {"a": WITHOUT_SQRT_K})
    reviewer.keeper.nudge()
    assert left_open.press("점수 고치기", score="7", reason="x").status == 400
    assert desk.grades["a"] == 0


def test_a_second_tab_makes_a_conflict_and_loses_nothing(desk, reviewer):
    left_open = reviewer.student("a")
    reviewer.score("a", 7, "첫째 탭")
    left_open.press("점수 고치기", score="8", reason="둘째 탭")
    inbox = reviewer.open()
    assert desk.grades["a"] == "held" and "첫째 탭" in inbox.text and "둘째 탭" in inbox.text
    inbox.press("이것으로")
    assert desk.grades["a"] == 7


def test_overrides_csv_stays_the_instructors_and_wins(desk, reviewer):
    reviewer.score("a", 7)
    rows = table([["학생", "문제", "점수", "사유"], ["a", "one_se_rule", "5", "파일"]]).encode()
    (desk.out / "overrides.csv").write_bytes(rows)
    reviewer.keeper.nudge()
    assert desk.grades["a"] == 5 and "두 곳에서 고친 점수" in reviewer.open().text
    assert (desk.out / "overrides.csv").read_bytes() == rows


def test_an_answer_at_the_desk_is_the_same_as_one_in_the_file(desk):
    students = [Sample(number) for number in range(4)]
    files = {f"class/{students[0].name}.py": RIGHT, "r.csv": table(lms.roster(students))}
    write_files(desk.folder, files)
    desk.grade("class", "--roster", "r.csv")
    shutil.copytree(desk.out, desk.folder / "other")
    desk.answer("whose", students[1].id)
    desk.grade()
    by_file, desk.out = desk.grades, desk.folder / "other"
    assert "held" in desk.grades.values()
    Reviewer(desk.out).open().press(students[1].id)
    assert desk.grades == by_file and by_file[students[1].id] == 10


def test_grades_do_not_leave_before_a_decision_is_applied(desk, reviewer):
    reviewer.keeper.nudge = lambda: None
    reviewer.score("a", 7)
    assert reviewer.open("/download/grades.csv").status == 400
    done = run("term", "out", "--out", "term.csv", cwd=desk.folder)
    assert done.returncode == 2 and "grader grade --out" in done.stderr
    assert run("grade", "--out", "out", cwd=desk.folder).returncode == 0
    assert desk.grades["a"] == 7
