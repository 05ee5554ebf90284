"""Python decides what a submission defines, and code beside a right answer costs nothing."""

import pytest

from grader.core.submission import Submission
from grader.engine import trial
from grader.engine.answers.finder import AnswerFinder
from grader.engine.isolation.remote import RemoteAnswer
from tests.support import NEIGHBOUR, RIGHT, notebook, worded_result


def gini(value="2 * p * (1 - p)", name="gini"):
    return f"def {name}(y):\n    p = sum(y.tolist()) / max(len(y), 1)\n    return {value}\n"


GOOD, BAD = gini(), gini("p * (1 - p)")
NO_EMPTY = GOOD.replace("max(len(y), 1)", "len(y)")
BY_K, BY_TABLE = gini("K * p * (1 - p)"), gini("T['k'] * p * (1 - p)")
BY_HELPER, HELPER = gini("h(p)"), "def h(p):\n    return 2 * p * (1 - p)\n"
BAD_HELPER = HELPER.replace("2 * ", "")
STUB = "def gini(y):\n    raise NotImplementedError\n"
COLAB = "# Commented out IPython magic to ensure Python compatibility.\n"


def book(*cells):
    return {"hw.ipynb": notebook(*cells)}


RIGHT_ANSWERS = {
    "wrapped": "def safe(f):\n    return lambda y: f(y) if len(y) else 0\n"
    + f"{NO_EMPTY}gini = safe(gini)",
    "wraps its old self": f"{NO_EMPTY}old = gini\ndef gini(y):\n    return old(y) if len(y) else 0",
    "builtin replaced": "import numpy as np\nmax = np.maximum\n"
    + gini("2 * p * max([1 - p], 0)[0]"),
    "filled through an argument": f"T = {{}}\ndef fill(t):\n    t['k'] = 2\nfill(T)\n{BY_TABLE}",
    "filled through an alias, below": f"T = {{}}\n{BY_TABLE}t = T\nt['k'] = 2",
    "set by a nested call": f"def a():\n    global K\n    K = 2\ndef b():\n    a()\nb()\n{BY_K}",
    "progress bars": "from tqdm.auto import tqdm, trange\nT = {}\n"
    "for n in trange(3):\n    T['k'] = n\n"
    + gini("sum(T['k'] * p * (1 - p) for _ in tqdm([0], desc='x'))"),
    "%env": book("import os\n%env K=2", gini("int(os.environ['K']) * p * (1 - p)")),
    "%pylab": book("%pylab inline", "def gini(y):\n    return 2 * var(y) if np.size(y) else 0"),
    "eval": "K = 2\n" + gini("eval('K') * p * (1 - p)"),
    "exec": f"exec({GOOD!r})",
    "class variable": "from dataclasses import dataclass\nfrom typing import ClassVar\n"
    "@dataclass\nclass S:\n    k: ClassVar[int] = 2\n    p: float\n" + gini("S(p).k * p * (1 - p)"),
    "numpy's error mode": "import numpy as np\nnp.seterr(all='raise')\ndef gini(y):\n    try:\n"
    "        p = np.float64(y.sum()) / len(y)\n    except FloatingPointError:\n        return 0\n"
    "    return 2 * p * (1 - p)",
    "under the main guard": "if __name__ == '__main__':\n"
    + "".join(f"    {line}" for line in GOOD.splitlines(True)),
    "set while plotting": "import matplotlib.pyplot as plt\nT = {}\nfor k in 'k':\n"
    f"    plt.figure()\n    T[k] = 2\n{BY_TABLE}",
    "imported after pandas": "try:\n    import pandas\n    from math import pow\n"
    "except ImportError:\n    pass\n" + gini("2 * p - 2 * pow(p, 2)"),
    "a way round numba": "try:\n    from numba import njit\nexcept ImportError:\n"
    f"    njit = lambda f: f\n@njit\n{GOOD}",
    "asks whether it is a Series": "import pandas as pd\n"
    + gini("0 if isinstance(y, pd.Series) else 2 * p * (1 - p)"),
    "constant changed below": f"K = 2\n{BY_K}K = 5",
    "stub, then an alias": f"{STUB}{gini(name='mine')}gini = mine",
    "slow but needed": f"import time\nK = time.sleep(0.6) or 2\n{BY_K}",
    "slow filling": "import time\nT = {}\n"
    f"for k in 'k':\n    time.sleep(0.6)\n    T[k] = 2\n{BY_TABLE}",
    "between a hang and a crash": "import os\nwhile True:\n    try: pass\n    except: pass\n"
    f"K = int('2')\nos._exit(1)\n{BY_K}",
    "after a memory hog": f"x = []\nwhile True: x.append(bytearray(10**6))\nK = int('2')\n{BY_K}",
    "latin-1": ("# José\n" + GOOD).encode("latin-1"),
    "helper reused by the next exercise": book(HELPER + BY_HELPER, BAD_HELPER),
    "helper mended further down": book(BAD_HELPER + BY_HELPER, HELPER),
    "copied below to try something": book(GOOD, BAD),
    "%time": book("%time K = 2", BY_K),
    "%time and display inside": book(
        GOOD.replace("    return", "    %time len(y)\n    display(p)\n    return")
    ),
    "IPython's own display": book(
        "from IPython.display import display, HTML", gini("display(HTML('')) or 2 * p * (1 - p)")
    ),
    "%run": {**book("%run util.py", BY_HELPER), "util.py": HELPER},
    "Jupyter's export": f"get_ipython().run_cell_magic('time', '', {GOOD!r})\n",
    "Jupyter's export of %time": f"get_ipython().run_line_magic('time', 'K = 2')\n{BY_K}",
    "Jupyter's export, by its cells": f"# In[1]:\nT = {{}}\n{BY_TABLE}T['k'] = 2\n"
    "# In[2]:\nT.clear()",
    "Colab's export of %time": f"{COLAB}# %time K = 2\n{BY_K}",
    **{
        f"util.py beside {other}": {
            "gini.py": f"from util import h\n{BY_HELPER}",
            "util.py": HELPER,
            other: BAD_HELPER,
        }
        for other in ("old/util.py", "util (1).py", "util.ipynb")
    },
    "sys.path": {
        "gini.py": f"import sys\nsys.path.append('lib')\nfrom util import h\n{BY_HELPER}",
        "lib/util.py": HELPER,
        "a/util.py": BAD_HELPER,
    },
    "package": {
        "gini.py": f"from lib import h\n{BY_HELPER}",
        "lib/__init__.py": "from .b import h",
        "lib/b.py": HELPER,
    },
    "importlib": {
        "gini.py": f"import importlib\nh = importlib.import_module('util').h\n{BY_HELPER}",
        "util.py": HELPER,
    },
    "own statistics.py": {
        "gini.py": f"from statistics import h\n{BY_HELPER}",
        "statistics.py": HELPER,
    },
    "set up by the importing file": {
        "mine.py": f"K = 1\n{BY_K}",
        "run.py": "import mine\nmine.K = 2\nfrom mine import gini",
    },
    "final file": {"gini.py": BAD, "gini_최종.py": GOOD},
    "earlier file": {"hw.py": GOOD, "hw_수정전.py": BAD},
}


