import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.kfold_bias.kfold_bias import kfold_bias
from solutions.pins import column, floats
from solutions.strategies import quarters

UNEVEN_ONLY = "n이 k로 나누어떨어질 때만 맞습니다."


@st.composite
def studies(draw, even):
    n = draw(st.sampled_from([2, 3, 4, 4, 6] if even else [3, 4, 5, 5, 7]))
    counts = st.sampled_from([k for k in range(2, min(n, 4) + 1) if (n % k == 0) == even])
    ks = sorted(draw(st.lists(counts, min_size=1, max_size=2, unique=True)))
    p, q = draw(st.integers(1, 2)), draw(st.integers(1, 3))
    datasets = draw(st.lists(st.tuples(quarters((n, p)), quarters(n)), min_size=1, max_size=3))
    fit = draw(st.sampled_from([fit_linear, fit_mean]))
    new = draw(quarters((q, p), -1, 1)), draw(quarters(q, -1, 1))
    # A negative bias has a property of its own.
    assume(all(kfold_bias(fit, [data], ks, *new)[0].min() >= 0 for data in datasets))
    return call(fit, datasets, ks, *new)


def changed(study, order=list, shift=0):
    """New labels shifted far from the old make the bias negative."""
    fit, datasets, ks, X_new, y_new = study.args
    return call(fit, datasets, list(order(ks)), X_new, y_new + shift)


def by_hand(labels, ks, *y_new):
    datasets = [(np.zeros((len(y), 1)), floats(*y)) for y in labels]
    return call(fit_mean, datasets, ks, np.zeros((len(y_new), 1)), floats(*y_new))


EVEN = (
    by_hand([[0, 4]], [2], 5),
    by_hand([[0, 2], [0, 4]], [2], 1),
    by_hand([[0, 2], [0, 4], [0, 12]], [2], 0, 3),
    by_hand([[0, 2, 4, 10]], [2, 4], 1),
    call(fit_linear, [(column(1, 2), floats(3, 0))], [2], column(2), floats(1)),
)


@worth(4, "참 오차")
@given(studies(even=True))
@pinned(*EVEN)
def test_true_error(answer, study):
    answer.must_match(study, part=1)


@worth(9, "치우침")
@given(studies(even=True))
@pinned(*EVEN)
def test_bias(answer, study):
    answer.must_match(study, part=0)


@worth(3, "크기가 다른 겹", alone=UNEVEN_ONLY)
@given(studies(even=False))
@pinned(
    by_hand([[0, 3, 9]], [2], 1),
    by_hand([[0, 2, 4, 6, 18]], [3], 1),
    by_hand([[0, 2, 4, 6, 8, 22]], [4], 5),
)
def test_uneven_folds(answer, study):
    answer.must_match(study, part=0)


@worth(2, "ks가 아무 순서일 때의 치우침", alone="ks가 오름차순일 때만 맞습니다.")
@given(studies(even=True))
@pinned(by_hand([[0, 2, 4, 10]], [4, 2], 1), by_hand([[0, 2, 4, 6, 8, 22]], [3, 6, 2], 5))
def test_unsorted_ks(answer, study):
    answer.must_match(study, part=0)
    answer.must_match(changed(study, order=reversed), part=0)


@worth(2, "치우침이 음수일 때", alone="교차검증 값이 참 오차보다 작은 자료가 있을 때만 틀립니다.")
@given(studies(even=True))
@pinned(by_hand([[0, 2]], [2], 4), by_hand([[0, 2], [0, 8]], [2], 4))
def test_negative_bias(answer, study):
    answer.must_match(study, part=0)
    if len(study.args[1]) == 2:
        answer.must_match(changed(study, shift=5), part=0)


def seeded(n, ks, q=2):
    rng = np.random.default_rng(n)
    X, y, X_new, y_new = (rng.integers(-12, 13, shape) / 4 for shape in ((n, 1), n, (q, 1), q))
    return call(fit_mean, [(X, y)], ks, X_new, y_new)


@wide(
    studies(even=False).map(lambda study: changed(study, reversed, shift=1)),
    numbers=["datasets", "X_new", "y_new"],
    large=[seeded(300, [7, 130]), seeded(4, [2], q=300)],
    sweep=[seeded(n, list(range(2, n + 1)), q=n) for n in range(2, 16)],
)
def test_wide(answer, study):
    answer.must_match(study)
