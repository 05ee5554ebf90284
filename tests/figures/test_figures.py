"""Every figure against its lecture, and the command when there is no figure to show."""

import re
import shutil
import sys
from contextlib import closing
from html import unescape

import pytest

from grader.cli.main import main
from grader.core.course import Course
from grader.core.submission import Submission
from grader.core.text import width
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.surroundings import Version
from grader.engine.isolation import launchers
from grader.figures import running
from grader.figures.axes import Scene
from grader.figures.model import Figure
from grader.figures.showing import figure_html
from grader.figures.tables import ShownTables
from grader.figures.terminal import plot_lines, table_lines
from tests.support import (
    RIGHT,
    ROOT,
    WITHOUT_SQRT_K,
    linux_only,
    run,
    starting_with,
    write_files,
)

WITH_FIGURES = sorted(path.parent.name for path in ROOT.glob("exercises/*/figure.py"))
# The check's examples never have the lecture's threshold, so this picks out the figure's call.
ON_LECTURE_DATA = "if abs(fold_errors.mean(axis=1).min() - 1.595194) < 1e-6:"


def finder(course, source):
    return AnswerFinder(Submission("sample", {"answer.py": source.encode()}), course)


def compute(course, source, name="one_se_rule", report=lambda share: None):
    """With no check before it, so that no pack need be recorded."""
    answers = finder(course, source)
    [found] = answers.candidates(name)
    listing = answers.listing(
        Version(name, found.source, found.written[-1]), found.source.statements
    )
    exercise = course.exercise(name)
    with closing(running.grader_for_figure(course, exercise)) as grader:
        return running.compute(grader, exercise, listing, listing.program(name), report)


@pytest.fixture
def command(tmp_path, capsys):
    """`command(source, *options)` gives the exit code, and the output as one line."""

    def call(source, *options, name="one_se_rule"):
        write_files(tmp_path, {"answer.py": source})
        code = main(["figure", name, str(tmp_path), *map(str, options)])
        output = "".join(capsys.readouterr())
        assert "Traceback" not in output
        return code, " ".join(output.split())

    return call


@pytest.mark.parametrize("name", WITH_FIGURES)
@pytest.mark.slow
def test_the_reference_gives_the_lectures_values_or_a_note(course, name):
    reference = (course.secret / name / f"{name}.py").read_text(encoding="utf-8")
    figure = compute(course, reference, name)
    assert isinstance(figure, Figure), figure
    sheet = ShownTables(figure)
    assert sheet.unexplained == []
    assert not re.search(r"\bnan\b", " ".join([figure.answer, *(c.text for c in sheet.cells)]))
    lines = [line for _, table in sheet.tables for line in table_lines(table)]
    for plot in figure.plots:
        scene = Scene(plot)
        assert all(trace.points for trace in scene.traces)
        lines += plot_lines(scene)
    assert max(map(width, lines)) <= 78


def test_a_right_answer_gets_the_table_and_a_page(command, tmp_path):
    code, output = command(RIGHT, "--out", tmp_path / "page.html")
    assert code == 0
    assert "[1.937942] 1.937942 ✓" in output and "모두 같습니다" in output
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "<mark>1.937942</mark>" in page and "<polygon" in page


def test_a_wrong_answer_sees_its_own_value_and_its_mistake(command):
    code, output = command(WITHOUT_SQRT_K)
    assert code == 1
    assert "2.361602 1.937942 *" in output and "√k" in output


@pytest.mark.parametrize(("source", "passes"), [(RIGHT, True), (WITHOUT_SQRT_K, False)])
def test_a_wrong_answers_figure_opens_with_a_warning_and_gives_no_answer(
    command, course, tmp_path, source, passes
):
    _, terminal = command(source, "--out", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8").partition("<body>")[2]
    notebook = figure_html(course, "one_se_rule", finder(course, source))
    for shown in (terminal, page, notebook):
        text = re.sub(r"(?s)<style>.*?</style>|<.*?>", "", shown).strip()
        assert text.startswith("주의: 이 함수는 아직 검사를 통과하지 못했습니다") != passes
        assert ("답: " in text) == passes
        assert ("질문이 묻는 값" in text) == passes
    assert ("<mark>" in page) == ("<mark>" in notebook) == passes


def test_a_passing_answer_that_differs_is_not_called_wrong(command):
    code, output = command(starting_with(f"{ON_LECTURE_DATA} return 0.2, 1.9"))
    assert code == 0
    assert "[1.900000] 1.937942 *" in output and "검사를 통과했습니다" in output


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ((ROOT / "exercises/one_se_rule/one_se_rule.py").read_text("utf-8"), "아직 풀지"),
        ("x = 1\n", "함수를 찾지 못했습니다"),
        (starting_with("lams[99]"), "answer.py 4번째 줄 lams[99]"),
        (starting_with("return 0.5"), "모양(shape)"),
        (starting_with(f"{ON_LECTURE_DATA}\n    1 / 0"), "answer.py 5번째 줄 1 / 0"),
        (starting_with(f"{ON_LECTURE_DATA} return None"), "돌려준 값으로 표를 만들다가"),
        (starting_with(f"{ON_LECTURE_DATA} import os; os._exit(7)"), "종료 코드 7"),
    ],
    ids=["unfilled", "missing", "raises", "shape", "raises late", "shape late", "dies late"],
)
def test_no_table_is_explained(command, tmp_path, source, said):
    code, output = command(source, "--out", tmp_path / "page.html")
    assert code == 1 and said in output
    assert not (tmp_path / "page.html").exists()


