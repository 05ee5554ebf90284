from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from exercises.toolkit.resplitting import ShiftingSplit
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import fold_sizes, folds, lambdas, regression
from solutions.tuning_strategies import tunable_fits


@st.composite
def problems(draw, alone):
    sizes = draw(fold_sizes(equal=alone or draw(st.booleans())))
    lams = draw(lambdas(1 if alone else draw(st.integers(2, 4))))
    split = ShiftingSplit([fold.tolist() for fold in draw(folds(sizes))])
    return call(draw(tunable_fits), *draw(regression(sum(sizes))), lams, split)


def by_hand(y, lams, *first):
    return call(fit_shrunk_mean, column(*[0] * len(y)), floats(*y), lams, ShiftingSplit([*first]))


@worth(2, "후보 하나의 겹별 오차")
@given(problems(alone=True))
@pinned(
    by_hand([0, 4], [1.0], [0], [1]),
    by_hand([0, 4, 8], [1.0], [2], [0], [1]),
    call(fit_ridge, column(1, 1, 0, 1), floats(0, 2, 4, 8), [0.5], ShiftingSplit([[2, 1], [3, 0]])),
)
def test_one_candidate(answer, problem):
    answer.must_match(problem)


@worth(3, "모든 후보에 같은 나누기")
@given(problems(alone=False))
@pinned(
    by_hand([0, 4], [1.0, 0.0], [0], [1]),
    by_hand([0, 4, 6], [1.0, 0.0, 3.0], [0, 1], [2]),
    by_hand([0, 4, 6, 1, 9, 5, 2], [1.0, 0.0, 3.0, 7.0, 0.5], [6, 0], [2], [1, 5], [4], [3]),
)
def test_shared_folds(answer, problem):
    answer.must_match(problem)
