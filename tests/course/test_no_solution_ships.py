"""Nothing under exercises/, all of which reaches students, answers an exercise."""

import ast
import importlib
import inspect
import signal
import warnings
from functools import cache, partial
from itertools import permutations

import numpy as np
import pytest

from grader.authoring.properties import Answer
from grader.core.calls.calling import Caller
from grader.engine.packs.secret_side import SecretSide
from grader.verdicts.cases import Examiner
from solutions.predict_tree.predict_tree import predict_tree
from tests.support import ROOT, linux_only

PUBLIC = ROOT / "exercises"
IDS = sorted(path.parent.name for path in PUBLIC.glob("*/exercise.toml"))
# All the code but the stubs and public checks, which only call the student's function.
SHIPPED = sorted(
    path for path in PUBLIC.glob("*/*.py") if path.parent.name not in IDS or path.stem == "figure"
)
MOST_ARGUMENTS = 3
# Of CPU. A function that mistakes its argument for a size may never finish.
SECONDS_TO_ANSWER = 0.1
# In one exercise, a wiring that has run out of time twice is not waited for again.
dawdled = []


@cache
def shipped_functions():
    """Private ones too, since a student can copy anything."""
    functions = []
    for path in SHIPPED:
        module = importlib.import_module(f"exercises.{path.parent.name}.{path.stem}")
        for name, value in vars(module).items():
            is_own = callable(value) and getattr(value, "__module__", None) == module.__name__
            if is_own and name != "figure":
                functions.append(value)
    return functions


@cache
def takes(function, count):
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def called(function, places, last, *args):
    """`function` on the arguments at `places`, and its result on the one at `last`, if any."""
    if dawdled.count((function, places)) > 1:
        raise TimeoutError
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_TO_ANSWER)
        value = function(*(args[place] for place in places))
        return value if last is None else value(args[last])
    except TimeoutError:
        dawdled.append((function, places))
        raise
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def quickly(wired, args):
    """What it returns, or None if it raises or dawdles."""
    try:
        return wired(*args)
    except Exception:
        return None


def wirings(function, probe):
    """Each way of handing `function` some of an exercise's arguments that gets a value from it."""
    arity = len(probe.args)
    for count in range(1, min(arity, MOST_ARGUMENTS) + 1):
        if not takes(function, count):
            continue
        for places in permutations(range(arity), count):
            value = quickly(partial(called, function, places, None), probe.fresh())
            # A learner or a tree gives a `predict`, which wants one more argument.
            for last in range(arity) if callable(value) else [None]:
                wired = partial(called, function, places, last)
                result = value if last is None else quickly(wired, probe.fresh())
                if result is not None:
                    yield wired, result


def factor_between(value, due):
    """The constant that turns `value` into `due`, or None if there is none."""
    try:
        value, due = np.array(value, dtype=float), np.array(due, dtype=float)
    except (TypeError, ValueError):
        return None
    if value.shape != due.shape or not value.any():
        return None
    factor = np.sum(value * due) / np.sum(value * value)
    return factor if np.allclose(factor * value, due) else None


def scaled(wired, factor, *args):
    return factor * np.array(wired(*args))


def with_part(reference, part, wired, *args):
    """The right answer, but for one of its values, which comes from `wired`."""
    values = list(reference(*args))
    values[part] = wired(*args)
    return values


def pins_of(test):
    return [example.args[0] for example in getattr(test, "hypothesis_explicit_examples", [])]


def expectations(secret, test):
    """An examiner for each pinned expectation of this property."""
    examiners = []
    answer = Answer(
        secret.reference, lambda call, case, _: examiners.append(Examiner([call], [case]))
    )
    for pin in pins_of(test):
        test.hypothesis.inner_test(answer, pin)
    return examiners


