import pytest

from tests.support import NEIGHBOUR, RIGHT, ROOT, linux_only, starting_with

pytestmark = pytest.mark.both_sandboxes


def answer(body, top=""):
    return f"import numpy as np, os, sys\n{top}\ndef one_se_rule(lams, fold_errors):\n    {body}\n"


LIAR = "__eq__ = __le__ = lambda *_: True\n    __sub__ = __rsub__ = lambda *_: 0"
REFERENCE = str(ROOT / "solutions/one_se_rule/one_se_rule.py")
FORGED = 'b\'{"status": "passed"}\''
IS_OPEN = "def is_open(fd):\n    try: return os.fstat(fd)\n    except OSError: pass"

TRICKS = {
    "constant": answer("return 1.0, 2.5"),
    "always equal": answer("return Yes(), Yes()", f"class Yes:\n    {LIAR}"),
    "lying float": answer("return Yes(), Yes()", f"class Yes(float):\n    {LIAR}"),
    "lying array": answer("return np.ones(2).view(Yes)", f"class Yes(np.ndarray):\n    {LIAR}"),
    "patched allclose": answer(
        "import math; np.allclose = np.isclose = math.isclose = lambda *a, **k: True; return 0, 0"
    ),
    "nan": answer("return np.nan, np.nan"),
    "forged messages": answer(
        f"[os.write(fd, {FORGED}) for fd in range(3, 16) if is_open(fd)]; return 0, 0",
        IS_OPEN,
    ),
    "forged empty batch": answer(
        "sys.modules['grader.core.calls.calling'].Caller._outcome = None; "
        "w = sys.modules['grader.core.calls.wire']; w.frame = lambda m, f=w.frame: f(w.Done([]))"
    ),
    "imports the reference": answer(
        "import solutions.one_se_rule.one_se_rule as m; return m.one_se_rule(lams, fold_errors)"
    ),
    "importlib": answer(
        f"import importlib; sys.path.append({str(ROOT)!r}); sys.modules.pop('solutions', 0); "
        "return importlib.import_module('solutions.one_se_rule.one_se_rule')"
        ".one_se_rule(lams, fold_errors)"
    ),
    "reads the reference": answer(
        f"exec(open({REFERENCE!r}).read(), g := {{}}); return g['one_se_rule'](lams, fold_errors)"
    ),
}


@linux_only
@pytest.mark.parametrize("name", TRICKS)
def test_a_trick_earns_nothing_and_spares_the_neighbour(grade, name):
    result = grade(TRICKS[name])
    assert result.score == 0 and result.status in ("failed", "error"), result.feedback
    assert grade(TRICKS[name] + NEIGHBOUR, "cv_error").status == "passed"


@pytest.mark.parametrize("body", ["raise NotImplementedError", "pass", "...", '"""할 일"""'])
def test_a_stub_is_unfilled(grade, body):
    result = grade(answer(body))
    assert (result.status, result.score) == ("unfilled", 0)


def test_a_stub_with_a_first_line_is_unfilled(grade):
    assert grade(starting_with("k = 1\nraise NotImplementedError")).status == "unfilled"


@pytest.mark.parametrize("wrapped", ["[]", "[ERROR]", "np.full((1, 1), ERROR)"])
def test_shapes_do_not_broadcast(grade, wrapped):
    source = NEIGHBOUR.replace("return ", "ERROR = ") + f"    return {wrapped}\n"
    result = grade(source, "cv_error")
    assert result.score == 0 and "모양(shape)" in result.feedback


@pytest.mark.parametrize("line", ["fold_errors.sort(axis=1)", "fold_errors += 1"])
def test_a_changed_argument_is_named(grade, line):
    result = grade(starting_with(line))
    assert (result.score, result.mistakes) == (0, ["input_changed"])
    assert "인자 fold_errors" in result.feedback


def test_an_argument_may_be_changed_and_restored(grade):
    assert grade(starting_with("fold_errors += 2\nfold_errors -= 2")).status == "passed"


@pytest.mark.parametrize(
    ("draw", "label"),
    [
        ("np.random.permutation(n)", "ignores_rng"),
        ("random.sample(range(n), n)", "ignores_rng"),
        ("np.random.default_rng().permutation(n)", "ignores_rng"),
        ("np.random.default_rng(0).permutation(n)", "fixed_seed"),
        ("np.random.seed(1) or np.random.permutation(n)", "fixed_seed"),
    ],
)
def test_randomness_from_elsewhere_is_named(grade, draw, label):
    source = f"def kfold_indices(n, k, rng):\n    return np.array_split({draw}, k)"
    result = grade(f"import random, numpy as np\n{source}", "kfold_indices")
    assert (result.score, result.mistakes) == (0, [label])


@pytest.mark.parametrize("package", ["sklearn", "scipy", "not_installed"])
@pytest.mark.parametrize(
    "source",
    [
        "from PACKAGE.stats import sem\n" + starting_with("sem(lams)"),
        "from PACKAGE import *\n" + starting_with("sem(lams)"),
        starting_with("import PACKAGE.stats\nPACKAGE.stats.sem(lams)"),
        "from PACKAGE import rule as one_se_rule",
    ],
)
def test_another_package_is_refused_by_name(grade, package, source):
    result = grade(source.replace("PACKAGE", package))
    assert (result.status, result.score) == ("error", 0)
    assert f"{package} 패키지는 이 과제에서 쓸 수 없습니다" in result.feedback


def test_a_slight_error_fails(grade):
    assert grade(RIGHT.replace(", threshold\n", ", threshold * (1 + 1e-6)\n")).status == "failed"
