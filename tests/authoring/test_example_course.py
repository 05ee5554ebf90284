"""examples/course: classes, tables, data files, real sizes, rules and other packages."""

import json
import os
import sys
from contextlib import closing

import pytest

from grader.authoring.verify import verify
from grader.core.course import Course
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from tests.machines import NO_LANDLOCK
from tests.support import ROOT, grade_files, linux_only, run, write_files

pytestmark = pytest.mark.slow

COURSE = Course(ROOT / "examples/course")
NUMPY = "import numpy as np\n"


def reference(name, old="", new=""):
    source = (COURSE.secret / name / f"{name}.py").read_text(encoding="utf-8")
    assert old in source
    return source.replace(old, new) if old else source


@pytest.fixture(scope="module")
def grade():
    with closing(Grader(PackStore(COURSE), warm=True)) as grader:
        yield lambda name, source: grade_files(grader, source, name)


@pytest.mark.parametrize("name", COURSE.ids)
def test_verifies(name):
    assert verify(COURSE.root, name, COURSE.hidden_seed, with_files=True) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "line"),
    [
        ("softmax_loss", "- is_right) / len(y)", "- is_right)", 10),
        ("KNN", ": self.k]", ": self.k + 1]", 17),
        ("kmeans", ".mean(axis=0)", ".max(axis=0)", 11),
        ("sales_summary", ">= least", "> least", 6),
        ("least_squares", "X.T @ y", "X.T @ y / len(y)", 5),
        ("cv_accuracy", ".mean()", ".max()", 9),
        ("pairwise_distances", "- 2 *", "+ 2 *", 5),
    ],
)
def test_a_slip_gets_its_line_and_a_trace(grade, name, old, new, line):
    result = grade(name, reference(name, old, new))
    assert [own.line for own in result.lines] == [line], result.feedback
    assert result.verdict.trace


def test_a_class_reads_as_a_few_lines_that_can_be_pasted(grade):
    source = reference("KNN", ": self.k]", ":1]")
    result = grade("KNN", source)
    lines = [line.strip() for line in result.feedback.splitlines() if "model" in line]
    exec("\n".join([source, *lines[:-1]]), names := {})
    assert eval(lines[-1], names).tolist() == ["a"] and "['b']" in result.feedback
    assert (result.score, result.mistakes) == (3, ["nearest_only"])


@pytest.mark.parametrize(
    ("source", "score", "words"),
    [
        ("class KNN:\n    def __init__(self, k):\n        self.k = k", 0, "메서드와 속성의 이름"),
        (reference("KNN", "raise ValueError", "print"), 7, "ValueError 예외를 내야"),
        (reference("KNN", "raise ValueError", "raise KeyError"), 7, "KeyError 예외가 났습니다"),
        (reference("KNN", "        return self\n", ""), 7, "self"),
        (reference("KNN", "self._rows = X", "self._rows = X + 0; X *= 2"), 0, "메서드가 끝난 뒤"),
        (reference("KNN", "class KNN", "class Knn"), 0, "대신 Knn"),
    ],
)
def test_what_is_wrong_with_a_class(grade, source, score, words):
    result = grade("KNN", source)
    assert result.score == score and words in result.feedback, result.feedback


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (".columns.tolist()", "데이터프레임"),
        (".rename(columns={'n': 'count'})", "돌려준 열은 ['mean', 'count']"),
        ("[['n', 'mean']]", "열 순서가"),
        (".head(1)", "행이"),
        (".iloc[::-1]", "행 순서가"),
        (".reset_index(drop=True)", "행 이름(index)"),
        (".assign(n=0)", "['n']['감']"),
    ],
)
def test_a_table_is_compared_in_stages(grade, ending, words):
    result = grade("sales_summary", reference("sales_summary").rstrip() + ending)
    assert result.score == 0 and words in result.feedback, result.feedback


def test_a_data_file_is_new_for_every_answer_and_lies_beside_it(grade):
    spoiling = "def sales_summary(by, least):\n    open('sales.csv', 'w').close()"
    assert grade("sales_summary", spoiling).score == 0
    beside = "__import__('pathlib').Path(__file__).with_name('sales.csv')"
    assert grade("sales_summary", reference("sales_summary", '"sales.csv"', beside)).score == 10
    elsewhere = grade("sales_summary", reference("sales_summary", "sales.csv", "data/sales.csv"))
    assert "열 수 있는 파일은 sales.csv뿐" in elsewhere.feedback


@pytest.mark.parametrize(
    "use",
    [
        "np.linalg.lstsq",
        "solve",
        "getattr(np.linalg, 'lst' + 'sq')",
        "vars(np.linalg)['lstsq']",
        "__import__('functools').partial(la.lstsq)",
        "eval('np.linalg.lstsq')",
    ],
)
def test_a_forbidden_function_under_any_name(grade, use):
    imports = NUMPY + "import numpy.linalg as la\nfrom numpy.linalg import lstsq as solve\n"
    result = grade("least_squares", f"{imports}def least_squares(X, y):\n    return {use}(X, y)[0]")
    assert result.score == 0 and "쓸 수 없는 것을 썼습니다" in result.feedback
    assert "answer.py 5번째 줄" in result.feedback and "규칙 · " in result.feedback


