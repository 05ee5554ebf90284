"""The kit's notebooks, executed by a real kernel."""

import json
import os

import nbformat
from nbclient import NotebookClient

from tests.support import NEIGHBOUR, RIGHT, WITHOUT_SQRT_K, run, starting_with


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
    attempts = [
        WITHOUT_SQRT_K,
        starting_with("raise ValueError('<script>')"),
        starting_with("while True: pass"),
        RIGHT,
    ]
    cells = [text for source in attempts for text in (source, "check(one_se_rule)")]
    cells += ["hint(one_se_rule)", "check(3.5)", "figure(one_se_rule)"]
    book.cells += map(nbformat.v4.new_code_cell, cells)

    passed, unfilled, wrong, crashed, looped, right, hint, misuse, figure = execute(kit, book)
    assert "통과 · 10 / 10점" in passed and "연습 점수" in passed
    assert "미작성" in unfilled
    assert "√k로 나누지" in wrong and "hint(one_se_rule)" in wrong
    assert "셀의 4번째 줄" in crashed and "&lt;script&gt;" in crashed and "<script>" not in crashed
    assert "시간 초과" in looped and "while True" in looped
    assert "통과 · 10 / 10점" in right
    assert "힌트 1/3" in hint and "함수의 이름만" in misuse
    assert "1.937942" in figure and "<svg" in figure

    nbformat.write(book, path)
    done = run("check", path, "--only", "cv_error,one_se_rule", "--json")
    assert done.returncode == 0
    assert not json.loads(done.stdout)["submissions"][0]["exercises"][0]["verdict"].get("notes")
