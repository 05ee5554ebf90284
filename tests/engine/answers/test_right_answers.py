"""Right answers keep full marks, however they were saved and whatever lies around them."""

import io
import zipfile

import pytest

from grader.engine.answers.finder import AnswerFinder
from grader.engine.reading import read_submission
from tests.support import (
    FUNCTION,
    NEIGHBOUR,
    RIGHT,
    ROOT,
    WITHOUT_SQRT_K,
    notebook,
    starting_with,
    write_files,
)

pytestmark = pytest.mark.both_sandboxes

KOREAN = starting_with('"""한 표준오차 규칙: 똠방각하."""\n# 평균이 가장 작은 줄')
STUB = (ROOT / "exercises/one_se_rule/one_se_rule.py").read_text(encoding="utf-8")
NP = "import numpy as np\n"
VIA_HELPER = RIGHT.replace("np.sqrt(", "root(")
ROOT_HELPER = "def root(k):\n    return k ** 0.5\n"


def returning(expression):
    head, last = RIGHT.rsplit("    return ", 1)
    return f"{head}    lam, t = {last}    return {expression}\n"


def commented(text):
    return "".join(f"# {line}" for line in text.splitlines(True))


SOURCES = {
    **{code: KOREAN.encode(code) for code in ("utf-8", "utf-8-sig", "cp949", "utf-16")},
    "false coding line": ("# -*- coding: utf-8 -*-\n" + KOREAN).encode("cp949"),
    "crlf": KOREAN.replace("\n", "\r\n"),
    "cr": KOREAN.replace("\n", "\r"),
    "tabs": KOREAN.replace("    ", "\t"),
    "form feed and separators": "# \x0c \u2028\n" + RIGHT,
    "input": 'name = input("이름: ")\n' + RIGHT,
    "exit": "import sys\nsys.exit(1)\n" + RIGHT + "exit()\n",
    "plot": "import matplotlib.pyplot as plt\n" + RIGHT + "plt.plot([1])\nplt.show()\n",
    "missing data": RIGHT + 'means = np.loadtxt("errors.csv")\nprint(one_se_rule([1], means))\n',
    "long experiment": RIGHT + "for best in range(10**12):\n    np.random.seed(best)\n",
    "main guard": RIGHT + 'if __name__ == "__main__":\n    np = input()\n',
    "result shadows the function": RIGHT + "one_se_rule = one_se_rule([1], np.ones((1, 2)))\n",
    "experiment shadows a builtin": RIGHT + "max = 3\n",
    "same line as input": "import numpy as np; input()\n" + FUNCTION,
    "unused imports": "import pandas as pd, numpy as np\nfrom google.colab import drive\n"
    + FUNCTION,
    "unused star import": "from pylab import *\n" + RIGHT,
    "unused import inside": starting_with("import pandas as pd"),
    "import with a fallback": starting_with("try:\n  import scipy; scipy.x\nexcept ImportError: 0"),
    "pandas annotation": "import pandas as pd\n" + RIGHT.replace("):", ") -> pd.Series:", 1),
    "branch never taken": "import seaborn\n" + starting_with("if not len(lams): seaborn.set()"),
    "syntax error before": "def other(:\n    return (1\n\n" + RIGHT,
    "open bracket before": "def other():\n    return f(1\n\n" + KOREAN,
    "open docstring before": 'def other():\n    """oops\n\n' + KOREAN,
    "syntax error after": RIGHT + "\ndef other()\n    pass\n",
    "flush-left docstring": "!ls\n" + starting_with('"""a"""').replace('a"""', 'a\nb: c\n"""'),
    "stub below": RIGHT + STUB,
    "stub above": STUB + RIGHT,
    "helper": VIA_HELPER + ROOT_HELPER,
    "constant": "HALF = 1\nHALF /= 2\nroot = lambda k: k ** HALF\n" + VIA_HELPER,
    "table": "T = {}\nfor k in range(500):\n    T[k] = k ** .5\nroot = T.get\n" + VIA_HELPER,
    "table filled by a call": (
        "T = []\ndef fill():\n    for k in range(500):\n        T.append(k ** .5)\nfill()\n"
        "def root(k):\n    return T[k]\n" + VIA_HELPER
    ),
    "class": (
        "from dataclasses import dataclass\n@dataclass\nclass Power:\n    p: float\n"
        "    def __call__(self, k):\n        return k ** self.p\nroot = Power(0.5)\n" + VIA_HELPER
    ),
    "decorator": "import functools\n@functools.cache\n" + ROOT_HELPER + VIA_HELPER,
    "star import": "from numpy import *\nimport numpy as np\nroot = sqrt\n"
    + VIA_HELPER.replace("max(lam for", "max([lam for").replace("threshold),", "threshold]),"),
    "alias": RIGHT.replace("one_se_rule", "rule") + "one_se_rule = rule\n",
    "other parameter names": RIGHT.replace("fold_errors", "E"),
    "lazy parts of numpy": starting_with("import numpy.polynomial, numpy.fft; np.median([1, 2])"),
    "lazy standard library": starting_with("import decimal, json, logging, pprint, csv, bisect"),
    "a thread": starting_with(
        "from concurrent.futures import ThreadPoolExecutor\n"
        "with ThreadPoolExecutor(2) as pool:\n    assert pool.submit(abs, -1).result() == 1"
    ),
    "a plain thread": starting_with(
        "import threading\nout = []\nthread = threading.Thread(target=out.append, args=[1])\n"
        "thread.start(); thread.join(); assert out == [1]"
    ),
    "64-bit indices": starting_with(
        "at = np.array([0, 1], dtype='int64')\n"
        "assert np.issubdtype(at.dtype, int) and np.add.reduceat(np.bincount(at), at).all()"
    ),
    "the newest syntax": "lazy import math\n"
    + starting_with("assert [*row for row in [[1], [math.e]]][1] > 2"),
    "deep recursion through C": "import functools\n@functools.cache\ndef depth(n):\n"
    "    return n and 1 + depth(n - 1)\n" + starting_with("assert depth(900) == 900"),
    "a small log file": starting_with('with open("log.txt", "a") as log:\n    log.write("x")'),
    "colab export": (
        '"""hw.ipynb\n\nAutomatically generated by Colab.\n"""\n\n!pip install numpy\n\n'
        "# Commented out IPython magic to ensure Python compatibility.\n"
        + commented("%%time\n" + RIGHT)
        + "\nprint(1)\n"
    ),
    "warnings and stderr": starting_with(
        'import sys, warnings\nwarnings.warn("x"); np.log(0); sys.stderr.write("오류")'
    ),
    "slow first call": "import time\nseen = []\n"
    + starting_with("if not seen:\n    seen.append(time.sleep(1))"),
    "slow every call": "import time\n" + starting_with("time.sleep(0.008)"),
    "sqrt of var over k": RIGHT.replace(".std() / np.sqrt(", ".var() ** .5 * np.sqrt(1 / "),
    **{
        f"returns {form}": returning(form)
        for form in (
            "[np.float64(lam), np.array(t)]",
            "np.array([lam, t], dtype=object)",
            "np.array([lam, t], dtype=np.longdouble)",
            "iter((lam, t))",
            "__import__('collections').namedtuple('P', 'a b')(lam, t)",
            "lam, __import__('fractions').Fraction(t)",
            "np.ma.array([lam, t])",
            "(np.True_ if lam == 1 else lam), t",
        )
    },
}

