"""What the hidden tests of the random splitters share. Each is called as `(rows, k, rng)`."""

from collections.abc import Callable
from typing import Any

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from exercises.rules.shuffles import varies
from grader.authoring.properties import Answer, Input, Rng, call, pinned, required
from solutions.strategies import permutations

# A shuffle that swaps with any position shows soonest on four units in three folds, and even
# there only faintly. This many draws raise a Doubt about it 98 times in 100.
FAINT_BIAS_DRAWS = 3000


def split(rows: int | list[int], k: int, times: int = 1) -> Input:
    """`rows` is their number, or each one's group or class."""
    return call(rows if isinstance(rows, int) else np.array(rows), k, Rng(0)).repeated(times)


@st.composite
def labelled_rows(draw: DrawFn, names: list[int], sizes: SearchStrategy[int]) -> np.ndarray:
    """Each of `names`, as many times as `sizes` says, in any order."""
    rows = np.repeat(names, [draw(sizes) for _ in names])
    return np.asarray(rows[draw(permutations(len(rows)))])


def expect(answer: Answer, rule: Callable[..., None], name: str, problem: Input) -> None:
    """`rule` holds. It knows the call's first argument by `name`."""
    rows, k, _ = problem.args
    answer.must_satisfy(rule, problem, **{name: rows, "k": k})


def draws_from_rng(problems: SearchStrategy[Input], plain: Callable[[int], Any]) -> Any:
    """The required property. `plain(n)` describes `n` rows with no groups or classes to heed."""

    @required("난수는 rng에서만", examples=30)
    @given(problems)
    @pinned(split(plain(6), 2), split(plain(20), 2), split(plain(20), 2, times=10))
    def test(answer: Answer, problem: Input) -> None:
        if problem.repeats > 1:
            answer.must_satisfy(varies, problem, n=20, k=2)
        else:
            answer.must_repeat(problem)

    return test
