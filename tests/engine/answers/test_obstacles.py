"""When there is nothing to run, the student is told where and why."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.core.submission import Submission
from grader.engine.answers.finder import AnswerFinder
from grader.engine.feedback import note_sentence
from grader.engine.reading import read_submission
from tests.support import NEIGHBOUR, RIGHT, notebook, starting_with, worded_result, write_files


@pytest.mark.parametrize(
    ("source", "status", "line", "mend"),
    [
        (RIGHT.replace("one_se_rule", "one_se_rul"), "missing", 3, "def one_se_rule("),
        (RIGHT.replace("one_se_rule", "One_SE_Rule"), "missing", 3, "def one_se_rule("),
        ("class A:\n    def one_se_rule(self):\n        pass", "missing", 2, "밖으로 꺼내"),
        (RIGHT.replace("(lams, fold", "(fold"), "error", 3, "(lams, fold_errors)"),
        (RIGHT.replace("(axis", "（axis"), "error", 4, "( 문자로"),
        (RIGHT.replace("best = ", "best\xa0= "), "error", 5, "특수 공백"),
        (starting_with("x = “a”"), "error", 4, "U+201C"),
        (RIGHT.replace("errors):", "errors)"), "error", 3, "콜론"),
        (RIGHT.replace("    best =", "      best ="), "error", 5, "들여쓰기"),
        (starting_with("break"), "error", 4, "SyntaxError"),
        (starting_with("helper()") + "def helper(:\n    pass", "error", 9, "SyntaxError"),
        (RIGHT.replace("import numpy as np", ""), "error", 6, "import numpy as np"),
        ('K = open("k.txt")\nL = K\n' + starting_with("L.read()"), "error", 1, "파일을 읽거나"),
    ],
)
def test_names_the_line_and_the_mend_and_spares_the_neighbour(grade, source, status, line, mend):
    result = grade(source)
    assert (result.status, result.score) == (status, 0)
    assert f"answer.py {line}번째 줄" in result.feedback
    assert mend in result.feedback
    assert grade(f"{source}\n{NEIGHBOUR}", "cv_error").status == "passed"


def test_print_for_return(grade):
    result = grade(RIGHT.replace("return max", "print(max").replace(", threshold\n", ")\n"))
    assert result.mistakes == ["returned_none"]
    assert "answer.py 7번째 줄" in result.feedback and "return" in result.feedback


def test_a_notebook_line_is_given_by_cell(grade):
    result = grade({"hw.ipynb": notebook("x = 1", "%%time\n" + starting_with("1 / 0"))})
    assert "hw.ipynb 2번째 셀 5번째 줄\n    1 / 0" in result.feedback


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("hw.ipynb", notebook(RIGHT)[:-40], "잘렸거나"),
        ("hw.ipynb", "[" * 100_000, "손상"),
        ("one_se_rule.py", "", "빈 파일"),
        ("one_se_rule.py", bytes(range(256)), "글자로 읽을 수 없는"),
        ("one_se_rule.py", "x = 1\n" * 200_000, "너무 길어"),
        ("과제.hwp", "x", "코드 파일"),
        ("과제.pdf", "x", "코드 파일"),
        ("과제.egg", "x", "zip으로 다시"),
        ("과제.alz", "x", "zip으로 다시"),
        ("과제.zip", "x", "손상"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_unreadable_file_is_never_a_bare_zero(grader, tmp_path, name, content, cause):
    submission = read_submission("sample", write_files(tmp_path, {name: content}))
    finder = AnswerFinder(submission, grader.course)
    result = worded_result(grader, finder, "one_se_rule")
    assert result.status == "missing"
    assert name in result.feedback and cause in result.feedback


PIECES = [
    *RIGHT.splitlines(True),
    *"()[]{}:;,.@\\\n\t \0\x0c\xa0'\"#%!?=*가",
    *("'''", "%%time\n", "%%writefile a.py\n", "!ls\n", ">>> ", "one_se_rule", "global np\n"),
    *("from . import *\n", "import a.b as c\n", "class ", "lambda ", "try:\n", "else:\n", "if x:"),
    *("(" * 300, "-" * 5000, "x." * 3000, "\ud800"),
]
scrambled = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(max_examples=300)
@given(scrambled, st.binary(max_size=30), st.booleans())
def test_any_bytes_give_an_answer_or_a_sentence(grader, text, noise, as_notebook):
    files = {"a.py": noise, "b.py": text.encode(errors="surrogatepass")}
    if as_notebook:
        files["c.ipynb"] = notebook(text, RIGHT[: len(text)]).encode()
    finder = AnswerFinder(Submission("sample", files), grader.course)
    result = worded_result(grader, finder, "one_se_rule")
    assert result.status != "grader_error" and (result.verdict.finding or result.score == 10)
    assert all(note_sentence(note) for note in finder.notes)


@given(st.lists(st.sampled_from([p for p in PIECES if "one_se" not in p and p != "\ud800"])))
def test_nothing_in_a_later_cell_hides_the_function(course, pieces):
    files = {"hw.ipynb": notebook("def one_se_rule(a, b):\n    return a", "".join(pieces)).encode()}
    [found] = AnswerFinder(Submission("sample", files), course).candidates("one_se_rule")
    assert found.written[0].text == "def one_se_rule(a, b):\n    return a"