FILES = {
    **{
        name: {name: RIGHT}
        for name in (
            "one_se_rule (1).py",
            "One_SE_Rule.PY",
            "one_se_rule.py.txt",
            "20270001_예시학생.py",
            "과제/최종/진짜 최종.py",
        )
    },
    "beside the untouched stub": {"one_se_rule.py": STUB, "mine.py": RIGHT},
    "a helper of the same name": {"mine.py": RIGHT, "cv_error.py": NEIGHBOUR + WITHOUT_SQRT_K},
    "strays": {
        "answer.py": "import random\n" + starting_with("random.random()"),
        **dict.fromkeys(("numpy.py", "random.py", "conftest.py", "sitecustomize.py"), "1 / 0"),
    },
    **{
        f"own file: {line}": {
            "hw/answer.py": f"{line}\n" + RIGHT.replace("np.sqrt(", f"{name}("),
            "hw/tools (1).py": "input()\n" + ROOT_HELPER,
        }
        for line, name in (
            ("from tools import root", "root"),
            ("from tools import *", "root"),
            ("import tools as t", "t.root"),
            ("import hw.tools", "hw.tools.root"),
            ("from . import tools", "tools.root"),
            ("from .tools import root as r", "r"),
            ("from hw import tools", "tools.root"),
        )
    },
    **{
        f"notebook: {name}": {"hw.ipynb": notebook(*cells)}
        for name, cells in {
            "magics": (
                "!pip install numpy\n%matplotlib inline\n" + NP,
                "x = !ls\nnp.sum?",
                FUNCTION,
            ),
            "automagic": ("pip install numpy", "cd /content", "ls", RIGHT),
            "%%time": (NP, "%%time\n" + FUNCTION),
            "%%writefile": ("%%writefile mine.py\n" + RIGHT, "from mine import one_se_rule"),
            "%%writefile helper": (
                "%%writefile tools.py\n" + ROOT_HELPER,
                "from tools import root\n" + VIA_HELPER,
            ),
            "%%bash": (RIGHT, "%%bash\nnp=3"),
            "magic as a block's only line": (
                "try:\n    import numpy as np\nexcept ImportError:\n    !pip install numpy\n",
                FUNCTION,
            ),
            "percent inside brackets": ("!ls\n" + starting_with("odd = (3\n% 2)"),),
            "indented cell": (NP, "".join("  " + line for line in FUNCTION.splitlines(True))),
            "await and __future__": ("await f()", "from __future__ import annotations", RIGHT),
            "helper below": (VIA_HELPER, ROOT_HELPER),
            "bad cell": (RIGHT, "이 칸은 메모입니다 (", "def f(:"),
        }.items()
    },
    "notebook with a BOM": {"hw.ipynb": notebook(KOREAN).encode("utf-8-sig")},
    "notebook named .py": {"hw.py": notebook(RIGHT)},
}