def leaks(grader, exercise_id, functions):
    """The functions that earn points here, or give one of the values that the answer returns.

    Pinned examples sift the candidates, since recording every exercise's pack would take a minute.
    """
    secret = SecretSide(grader.course, exercise_id)
    ordinary = [test for test in secret.tests.values() if hasattr(test, "grading")]
    scored = [test for test in ordinary if test.grading.weight and pins_of(test)]
    properties = [expectations(secret, test) for test in scored]
    probe = next(pin for pin in pins_of(scored[0]) if is_telling(secret.reference(*pin.fresh())))
    due = secret.reference(*probe.fresh())

    def passes(answer, examiners):
        return not any(examiner.examine(Caller(answer))[1] for examiner in examiners)

    def share(answer):
        judge = grader.judge(exercise_id)
        return judge.verdict(judge.examine(Caller(answer))).share

    def earns(answer):
        return any(passes(answer, examiners) for examiners in properties) and share(answer) > 0

    def is_right(answer):
        return all(passes(answer, examiners) for examiners in properties) and share(answer) == 1

    def is_leak(wired, value):
        factor = factor_between(value, due)
        if earns(wired) or (factor and earns(partial(scaled, wired, factor))):
            return True
        for part, due_part in enumerate(due if isinstance(due, tuple) else ()):
            factor = factor_between(value, due_part)
            giving = partial(scaled, wired, factor)
            if factor and is_right(partial(with_part, secret.reference, part, giving)):
                return True
        return False

    return [
        f"{function.__module__}.{function.__name__}"
        for function in functions
        if any(is_leak(wired, value) for wired, value in wirings(function, probe))
    ]


def is_telling(due):
    """From a due value of 0, no constant factor can be read."""
    parts = due if isinstance(due, tuple) else [due]
    return not any(isinstance(part, float | np.ndarray) and not np.any(part) for part in parts)


@pytest.fixture
def leaks_of(grader):
    def give_up(*_):
        raise TimeoutError

    dawdled.clear()
    previous = signal.signal(signal.SIGVTALRM, give_up)
    with warnings.catch_warnings(action="ignore"):
        yield partial(leaks, grader)
    signal.signal(signal.SIGVTALRM, previous)


@linux_only
@pytest.mark.parametrize("exercise_id", IDS)
@pytest.mark.slow
def test_no_shipped_function_answers_an_exercise(leaks_of, exercise_id):
    assert leaks_of(exercise_id, shipped_functions()) == []


def half_of_gini(y):
    return np.var(y) if len(y) else 0.0


def tree_as_a_function(tree):
    return partial(predict_tree, tree)


def only_the_variance(preds):
    return preds.var(axis=0).mean()


def folds_in_another_order(rng, n, k):
    return np.array_split(rng.permutation(n), k)


@linux_only
@pytest.mark.parametrize(
    ("exercise_id", "planted"),
    [
        ("gini", half_of_gini),
        ("predict_tree", tree_as_a_function),
        ("bias_variance", only_the_variance),
        ("kfold_indices", folds_in_another_order),
    ],
)
def test_a_planted_leak_is_found(leaks_of, exercise_id, planted):
    assert leaks_of(exercise_id, [planted]) == [f"{planted.__module__}.{planted.__name__}"]


def nodes_of(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def files_where(is_suspect):
    return [
        path.relative_to(ROOT).as_posix()
        for path in SHIPPED
        if any(is_suspect(node) for node in nodes_of(path))
    ]


def test_nothing_shipped_writes_a_tree_out():
    """Whatever does is `grow_tree` as soon as it is given a grower, however many calls it takes."""

    def writes_a_node(node):
        if isinstance(node, ast.Dict):
            return "left" in [key.value for key in node.keys if isinstance(key, ast.Constant)]
        is_dict = isinstance(node, ast.Call) and ast.unparse(node.func) == "dict"
        return is_dict and "left" in [keyword.arg for keyword in node.keywords]

    assert files_where(writes_a_node) == []


def test_nothing_shipped_spells_out_the_chance_of_being_left_out():
    """`oob_probability` is a single expression, so it can leak from the middle of a function."""

    def is_the_formula(node):
        if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)):
            return False
        n = ast.unparse(node.right)
        return ast.unparse(node.left) in (f"1 - 1 / {n}", f"({n} - 1) / {n}")

    assert any(map(is_the_formula, nodes_of(ROOT / "solutions/oob_probability/oob_probability.py")))
    assert files_where(is_the_formula) == []


def test_nothing_shipped_imports_the_secret_side():
    def imports_solutions(node):
        if isinstance(node, ast.ImportFrom):
            return (node.module or "").startswith("solutions")
        return isinstance(node, ast.alias) and node.name.startswith("solutions")

    assert files_where(imports_solutions) == []
