"""Generated scripts and notebooks, read by the grader and run by real Python and IPython."""

import contextlib
import io
import re
import sys
from types import ModuleType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from grader.core.calls.arguments import encode_arguments
from grader.core.calls.values import encode_value
from grader.core.calls.wire import Call, read_value
from grader.core.submission import Submission
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.surroundings import Version
from grader.engine.isolation.remote import RemoteAnswer
from grader.engine.trial import Trial
from tests.support import notebook, write_files

HELPER = "k = 7\ndef h(x):\n    return x + k\n"
# N stands for a number, different each time, so that every definition can be told from the others.
STATEMENTS = [
    *("k = N", "k += N", "k, j = N, k", "j = k", "del k", "for k in range(N): pass"),
    *("t = [N]", "t.append(N)", "u = t", "u[0] = N", "t = t + [k]"),
    "def h(x):\n    return x * N + k",
    "def h(x, k=k):\n    return x + k + N",
    *("h = lambda x: x - N", "h = abs", "abs = lambda x: N", "from math import floor as h"),
    "def reset():\n    global k\n    k = N",
    "def fill(table):\n    table.append(N)",
    *("reset()", "fill(t)", "gini(0)", "1 / 0", "exec('k = N')", "globals()['j'] = N"),
    "class C:\n    k = N",
    *("C.k = N", "import helper", "helper.k = N", "from helper import h", "from helper import *"),
    "if __name__ == '__main__':\n    k = N",
    "try:\n    k = missing\nexcept NameError:\n    j = N",
    *(
        f"def gini(y):\n    return N, {value}"
        for value in ("k", "h(1)", "t", "abs(-j)", "C.k", "eval('k')", "helper.h(1)", "0")
    ),
    "if k % 2:\n    def gini(y):\n        return N, k",
    "gini = (lambda f: lambda y: (N, f(y)))(gini)",
    *("gini = lambda y: (N, h(k))", "gini = N"),
]
MAGICS = [
    *("%time k = N", "%time t.append(N)", "%%time\nk = N\nj = k", "%%capture\nt = [N, k]"),
    *("%run helper.py", "%run -i helper.py", "%%time\ndef gini(y):\n    return N, k"),
    *("%%timeit -n1 -r1\nk = N", "display(k); j = N", "%precision 3", "  k = N", ">>> j = N"),
    "def gini(y):\n    %time h(1)\n    return N, j",
]


@st.composite
def programs(draw, pieces):
    chosen = draw(st.lists(st.sampled_from(pieces), min_size=3, max_size=14))
    # With these, whatever the other statements do to a variable is seen.
    start = ["k = j = N", "t = [N]", "def gini(y):\n    return N, k, j, t"]
    return [re.sub(r"\bN\b", str(n), piece) for n, piece in enumerate(start + chosen, 2)]


def outcome_of(function):
    try:
        return list(read_value(encode_value(function(0))))
    except Exception:
        return "raises"


def really(pieces, run, names):
    """Each function that `gini` comes to hold, and what it returns at the end."""
    versions = []
    for piece in pieces:
        before = names.get("gini")
        with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
            run(piece)
        if names.get("gini") is not before and callable(names.get("gini")):
            versions.append(names["gini"])
    with contextlib.redirect_stdout(io.StringIO()):
        return list(map(outcome_of, versions))


def as_we_read(grader, files):
    """The same, and of each version what it returns after the shortcut and without it."""
    exercise = grader.course.exercise("gini")
    files = {name: text.encode() for name, text in {**files, "helper.py": HELPER}.items()}
    finder = AnswerFinder(Submission("sample", files), grader.course)

    def returned(version, statements):
        program = finder.listing(version, statements).program("gini")
        with RemoteAnswer(grader.launcher, program, exercise) as remote:
            [outcome] = remote([Call(encode_arguments((0,)))])
        return "raises" if outcome.raised else read_value(outcome.value)

    at_the_end = []
    for found in finder.candidates("gini"):
        defining, everything = found.written, found.source.statements
        if not found.is_certain:
            trial = Trial(grader.course, exercise, finder, grader.launcher, None, None)
            defining = trial.defining(Version("gini", found.source, everything[-1]), everything)
        for statement in defining:
            version = Version("gini", found.source, statement)
            at_the_end.append(returned(version, everything))
            assert returned(version, next(version.surroundings(True)).statements) == at_the_end[-1]
            assert returned(version, [*version.surroundings()][-1].statements) == at_the_end[-1]
    return at_the_end


@pytest.fixture(scope="module")
def beside_the_helper(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("program"), {"helper.py": HELPER})
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.syspath_prepend(folder)
        patch.setenv("IPYTHONDIR", str(folder))
        patch.setitem(sys.modules, "__main__", sys.modules["__main__"])
        yield
    sys.modules.pop("helper", None)


@pytest.fixture(scope="module")
def ipython(beside_the_helper):
    yield InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    InteractiveShell.clear_instance()


@settings(max_examples=150)
@given(programs(STATEMENTS))
def test_a_script_means_what_it_means_to_python(grader, beside_the_helper, pieces):
    sys.modules.pop("helper", None)
    names = vars(ModuleType("__main__"))
    due = really(pieces, lambda piece: exec(piece, names), names)
    assert as_we_read(grader, {"hw.py": "\n".join(pieces)}) == due


@pytest.mark.slow
@settings(max_examples=100)
@given(programs(STATEMENTS + 2 * MAGICS), st.booleans())
def test_a_notebook_and_its_export_mean_what_they_mean_to_ipython(
    grader, ipython, pieces, exported
):
    sys.modules.pop("helper", None)
    ipython.reset()
    due = really(pieces, ipython.run_cell, ipython.user_ns)
    # As nbconvert writes a script.
    script = "".join(f"# In[ ]:\n\n{ipython.transform_cell(piece)}\n\n" for piece in pieces)
    files = {"hw.py": script} if exported else {"hw.ipynb": notebook(*pieces)}
    assert as_we_read(grader, files) == due
