from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.splitters import fit_halving_tree
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, ints
from solutions.strategies import labels, quarters


@st.composite
def problems(draw):
    n, m, columns = draw(st.integers(2, 9)), draw(st.integers(1, 6)), draw(st.integers(1, 2))
    sets = [part for rows in (n, m) for part in (quarters((rows, columns)), labels(rows))]
    depths = draw(st.lists(st.integers(0, 4), min_size=1, max_size=4, unique=True))
    return call(fit_halving_tree, *map(draw, sets), depths)


def small(y, X_val, y_val, depths):
    X = column(*range(len(y)))
    return call(fit_halving_tree, X, ints(*y), column(*X_val), floats(*y_val), depths)


PINS = (
    small([0, 1], [0], [0], [0]),
    small([0, 1], [0], [1], [1]),
    small([0, 1, 1], [0], [1], [1, 0]),
    small([0, 1], [0, 1, 1], [0, 1, 0], [0, 1]),
    small([0, 1], [1], [1], [0, 1]),
    small([0, 0, 1, 0], [0, 2], [0, 0], [1, 2]),
    small([0, 1], [0], [0], [2, 1, 3]),
    small([0, 1], [0], [1], [2, 1]),
    # Validation accuracy falls before it peaks.
    small([0, 0, 0, 0, 1, 1, 1, 0], [4, 7, 7], [1, 0, 0], [0, 1, 3]),
    # A share just above a half.
    small([0] * 12 + [1] * 13, [0], [1], [0]),
)


@worth(3, "학습 정확도")
@given(problems())
@pinned(*PINS)
def test_train(answer, problem):
    answer.must_match(problem, part=0)


@worth(4, "검증 정확도")
@given(problems())
@pinned(*PINS)
def test_val(answer, problem):
    answer.must_match(problem, part=1)


@worth(3, "고른 깊이", alone="두 정확도는 맞고, 고른 깊이만 틀립니다.")
@given(problems())
@pinned(*PINS)
def test_best(answer, problem):
    answer.must_match(problem, part=2)