@pytest.mark.parametrize("name", [*SOURCES, *FILES])
def test_keeps_full_marks(grade, name):
    result = grade({**SOURCES, **FILES}[name])
    assert (result.status, result.score) == ("passed", 10), result.feedback


def test_skipped_lines_are_listed(grade):
    assert (
        "answer.py 1번째 줄, 9~10번째 줄"
        in grade(f"input()\n{RIGHT}for i in x:\n    f(i)\n").feedback
    )


def test_twenty_megabytes_of_output_are_cut_with_a_note(grade):
    result = grade(starting_with('print("x" * 200_000)'))
    assert result.status == "passed"
    assert "생략" in result.feedback and len(result.feedback) < 500


def test_ranges_and_int32_are_folds(grade):
    source = (
        "import numpy as np\ndef kfold_indices(n, k, rng):\n"
        "    rows = rng.permutation(n).astype(np.int32)\n"
        "    return tuple(rows[i::k] if n > k else range(i, i + 1) for i in range(k))\n"
    )
    assert grade(source, "kfold_indices").status == "passed"


def test_a_zip_in_a_zip(grader, tmp_path):
    def zipped(name, data):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            archive.writestr(name, data)
            archive.writestr("__MACOSX/._answer.py", b"\0\5")
        return buffer.getvalue()

    write_files(tmp_path, {"hw.zip": zipped("과제/inner.zip", zipped("answer.py", RIGHT))})
    finder = AnswerFinder(read_submission("sample", tmp_path), grader.course)
    assert grader.result(finder, grader.course.exercise("one_se_rule")).status == "passed"
    assert not finder.notes