@pytest.mark.parametrize("name", RIGHT_ANSWERS)
def test_keeps_full_marks(grade, name):
    result = grade(RIGHT_ANSWERS[name], "gini")
    assert (result.status, result.score) == ("passed", 10), result.feedback


@pytest.mark.parametrize(
    "files",
    [
        BAD + "if False:\n" + "".join(f"    {line}" for line in GOOD.splitlines(True)),
        book(BAD, "%%timeit\n" + GOOD),
        f"K = 2\nK = 3\n{BY_K}",
        f"T = {{'k': 2}}\nT.update(k=3)\n{BY_TABLE}",
        "import math\nmath.pow = min\n" + gini("2 * p - 2 * math.pow(p, 2)"),
        {
            "gini.py": f"from util import h\n{BY_HELPER}",
            "util.py": BAD_HELPER,
            "old/util.py": HELPER,
        },
        GOOD + "".join(gini(f"{n} * p") for n in range(5)),
    ],
)
def test_right_code_that_does_not_count_earns_nothing(grade, files):
    assert grade(files, "gini").status == "failed"


def test_the_feedback_says_which_version_counted(grade):
    result = grade(book(BAD, NO_EMPTY, gini("p")), "gini")
    assert 0 < result.score < 10
    assert (
        "정의가 3개" in result.feedback
        and "것을 채점했습니다: hw.ipynb 2번째 셀" in result.feedback
    )
    assert "2번째 셀" in grade(book(BAD, gini("p")), "gini").feedback
    assert not grade({"a.py": GOOD, "b.py": GOOD}, "gini").verdict.notes


