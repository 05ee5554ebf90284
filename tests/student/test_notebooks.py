"""The kit's notebooks, executed by a real kernel."""

import json
import os

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support import NEIGHBOUR, RIGHT, WITHOUT_SQRT_K, chromium, run, starting_with


def execute(kit, book):
    nbformat.validate(book)
    folder = {"metadata": {"path": kit.folder / "notebooks"}}
    NotebookClient(book, resources=folder).execute(env={**os.environ, **kit.env})
    outputs = [output for cell in book.cells for output in cell.get("outputs", ())]
    return [output.get("text") or output["data"]["text/html"] for output in outputs]


def test_the_notebook_checks_live_functions_and_is_itself_a_submission(kit):
    path = kit.folder / "notebooks/lecture_212.ipynb"
    book = nbformat.read(path, as_version=4)
    stub = next(cell for cell in book.cells if "def cv_error" in cell.source)
    stub.source = NEIGHBOUR
    nbformat.write(book, path)
    attempts = [
        WITHOUT_SQRT_K,
        starting_with("raise ValueError('<script>')"),
        starting_with("while True: pass"),
        RIGHT,
    ]
    cells = [text for source in attempts for text in (source, "check(one_se_rule)")]
    cells += ["hint(one_se_rule)", "check(3.5)", "figure(one_se_rule)"]
    book.cells += map(nbformat.v4.new_code_cell, cells)

    ready, passed, unfilled, progress, *later = execute(kit, book)
    wrong, crashed, looped, right, hint, misuse, figure = later
    assert "준비되었습니다" in ready
    assert "통과 · 10 / 10점" in passed and "연습 점수" in passed
    assert "미작성" in unfilled and "반례" not in unfilled and 'class="bad"' not in unfilled
    assert "2문제 중 1문제 통과" in progress and "다음에 볼 문제: one_se_rule" in progress
    assert not any("grader figure" in cell.source for cell in book.cells)
    assert "√k로 나누지" in wrong and "hint(one_se_rule)" in wrong
    assert (
        "번 셀의 4번째 줄" in crashed and "&lt;script&gt;" in crashed and "<script>" not in crashed
    )
    assert "시간 초과" in looped and "while True" in looped
    assert "통과 · 10 / 10점" in right
    assert "힌트 1/3" in hint and "함수의 이름만" in misuse
    assert "1.937942" in figure and "<svg" in figure

    nbformat.write(book, path)
    done = run("check", path, "--only", "cv_error,one_se_rule", "--json")
    assert done.returncode == 0
    assert not json.loads(done.stdout)["submissions"][0]["exercises"][0]["verdict"].get("notes")


def new_book(*cells):
    cells = ["from grader import check, figure", *cells]
    return nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])


@pytest.mark.slow
def test_check_holds_a_function_to_the_rules_of_grading_and_the_kernel_lives(kit):
    attempts = {
        "from scipy.stats import sem\n" + starting_with("sem([1, 2])"): "scipy 패키지는",
        starting_with("np.ones(10**9)"): "메모리 초과",
        starting_with(
            "while True:\n    try: __import__('time').sleep(9)\n    except: pass"
        ): "시간 초과",
        "%%time\n" + RIGHT: "통과 · 10 / 10점",
    }
    cells = [text for source in attempts for text in (source, "check(one_se_rule)")]
    shown = [
        text for text in execute(kit, new_book(*cells, "figure(one_se_rule)")) if "<div" in text
    ]
    for words, card in zip([*attempts.values(), "1.937942"], shown, strict=True):
        assert words in card


def test_run_all_and_grading_agree_where_later_cells_reuse_names(kit):
    first = NEIGHBOUR.replace("** 2", "** power") + "power = 2"
    second = "def root(k):\n    return k ** 0.5\n" + RIGHT.replace("np.sqrt", "root")
    later = "for power in range(5):\n    root = power"
    book = new_book(first, "check(cv_error)", second, "check(one_se_rule)", later, "check()")
    nbformat.write(book, kit.folder / "notebooks/hw.ipynb")
    *cards, progress = execute(kit, book)
    assert all("통과 · 10 / 10점" in card for card in cards) and "2문제 중 2문제 통과" in progress
    nbformat.write(book, kit.folder / "hw.ipynb")
    assert run("check", kit.folder / "hw.ipynb", "--only", "cv_error,one_se_rule").returncode == 0


