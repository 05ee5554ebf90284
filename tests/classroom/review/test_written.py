"""Written answers: finding them, marking them, and merging two assistants' marks."""

import io
import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.rubrics import read_model_answer
from grader.classroom.batch.folder import read_results
from grader.core.submission import Submission
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.written import written_answer
from grader.student.platforms.markdown import markdown
from tests.classroom.review.reviewing import Reviewer, why
from tests.support import NEIGHBOUR, linux_only, notebook, write_files

pytestmark = linux_only

TEXTS = {f"student {n}": f"잡음까지 맞추기 때문입니다. {n}" for n in range(6)}
STRAY = "잡음 때문입니다. 20270001 예시일"
FIRST, SECOND = "fits_the_noise", "unseen_rows"


def hand_in(desk, texts, policy="[written]\ncv_error = 4", *options):
    files = {f"class/{name}/hw.py": NEIGHBOUR + why(texts[name], "cv_error") for name in texts}
    write_files(desk.folder, files | {"p.toml": policy})
    desk.grade("class", "--policy", "p.toml", *options, only="cv_error")


def mark_all(reviewer, items, **share):
    """The texts that were shown."""
    page, shown = reviewer.open("/written/cv_error", **share), []
    while page.html.select("#mark"):
        assert "student" not in page.text
        shown.append(page.html.select_one("#text").get_text())
        page = page.press("저장하고 다음", item=items)
    return shown


def merge(reviewer, other):
    file = io.BytesIO(other.client.get("/decisions").data), "decisions.json"
    return reviewer.open("/history").press("합치기", file=file)


def found(course, files):
    finder = AnswerFinder(Submission("", {n: text.encode() for n, text in files.items()}), course)
    return written_answer(finder.cells(), "gini")


@given(st.text("가나 ab.\\'\"#%!\n(", max_size=30).filter(lambda text: '"""' not in text))
def test_any_words_between_the_quotes_are_found(course, text):
    words = f"앞 {text} 뒤".replace("\n", "\n.")
    assert found(course, {"a.py": why(words, "gini")}) == words
    assert found(course, {"a.ipynb": notebook("x = 1", why(words, "gini"))}) == words


def test_every_prompt_has_a_model_answer_and_two_to_four_items(course):
    asking = [exercise for exercise in course.select() if exercise.why]
    assert asking
    for exercise in asking:
        assert 2 <= len(read_model_answer(course, exercise.id).rubric) <= 4


def test_without_points_in_the_policy_nobody_waits(desk):
    hand_in(desk, TEXTS, policy="[written]")
    assert set(desk.grades.values()) == {10}


def test_a_student_is_final_once_marked_and_a_blank_needs_no_marking(desk):
    hand_in(desk, TEXTS | {"student twin": TEXTS["student 0"], "student blank": ""})
    assert set(desk.grades.values()) == {"unmarked", 10} and desk.grades["student blank"] == 10
    reviewer = Reviewer(desk.out)
    assert "답안 6개가 남았습니다" in reviewer.open().text
    assert sorted(mark_all(reviewer, [FIRST])) == list(TEXTS.values())
    assert desk.grades == dict.fromkeys([*TEXTS, "student twin"], 12) | {"student blank": 10}
    assert "모두 마쳤습니다" in reviewer.open().text


@pytest.mark.parametrize(
    "files",
    [
        {"hw.py": f"{NEIGHBOUR}# {STRAY}{why('', 'cv_error')}"},
        {"hw.py": f"{NEIGHBOUR}{why('', 'cv_error')}{STRAY}"},
        {"hw.py": f"{NEIGHBOUR}why_cv_error_answer = '{STRAY}'"},
        {"hw.py": NEIGHBOUR, "답.txt": STRAY},
        {
            "hw.ipynb": notebook(NEIGHBOUR, STRAY).replace(
                '"code", "source": ["\\u', '"markdown", "source": ["\\u'
            )
        },
    ],
)
def test_an_answer_outside_its_place_is_read_without_the_name(desk, files):
    write_files(desk.folder / "class/20270001_예시일", files)
    write_files(desk.folder, {"r.csv": "학번,이름\n20270001,예시일"})
    hand_in(desk, {}, "[written]\ncv_error = 4", "--roster", "r.csv")
    assert desk.grades == {"20270001": "unmarked"}
    [shown] = mark_all(Reviewer(desk.out), [FIRST])
    assert "잡음 때문입니다. ○○○ ○○○" in shown and desk.grades == {"20270001": 12}


