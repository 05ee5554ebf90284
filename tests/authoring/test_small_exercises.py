"""Three files make an exercise, and what is wrong with them is said in Korean."""

import shutil

import pytest

from grader.authoring.scaffold import borrow, scaffold
from grader.authoring.verify import verify
from grader.core.course import Course
from grader.engine.feedback import finding_sentence
from grader.findings import Finding, UserError
from tests.support import ROOT, run, write_files

TEST, REFERENCE = "solutions/mae/test_mae.py", "solutions/mae/mae.py"
SETTINGS = "exercises/mae/exercise.toml"


@pytest.fixture
def root(tmp_path):
    scaffold(tmp_path, "mae", 7)
    return tmp_path


def test_new_makes_three_files_that_verify_and_adds_the_lecture(root):
    assert len(scaffold(root, "Mad", 8)) == 3
    course = Course(root)
    assert [(e.id, e.lecture, e.title) for e in course.select()] == [
        ("mae", 7, "평균절대오차"),
        ("Mad", 8, "평균절대오차"),
    ]
    assert [lecture.number for lecture in course.settings.lectures] == [7, 8]
    done = run("verify", "--course", root, "--jobs", 1)
    assert done.returncode == 0 and done.stdout.count("권장") == 3
    with pytest.raises(UserError):
        scaffold(root, "mad", 8)


@pytest.mark.slow
def test_a_course_can_take_our_exercises(root):
    for name in ("cv_error", "gini"):
        borrow(root, name)
    assert run("verify", "--course", root, "--jobs", 1).returncode == 0
    assert run("figure", "cv_error", root / "solutions/cv_error", "--course", root).returncode == 0
    assert Course(root).ids == ["cv_error", "gini", "mae"]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (TEST, '@worth(1, "값")\n', "", "@worth"),
        (TEST, '@worth(1, "값")', '@worth("값", 1)', "비중과 제목"),
        (TEST, "answer.must_match(problem)", "pass", "기대를 적으세요"),
        (TEST, "return call(", "return (", "call(인자"),
        (TEST, "return call(", "return call(print, ", "보낼 수 없는 값입니다: print"),
        (TEST, "match(problem)", "match(problem, up_to='순서')", "order, labels"),
        (TEST, "match(problem)", "match(problem.attribute('k'))", "클래스가 아니어서"),
        (TEST, "match(problem)", "raise(problem, ValueError)", "예외를 내지 않습니다"),
        (TEST, "match(problem)", "match_gradient(problem, by='w')", "y, predictions"),
        (TEST, "match(problem)", "match(problme)", "test_mae.py:"),
        (TEST, "match(problem)", "match(problem", "test_mae.py:"),
        (TEST, "call(np.array(", "call(__import__('pandas').Series(", "allowed_imports"),
        (REFERENCE, "def mae", "def other", "같은 이름(mae)"),
        (REFERENCE, "float(", "complex(", "(complex)은 견줄 수 없습니다"),
        (REFERENCE, "float(", "1 / 0 + (", "이 입력에서 예외를 냈습니다: mae("),
        (REFERENCE, "float(", "open('rows.csv') and (", "data = "),
        (SETTINGS, "", "forbidden = ['lstsq']", "온전한 이름"),
        (SETTINGS, "", "data = ['../course.toml']", "data에 적은 파일이 없습니다"),
        (SETTINGS, "", "speed = 5", "@timed"),
        (SETTINGS, "", "allowed_imports = ['absent']", "pip으로"),
        (SETTINGS, "", "forbiden = []", "쓸 수 있는 항목"),
    ],
)
def test_a_fault_is_a_sentence_that_names_the_mend(root, file, old, new, words):
    text = (root / file).read_text(encoding="utf-8") if old else ""
    assert old in text
    write_files(root, {file: text.replace(old, new)})
    [problem] = verify(root, "mae", 7, with_files=True)
    assert words in "\n".join(problem.values["lines"])


def test_an_object_that_is_only_made_cannot_earn_points(root):
    write_files(root, {REFERENCE: "class mae:\n    def __init__(self, y, predictions): ..."})
    assert ".method(" in verify(root, "mae", 7, with_files=True)[0].values["lines"][0]
    done = run("release", root / "kit", "--course", root)
    assert done.returncode == 2 and ".method(" in done.stderr and "Traceback" not in done.stderr


def test_a_timed_input_that_is_too_quick_to_time_is_pointed_out(root):
    timed = """
from grader.authoring.properties import timed
@timed(call(np.ones(3), np.zeros(3)))
def test_speed(answer, problem):
    answer.must_match(problem)
"""
    test = (root / TEST).read_text(encoding="utf-8")
    write_files(root, {TEST: test + timed, SETTINGS: "speed = 2"})
    assert [p.label for p in verify(root, "mae", 7, with_files=True)] == ["timed_too_small"]


def test_a_return_self_that_no_test_sees_is_pointed_out(tmp_path):
    course = shutil.copytree(ROOT / "examples/course", tmp_path / "course")
    test = course / "solutions/KNN/test_KNN.py"
    test.write_text(test.read_text("utf-8").partition("@worth(3")[0], encoding="utf-8")
    assert [p.label for p in verify(course, "KNN", 7, with_files=True)] == ["self_unchecked"]


def test_too_much_to_record_is_refused(root):
    large = "call(*np.random.default_rng(draw(st.integers(0, 99))).normal(size=(2, 50_000)))  # "
    test = (root / TEST).read_text(encoding="utf-8").replace("return call(", f"return {large}")
    write_files(root, {TEST: test, SETTINGS: "recorded_mb = 3"})
    assert "3MB를 넘습니다" in verify(root, "mae", 7, with_files=True)[0].values["lines"][0]


def test_a_rules_label_means_what_its_own_file_says(root):
    write_files(root / "exercises/rules", {"a.toml": 'shape = "가"', "b.toml": 'shape = "나"'})
    course = Course(root)

    def sentence(**values):
        return finding_sentence(course, course.exercise("mae"), Finding("shape", values))

    assert [sentence(rule_file="a"), sentence(rule_file="b")] == ["가", "나"]
    assert "모양(shape)" in sentence(path=[], got_shape=[1], due_shape=[2])