def test_the_closing_check_tells_what_the_saved_file_lacks(kit):
    cells = [NEIGHBOUR.replace("** 2", "** power"), "check(cv_error)", "check()"]
    nbformat.write(new_book(*cells), kit.folder / "notebooks/mine.ipynb")
    kit.env = kit.env | {"JPY_SESSION_NAME": "notebooks/mine.ipynb"}
    card, progress = execute(kit, new_book("power = 2", *cells))
    assert "통과 · 10 / 10점" in card
    assert "check에서는 10점이었지만 제출하면 0점" in progress and "power" in progress


def test_the_closing_check_finds_a_renamed_notebook_and_names_the_files_to_hand_in(kit):
    (kit.folder / "notebooks/mine.py").write_text("power = 2")
    cells = ["from mine import power\n" + NEIGHBOUR.replace("** 2", "** power"), "check()"]
    nbformat.write(new_book(*cells), kit.folder / "notebooks/20270001.ipynb")
    kit.env = kit.env | {"JPY_SESSION_NAME": "notebooks/old_name.ipynb"}
    [progress] = execute(kit, new_book(*cells))
    assert "1문제 통과" in progress and "(20270001.ipynb)" in progress
    assert "함께 제출하세요: mine.py" in progress


def test_the_closing_check_tells_of_an_answer_that_was_run_but_not_saved(kit):
    nbformat.write(new_book(RIGHT, NEIGHBOUR), kit.folder / "notebooks/mine.ipynb")
    cells = [RIGHT, NEIGHBOUR, "check()", WITHOUT_SQRT_K, "check()", "check(cv_error, 2)"]
    before, after, misuse = execute(kit, new_book(*cells))
    assert "에 없습니다" not in before and "(mine.ipynb)에 없습니다: one_se_rule." in after
    assert "하나만" in misuse


def test_with_no_saved_file_an_overwritten_cell_does_not_count(kit):
    cells = [RIGHT, WITHOUT_SQRT_K, "check('one_se_rule')", "check()"]
    card, progress = execute(kit, new_book(*cells))
    assert "√k로 나누지" in card
    assert "0문제 통과" in progress and "제출하면" not in progress and "찾지 못해" in progress


# What Jupyter's dark theme does to the elements of an output.
HOST = """<meta charset="utf-8"><style>
.host dt { float: left; width: 20% } .host dd { float: left; width: 80% }
body.host.host :not(pre) > code { background-color: rgb(66, 66, 66); color: white }
.host tbody tr:nth-child(odd) { background: rgb(17, 17, 17) }
</style><body class="host">"""
MEASURE = """<script>
const [term, ...grounds] = ["dt", "dd code", "tbody tr"].map(name => document.querySelector(name));
document.body.textContent = `wide ${term.offsetWidth > term.offsetHeight} on `
    + grounds.map(element => getComputedStyle(element).backgroundColor).join(" and ")
    + ` in ${getComputedStyle(grounds[0]).color}`;
</script>"""


def test_feedback_stays_readable_under_jupyters_styles(kit, tmp_path):
    cells = [WITHOUT_SQRT_K, "from grader import check, figure; check(one_se_rule)"]
    cells += [RIGHT, "figure(one_se_rule)"]
    book = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    page = tmp_path / "page.html"
    page.write_text(HOST + "".join(execute(kit, book)) + MEASURE, encoding="utf-8")
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={tmp_path}/browser"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    shown = run(*flags, "--dump-dom", page.as_uri(), program=[chromium()], timeout=120).stdout
    assert "wide true on rgb(244, 246, 249) and rgb(255, 255, 255) in rgb(179, 38, 30)" in shown