def test_what_the_kit_came_with_is_not_an_answer(desk, released):
    for name, file in (("a", "exercises/cv_error.py"), ("b", "notebooks/lecture_212.ipynb")):
        write_files(desk.folder / "class" / name, {file: (released / "kit" / file).read_bytes()})
    shutil.copytree(released / "kit", desk.folder / "class/c", ignore=lambda *_: ["README.md"])
    hand_in(desk, {})
    assert desk.grades == {"a": 0, "b": 0, "c": 0}


def test_files_that_cannot_be_shown_are_marked_one_student_at_a_time(desk):
    write_files(desk.folder / "class", {"student a/답안.hwp": "a", "student b/답안.hwp": "b"})
    hand_in(desk, {"student a": "", "student b": ""})
    shown = mark_all(Reviewer(desk.out), [])
    assert len(shown) == 2 and all("답안.hwp" in text for text in shown)


def test_an_answer_may_go_on_in_the_text_cell_below(desk):
    cells = json.loads(notebook(NEIGHBOUR, why("아래 셀 참고", "cv_error"), "잡음 때문입니다."))
    cells["cells"][-1]["cell_type"] = "markdown"
    write_files(desk.folder, {"class/student/hw.ipynb": json.dumps(cells)})
    hand_in(desk, {})
    assert mark_all(Reviewer(desk.out), []) == ["아래 셀 참고\n\n잡음 때문입니다."]


def test_a_mark_for_a_blank_outlasts_a_change_to_the_code(desk):
    hand_in(desk, {"student": ""})
    Reviewer(desk.out).student("student").follow("이 답안 채점하기").press("저장하고", item=FIRST)
    write_files(desk.folder, {"class/student/more.py": "x = 1"})
    desk.grade(only=None)
    assert desk.grades == {"student": 12}


def test_the_student_is_told_what_was_missing_but_not_the_model_answer(desk, course):
    hand_in(desk, {"student": "잡음"})
    Reviewer(desk.out).open("/written/cv_error").press("저장하고", item=FIRST, comment="``` 좋아요")
    [row] = read_results(desk.out / "results.json").submissions
    page = (desk.out / "feedback/student.html").read_text(encoding="utf-8")
    for text in (page, markdown(course, row, practice=False)):
        assert "빠진 내용: 교차검증은" in text and "좋아요" in text and "0.664" not in text


def test_changing_a_rubric_item_rescores_everyone(desk):
    hand_in(desk, TEXTS)
    mark_all(reviewer := Reviewer(desk.out), [FIRST])
    reviewer.open("/written/cv_error").press("기준 저장", **{f"points:{FIRST}": "3"})
    assert set(desk.grades.values()) == {13}


def test_a_changed_text_is_unmarked_again(desk):
    hand_in(desk, TEXTS)
    mark_all(Reviewer(desk.out), [FIRST, SECOND])
    hand_in(desk, {"student 0": "다시 쓴 답"})
    assert desk.grades == dict.fromkeys(TEXTS, 14) | {"student 0": "unmarked"}


@pytest.fixture
def two_desks(desk, tmp_path_factory):
    """The assistant has the output folder and nothing else."""
    hand_in(desk, TEXTS)
    theirs = shutil.copytree(desk.out, tmp_path_factory.mktemp("assistant") / "out")
    return Reviewer(desk.out), Reviewer(theirs, "조교")


def test_two_shares_cover_the_class_and_merge(desk, two_desks):
    ours, theirs = two_desks
    shares = mark_all(ours, [FIRST], part=1, parts=2), mark_all(theirs, [], part=2, parts=2)
    assert all(shares) and sorted(shares[0] + shares[1]) == list(TEXTS.values())
    assert f"새 결정 {len(shares[1])}건" in merge(ours, theirs).text
    assert desk.grades == {name: 12 if TEXTS[name] in shares[0] else 10 for name in TEXTS}
    assert "새 결정 0건" in merge(ours, theirs).text


def test_different_marks_of_one_answer_are_a_question(desk, two_desks):
    ours, theirs = two_desks
    mark_all(ours, [FIRST])
    theirs.open("/written/cv_error").press("저장하고", item=[FIRST, SECOND])
    merge(ours, theirs)
    assert sorted(map(str, desk.grades.values())) == ["12.0"] * 5 + ["held"]
    ours.open().press("이것으로", "form:nth-of-type(2)")
    assert sorted(desk.grades.values()) == [12] * 5 + [14]
