from itertools import count, islice

import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.splitters import fit_halving_tree
from grader.authoring.properties import call, pinned, wide, worth
from solutions.accuracy_by_depth.accuracy_by_depth import accuracy_by_depth
from solutions.pins import column, floats, ints
from solutions.strategies import labels, quarters

TIES_ONLY = "검증 정확도가 가장 높은 깊이가 여럿일 때만 틀립니다."


def meets_half(data, depth):
    X, y, X_val, _ = data
    return 0.5 in fit_halving_tree(X, y, depth)(np.vstack([X, X_val]))


def best_depths(data, depths):
    val = accuracy_by_depth(fit_halving_tree, *data, depths)[1]
    return [depth for depth, score in zip(depths, val) if score == val.max()]


@st.composite
def problems(draw):
    """Sorted depths, of which one is the best, and no chance of exactly 0.5."""
    n, m, columns = draw(st.integers(2, 9)), draw(st.integers(1, 6)), draw(st.integers(1, 2))
    data = [draw(part) for rows in (n, m) for part in (quarters((rows, columns)), labels(rows))]
    depths = draw(st.permutations(range(5)))[: draw(st.sampled_from([4, 5, 3]))]
    depths = [depth for depth in depths if not meets_half(data, depth)]
    assume(depths)
    return call(fit_halving_tree, *data, sorted({*depths} - {*best_depths(data, depths)[1:]}))


def small(y, X_val, y_val, depths):
    X = column(*range(len(y)))
    return call(fit_halving_tree, X, ints(*y), column(*X_val), ints(*y_val), depths)


def seeded(*, half=False, tied=False, unsorted=False):
    """Four problems with just these edges."""

    def matching():
        for rng in map(np.random.default_rng, count()):
            X, X_val = (rng.integers(-12, 13, (rows, 1)) / 4 for rows in (8, 5))
            data = X, rng.integers(0, 2, 8), X_val, rng.integers(0, 2, 5)
            depths = rng.permutation(5)[:4].tolist()
            depths = depths if unsorted else sorted(depths)
            edges = any(meets_half(data, d) for d in depths), len(best_depths(data, depths)) > 1
            if edges == (half, tied):
                yield call(fit_halving_tree, *data, depths)

    return islice(matching(), 4)


ORDINARY = (
    small([0, 1], [0], [1], [1]),
    small([0, 1, 1], [0], [0], [0]),
    small([0, 0, 1, 1, 1], [0], [1], [0, 1]),
    small([0, 0, 1, 1, 1], [0, 1, 4], [0, 0, 0], [0, 1]),
    small([0, 0, 1, 0], [0, 2], [0, 0], [0, 2]),
    small([0, 0, 1, 0], [0, 2], [0, 1], [0, 2]),
    # Validation accuracy falls before it peaks.
    small([0, 0, 0, 0, 1, 1, 1, 0], [4, 7, 7], [1, 0, 0], [0, 1, 3]),
    # A share just above a half.
    small([0] * 12 + [1] * 13, [0], [1], [0]),
    *seeded(),
)


@worth(4, "보통 입력의 학습 정확도")
@given(problems())
@pinned(*ORDINARY)
def test_train(answer, problem):
    answer.must_match(problem, part=0)


@worth(4, "보통 입력의 검증 정확도")
@given(problems())
@pinned(*ORDINARY)
def test_val(answer, problem):
    answer.must_match(problem, part=1)


@worth(5, "동점이 없을 때 고른 깊이")
@given(problems())
@pinned(*ORDINARY)
def test_best(answer, problem):
    answer.must_match(problem, part=2)


@worth(3, "검증 정확도가 같은 깊이", alone=TIES_ONLY)
@given(problems())
@pinned(
    small([0, 1], [0], [0], [1, 2]),
    small([0, 1], [0], [0], [2, 1, 3]),
    small([0, 1], [0], [1], [2, 1]),
    small([0, 0, 1, 0], [0], [0], [2, 0]),
    *seeded(tied=True, unsorted=True),
)
def test_ties(answer, problem):
    answer.must_match(problem, part=2)


@worth(2, "확률이 딱 0.5일 때", alone="확률이 딱 0.5인 행이 있을 때만 틀립니다.")
@given(problems())
@pinned(
    small([0, 1], [0], [0], [0]),
    small([0, 1], [1], [1], [0, 1]),
    small([0, 0, 1, 0], [0, 2], [0, 0], [1, 2]),
    *seeded(half=True),
)
def test_exactly_half(answer, problem):
    for part in (0, 1, 2) if problem.is_pinned else (0, 1):
        answer.must_match(problem, part=part)


@worth(2, "정렬되지 않은 depths", alone="depths가 정렬되어 있지 않을 때만 틀립니다.")
@given(problems())
@pinned(
    small([0, 0, 1, 1, 1], [0], [1], [1, 0]),
    small([0, 0, 1, 1, 1], [0], [0], [1, 0]),
    *seeded(unsorted=True),
)
def test_unsorted(answer, problem):
    answer.must_match(problem)


def many_rows(n, m):
    """Nearly every row is right at depth 1, so a count of them passes 255."""
    rng = np.random.default_rng(0)
    X = np.vstack([floats([-3], [3]), rng.integers(-12, 13, (n + m - 2, 1)) / 4])
    y = ((X[:, 0] > 0) ^ (np.arange(n + m) % 16 == 15)).astype(int)
    return call(fit_halving_tree, X[:n], y[:n], X[n:], y[n:], [1, 12])


# Only the tree reads X, so its scale cannot matter: it is just rounded to integers.
@wide(
    problems(),
    shares=["X", "X_val"],
    labels=["y", "y_val"],
    large=[many_rows(300, 5), many_rows(5, 300)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
