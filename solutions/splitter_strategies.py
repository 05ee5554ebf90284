"""What the hidden tests of the random splitters share. Each is called as `(rows, k, rng)`."""

from collections.abc import Callable
from typing import Any

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from exercises.rules.folds import every_time
from exercises.rules.shuffles import shuffled, varies
from grader.authoring.properties import Answer, Input, Rng, call, pinned, required
from solutions.strategies import permutations

# A shuffle that swaps with any position shows soonest on four units in three folds, and even
# there only faintly. This many draws raise a Doubt about it 98 times in 100.
FAINT_BIAS_DRAWS = 3000
# Enough for a property that has repeated calls among its pins.
FEW_EXAMPLES = 40
# An id far beyond any row. It fits the portable sandbox's 32 bits, and a table this long costs
# an answer neither its memory nor its time, which would forfeit every property.
HUGE = 20_000


def split(rows: int | list[int], k: int, times: int = 1) -> Input:
    """`rows` is their number, or each one's group or class."""
    return call(rows if isinstance(rows, int) else np.array(rows), k, Rng(0)).repeated(times)


@st.composite
def labelled_rows(draw: DrawFn, names: list[int], sizes: SearchStrategy[int]) -> np.ndarray:
    """Each of `names`, as many times as `sizes` says, in any order."""
    rows = np.repeat(names, [draw(sizes) for _ in names])
    return np.asarray(rows[draw(permutations(len(rows)))])


def expect(answer: Answer, rule: Callable[..., None], name: str, problem: Input) -> None:
    """`rule` holds for every answer. It knows the call's first argument by `name`."""
    rows, k, _ = problem.args
    if problem.repeats == 1:
        answer.must_satisfy(rule, problem, **{name: rows, "k": k})
    else:
        answer.must_satisfy(every_time, problem, **{name: rows, "k": k, "check": rule.__name__})


def expect_fair(answer: Answer, rule: Callable[..., None], name: str, problem: Input) -> None:
    """`rule` holds for the tally of a repeated call. A single call must merely look shuffled.

    With the single call, an answer that never shuffles is not the twin of its other slip alone.
    """
    rows, k, _ = problem.args
    if problem.repeats == 1:
        answer.must_satisfy(shuffled, problem, classes=_classes(name, rows), k=k)
    else:
        answer.must_satisfy(rule, problem, **{name: rows, "k": k})


def _classes(name: str, rows: Any) -> Any:
    return rows if name == "y" else [0] * (rows if name == "n" else len(rows))


def draws_from_rng(problems: SearchStrategy[Input], name: str, plain: Callable[[int], Any]) -> Any:
    """The required property, so no call of it has an edge. `plain(n)` describes `n` rows."""

    @required("난수는 rng에서만", examples=30)
    @given(problems)
    @pinned(split(plain(8), 2), split(plain(20), 2), split(plain(20), 2, times=10))
    def test(answer: Answer, problem: Input) -> None:
        if problem.repeats > 1:
            answer.must_satisfy(varies, problem, classes=_classes(name, problem.args[0]), k=2)
        else:
            answer.must_repeat(problem)

    return test