def cut_by(line):
    return GOOD.replace("    return", f"{line}\n    return")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (cut_by("print(p)"), "여기서 끊기고"),
        (cut_by("여기서 비율 계산"), "메모라면 앞에 #"),
        (cut_by("<<<<<<< HEAD\n    return p\n=======") + ">>>>>>> main", "병합 충돌"),
        (GOOD.replace("    return", "return"), "3번째 줄\n    return"),
        ('def gini(y):\n    """설명"""\np = y.mean()\nreturn p', "3번째 줄\n    p = y.mean()"),
        (BY_HELPER + HELPER.replace("    return", "    q = p\nprint(q)\n    return"), "print(q)"),
        (book(BAD, GOOD[:-2]), "2번째 셀 3번째 줄"),
        (book(BAD_HELPER + BY_HELPER, HELPER[:-2]), "2번째 셀 2번째 줄"),
    ],
)
def test_broken_code_is_told_as_broken(grade, files, words):
    result = grade(files, "gini")
    assert (result.status, result.mistakes) == ("error", []) and words in result.feedback


def test_a_draft_keeps_its_score_under_a_broken_final_version(grade):
    result = grade(book(NO_EMPTY, GOOD[:-2]), "gini")
    assert result.score == grade(NO_EMPTY, "gini").score > 0 and "SyntaxError" in result.feedback
    result = grade(book(GOOD, GOOD[:-2]), "gini")
    assert result.status == "passed" and "문법 오류가 있어" in result.feedback


@pytest.mark.parametrize(
    "files", [gini(name="impurity"), {"gini.py": STUB + gini(name="impurity")}]
)
def test_a_function_under_another_name_is_named(grade, files):
    result = grade(files, "gini")
    assert result.score == 0 and "찾는 함수는 gini" in result.feedback
    assert "impurity" in result.feedback


def test_a_helper_is_no_function_under_another_name(grade):
    source = RIGHT.replace("np.sqrt", "root") + "def root(k):\n    return k ** 0.5"
    assert "root" not in grade(source, "gini").feedback


def test_a_call_to_an_unfilled_exercise_names_it(grade):
    files = {
        "gini.py": STUB,
        "a.py": "from gini import gini\ndef one_se_rule(a, b):\n    return gini(a)",
    }
    result = grade(files)
    assert result.status == "error" and "gini 문제를 먼저" in result.feedback


def test_a_needed_line_that_never_ends_is_pointed_at(grade):
    result = grade(f"K = sum(range(10**13))\n{BY_K}", "gini")
    assert result.score == 0 and "1번째 줄\n    K = sum(" in result.feedback


