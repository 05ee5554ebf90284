import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import quarters

UNEVEN_ONLY = "n이 k로 나누어떨어질 때만 맞습니다.\n남는 행을 어느 겹에 주는지 확인하세요."


@st.composite
def studies(draw, even):
    n = draw(st.sampled_from([2, 3, 4, 4, 6] if even else [3, 4, 5, 5, 7]))
    counts = st.sampled_from([k for k in range(2, min(n, 4) + 1) if (n % k == 0) == even])
    ks = draw(st.lists(counts, min_size=1, max_size=2, unique=True))
    p, q = draw(st.integers(1, 2)), draw(st.integers(1, 3))
    datasets = draw(st.lists(st.tuples(quarters((n, p)), quarters(n)), min_size=1, max_size=3))
    fit = draw(st.sampled_from([fit_linear, fit_mean]))
    return call(fit, datasets, ks, draw(quarters((q, p))), draw(quarters(q)))


def by_hand(labels, ks, *y_new):
    datasets = [(np.zeros((len(y), 1)), floats(*y)) for y in labels]
    return call(fit_mean, datasets, ks, np.zeros((len(y_new), 1)), floats(*y_new))


EVEN = (
    by_hand([[0, 2]], [2], 4),
    by_hand([[0, 2], [0, 4]], [2], 1),
    by_hand([[0, 2], [0, 4], [0, 12]], [2], 0, 3),
    by_hand([[0, 2, 4, 10]], [4, 2], 1),
    call(fit_linear, [(column(1, 2), floats(3, 0))], [2], column(2), floats(1)),
)


@worth(1, "참 오차")
@given(studies(even=True))
@pinned(*EVEN)
def test_true_error(answer, study):
    answer.must_match(study, part=1)


@worth(3, "치우침")
@given(studies(even=True))
@pinned(*EVEN)
def test_bias(answer, study):
    answer.must_match(study, part=0)


@worth(1, "크기가 다른 겹", alone=UNEVEN_ONLY)
@given(studies(even=False))
@pinned(by_hand([[0, 3, 9]], [2], 1), by_hand([[0, 2, 4, 6, 18]], [3], 1))
def test_uneven_folds(answer, study):
    answer.must_match(study, part=0)