def test_what_the_answer_does_not_run_is_not_forbidden(grade):
    experiments = (
        "\nlstsq = 1\ndef check(X, y):\n    return np.linalg.lstsq(X, y)\ncheck([[1]], [1])"
    )
    assert grade("least_squares", reference("least_squares") + experiments).score == 10


@pytest.mark.parametrize(
    "rows", ["[row(a) for a in A]", "list(map(row, A))", "np.apply_along_axis(row, 1, A)"]
)
def test_loops_in_any_form(grade, rows):
    body = f"    row = lambda a: np.linalg.norm(B - a, axis=1)\n    return {rows}"
    result = grade("pairwise_distances", f"{NUMPY}def pairwise_distances(A, B):\n{body}")
    assert result.score == 0 and "반복문을 쓸 수 없습니다" in result.feedback


ROW_BY_ROW = """import numpy as np
def pairwise_distances(A, B):
    if len(A) == 1:
        return np.linalg.norm(B - A, axis=1)[None]
    return np.vstack([pairwise_distances(A[: len(A) // 2], B), pairwise_distances(A[len(A) // 2 :], B)])
"""  # noqa: E501


@pytest.mark.parametrize(
    ("source", "label"),
    [
        (ROW_BY_ROW, "too_slow"),
        (
            reference("pairwise_distances", "    squares =", "    A = A[:99]\n    squares ="),
            "wrong_when_timed",
        ),
    ],
)
def test_the_speed_rule_halves_the_score(grade, source, label):
    result = grade("pairwise_distances", source)
    assert (result.status, result.score, result.mistakes) == ("failed", 5, [label])


def test_a_large_input_is_stored_once_and_not_printed(grade):
    assert sum(map(len, PackStore(COURSE).get("softmax_loss").large.values())) < 13 * 2**20
    result = grade("softmax_loss", reference("softmax_loss", "X @ W", "X[:, :999] @ W[:999]"))
    assert "np.array(…(500 × 3072)…)" in result.feedback and len(result.feedback) < 4000


def test_packages_belong_to_their_exercise(grade):
    source = "from sklearn.linear_model import LinearRegression as R\ndef least_squares(X, y):\n"
    result = grade("least_squares", source + "    return R(fit_intercept=False).fit(X, y).coef_")
    assert result.score == 0 and "sklearn 패키지는" in result.feedback


HEAVY_PARTS = """
    from sklearn.cluster import KMeans
    from sklearn.svm import SVC
    KMeans(2, n_init=1).fit(X), SVC().fit(X[:2], [0, 1])
    KNeighborsClassifier(1, algorithm="brute", n_jobs=-1).fit(X, y).predict(X)
    model ="""


@linux_only
def test_scikit_learn_works_and_reads_no_secret(grade):
    assert grade("cv_accuracy", reference("cv_accuracy", "\n    model =", HEAVY_PARTS)).score == 10
    for secret in (COURSE.secret / "seed.txt", ROOT / "grader/findings.py", pytest.__file__):
        source = f"def cv_accuracy(X, y, k, folds):\n    return open({str(secret)!r}).read()"
        assert grade("cv_accuracy", source).verdict.finding.values["kind"] == "PermissionError"


@linux_only
@pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="a jail needs root")
def test_other_packages_and_data_work_in_a_jail(tmp_path):
    heavy = reference("cv_accuracy", "\n    model =", HEAVY_PARTS)
    write_files(tmp_path, {"a.py": heavy, "b.py": reference("sales_summary")})
    options = "--course", COURSE.root, "--only", "cv_accuracy,sales_summary", "--json"
    done = json.loads(run("check", tmp_path, *options, program=NO_LANDLOCK).stdout)
    assert (done["provenance"]["confinement"], done["submissions"][0]["score"]) == ("jail", 20)


def test_its_kit_works(tmp_path):
    kit, site = tmp_path / "kit", tmp_path / "site"
    assert run("release", kit, "--course", COURSE.root).returncode == 0
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    assert run("-r", "requirements.txt", program=pip, cwd=kit).returncode == 0
    in_the_kit = {"cwd": kit, "env": {"PYTHONPATH": str(site)}}

    def statuses():
        [row] = json.loads(run("check", "--json", **in_the_kit).stdout)["submissions"]
        return {result["status"] for result in row["exercises"]}

    def public_checks():
        # The instructor's own install lies behind the kit's, and has a plugin.
        return run(
            "-q", "-p", "no:grader", program=[sys.executable, "-m", "pytest"], **in_the_kit
        ).stdout

    assert "# 규칙 · 쓸 수 없는 것: np" in (kit / "exercises/least_squares.py").read_text("utf-8")
    assert statuses() == {"unfilled"} and "7 failed" in public_checks()
    write_files(kit / "exercises", {f"{name}.py": reference(name) for name in COURSE.ids})
    assert statuses() == {"passed"} and "7 passed" in public_checks()
    write_files(kit / "exercises", {"pairwise_distances.py": ROW_BY_ROW})
    assert "너무 느립니다" in run("check", "pairwise_distances", **in_the_kit).stdout


def test_the_portable_sandbox_refuses_a_compiled_package_by_name(tmp_path):
    write_files(tmp_path, {"class/a.py": ""})
    grade = "grade", tmp_path / "class", "--out", tmp_path / "out", "--course", COURSE.root
    done = run(*grade, "--only", "sales_summary", "--sandbox", "wasm")
    assert done.returncode == 2 and "pandas" in done.stderr and "WSL" in done.stderr