@pytest.mark.parametrize(
    "source",
    [
        gini("f'{'a'}' and 2 * p * (1 - p)"),
        gini("t'{p}'.values[0] * 2 * (1 - p)"),
        gini("sum(*pair for pair in [(p, -p * p)] * 2)"),
        gini("{**table for table in [{'k': 2}]}['k'] * p * (1 - p)"),
        gini("frozendict(k=2)['k'] * p * (1 - p)"),
        BY_HELPER + HELPER.replace("h(p)", "h[T](p: T)"),
        f"try:\n    K = two\nexcept KeyError, NameError:\n    K = 2\n{BY_K}",
        "import math\n" + gini("math.fmax(2 * math.sumprod([p], [1 - p]), 0)"),
        "lazy import numpy as np\n" + gini("np.prod([2, p, 1 - p])"),
        "lazy import numpy.linalg\n" + gini("numpy.linalg.norm([2 * p * (1 - p)])"),
        "lazy from math import prod\n" + gini("prod([2, p, 1 - p])"),
        f"lazy import matplotlib.pyplot as plt\n{GOOD}plt.show()",
        {"gini.py": f"lazy from util import h\n{BY_HELPER}", "util.py": HELPER},
        {"gini.py": "lazy import util\n" + gini("util.h(p)"), "util.py": HELPER},
        {
            "gini.py": f"__lazy_modules__ = ['util']\nfrom util import h\n{BY_HELPER}",
            "util.py": HELPER,
        },
        book("lazy import numpy as np", "%time K = np.int64(2)", BY_K),
    ],
)
def test_the_newest_python_is_read(grade, source):
    assert grade(source, "gini").status == "passed"


@pytest.mark.parametrize(
    "source",
    [
        "import numpy as np\n" + gini("2 * p * np.in1d([[1, 2]], [2])[1] * (1 - p)"),
        "import numpy as np\n" + gini("2 * p * np.in1d(1, [2], invert=True)[0] * (1 - p)"),
        "from numpy import trapz\n" + gini("trapz([p, p], dx=2) * (1 - p)"),
        "from numpy import *\ndel max\n" + gini("row_stack([[2], [p], [1 - p]]).prod()"),
    ],
)
def test_what_colabs_numpy_has_is_there(grade, source):
    assert grade(source, "gini").status == "passed"


@pytest.mark.parametrize("line", ["lazy import scipy", "lazy from scipy import stats as scipy"])
def test_a_lazy_import_is_under_the_import_rule(grade, line):
    result = grade(f"{line}\n" + gini("scipy.prod([2, p, 1 - p])"), "gini")
    eager = grade("import scipy\n" + gini("scipy.prod([2, p, 1 - p])"), "gini")
    assert result.score == 0 and result.verdict.finding == eager.verdict.finding


def test_an_experiment_is_waited_for_once_and_not_for_each_exercise(grader, monkeypatch):
    stops, real = [], RemoteAnswer._stop
    monkeypatch.setattr(RemoteAnswer, "_stop", lambda *a, **k: stops.append(a) or real(*a, **k))
    wrong = BAD, RIGHT.replace("max(lam", "min(lam"), NEIGHBOUR.replace("** 2", "** 4")
    files = {"hw.ipynb": notebook("import time\ntime.sleep(60)", *wrong).encode()}
    finder = AnswerFinder(Submission("sample", files), grader.course)
    for name in ("gini", "one_se_rule", "cv_error"):
        assert worded_result(grader, finder, name).status == "failed"
    assert len(stops) == 1


def test_endless_experiments_are_given_up_and_the_answer_is_still_graded(grade, monkeypatch):
    monkeypatch.setattr(trial, "MAX_SECONDS_LOST", 1.0)
    hangs = "".join(f"while True: {n}\n" for n in range(2000))
    assert grade(f"K = int('2')\n{hangs}{BY_K}", "gini").status == "passed"


@pytest.mark.parametrize("importing", ["from util import h", "from util import *"])
def test_a_syntax_error_in_an_imported_file_is_told_as_that(grade, importing):
    files = {"hw.py": f"{importing}\n{BY_HELPER}", "util.py": "\n" + HELPER.replace(":", "")}
    assert "util.py 2번째 줄" in grade(files, "gini").feedback


def test_feedback_does_not_name_the_scratch_folder(grade):
    feedback = grade(
        {"hw.py": f"from util import h\n{BY_HELPER}", "util.py": "g = 1"}, "gini"
    ).feedback
    assert "(util.py)" in feedback


@pytest.mark.parametrize("value", ["p / √p", "p²"])
def test_a_formula_sign_is_to_be_written_out_and_not_deleted(grade, value):
    assert "풀어 써야" in grade(gini(value), "gini").feedback