def test_a_loop_that_never_ends_is_stopped_at_its_line(command, monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 0.5)
    code, output = command(starting_with(f"{ON_LECTURE_DATA}\n    while True:\n        pass"))
    assert code == 1 and "끝나지 않았습니다" in output and "5번째 줄 while True:" in output


def test_misuse_is_refused_and_no_answer_is_overwritten(command, tmp_path, capsys):
    assert command(RIGHT, "--out", tmp_path / "answer.py")[0] == 2
    assert (tmp_path / "answer.py").read_text(encoding="utf-8") == RIGHT
    assert command(RIGHT, "--out", tmp_path / "nowhere/page.html")[0] == 2
    assert "이름이 비슷한 문제: one_se_rule" in command(RIGHT, name="one_se_rul")[1]
    assert main(["figure", "one_se_rule", str(tmp_path / "nowhere")]) == 2
    assert "찾을 수 없습니다" in capsys.readouterr().err


def test_a_cp949_console_gets_every_character(tmp_path):
    write_files(tmp_path, {"answer.py": RIGHT})
    legacy = {"PYTHONIOENCODING": "cp949", "NO_COLOR": "1"}
    done = run("figure", "one_se_rule", cwd=tmp_path, env=legacy, encoding="cp949")
    assert "[1.937942] 1.937942 O" in done.stdout
    assert "\\" not in done.stdout and "\x1b" not in done.stdout
    assert max(map(width, done.stdout.splitlines())) <= 80


@pytest.fixture
def kit(tmp_path):
    """A course with no `solutions/`, and one exercise."""
    public = tmp_path / "kit/exercises"
    for name in ("one_se_rule", "lectures"):
        shutil.copytree(ROOT / "exercises" / name, public / name)
    shutil.copy(ROOT / "exercises/course.toml", public)
    return Course(public.parent)


def test_an_exercise_without_a_figure_says_so(command, kit):
    (kit.public / "one_se_rule/figure.py").unlink()
    code, output = command(RIGHT, "--course", kit.root)
    assert code == 0 and "검산 표가 없습니다" in output
    assert "검산 표가 없습니다" in figure_html(kit, "one_se_rule", finder(kit, RIGHT))


def test_a_spawned_worker_needs_no_solutions(kit, monkeypatch):
    monkeypatch.setattr(launchers, "SYSTEM", "win32")
    assert "1.937942" in compute(kit, RIGHT).answer


def test_progress_arrives_and_any_return_type_becomes_plain(kit):
    script = """
import time
from grader.figures.model import Column, Figure, Table

def figure(answer, progress):
    for _ in progress(range(4)):
        time.sleep(0.2)
    return Figure("", [Table("", [Column("", [1])])], repr(answer(0, 0)))
"""
    write_files(kit.public, {"one_se_rule/figure.py": script})
    shares = []
    source = starting_with("return (x for x in (np.arange(2), {'a': (np.float32(1),)}))")
    assert compute(kit, source, report=shares.append).answer == "[[0, 1], {'a': [1.0]}]"
    assert shares == sorted(shares) and set(shares) & {0.25, 0.5, 0.75}


@linux_only
def test_the_figures_worker_is_confined(course, grader):
    if not grader.launcher.confinement.mechanism:
        pytest.skip("this machine cannot confine")
    marking = "import sys; sys.student_code_ran_here = True"
    prying = f"open({str(course.secret / 'seed.txt')!r})"
    failure = compute(course, starting_with(f"{marking}; {prying}"))
    assert failure.finding.values["kind"] in ("PermissionError", "FileNotFoundError")
    assert not hasattr(sys, "student_code_ran_here")


def test_the_notebook_fragment_keeps_a_students_text_as_text(course):
    assert "<svg" in figure_html(course, "one_se_rule", finder(course, RIGHT))
    source = starting_with(f"{ON_LECTURE_DATA} raise ValueError('<i>text</i>')")
    fragment = figure_html(course, "one_se_rule", finder(course, source))
    assert "<i>" not in fragment and "ValueError: <i>text</i>" in unescape(fragment)
