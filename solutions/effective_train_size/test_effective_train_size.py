import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, ints
from solutions.strategies import quarters


@st.composite
def curves(draw, edge=None):
    """Only some of the draws get the `edge`, so that the properties share the other calls."""
    n = draw(st.integers(3, 24))
    k = draw(st.sampled_from([k for k in range(2, n + 1) if n % k == 0]))
    # The curve begins short of the training size, so that rounding cannot put that outside it.
    first, last = draw(st.integers(1, max(1, n // 2 - 1))), n + draw(st.integers(0, 4))
    sizes = ints(*sorted({first, last, *draw(st.lists(st.integers(first, last), max_size=4))}))
    errors = 1 + np.cumsum(draw(quarters(len(sizes), 0.25, 2)))[::-1]
    # An odd number of eighths, so never on a point of the curve.
    cv = draw(st.integers(int(4 * errors[-1]), int(4 * errors[0]) - 1)) / 4 + 1 / 8
    # Not drawn: a draw that ordinary curves ignore would make many of them coincide.
    rng = np.random.default_rng([n, k, last, int(8 * cv)])
    match edge if rng.random() < 1 / 3 else None:
        case "remainder":
            n += int(rng.integers(1, k))
            sizes[-1] = max(last, n)
        case "unsorted":
            order = rng.permutation(len(sizes))
            sizes, errors = sizes[order], errors[order]
        case "outside":
            beyond = rng.integers(1, 13) / 16
            cv = rng.choice([errors[0] + beyond, errors[-1] - beyond])
        case "point":
            cv = rng.choice(errors)
    return call(sizes, errors, n, k, float(cv))


def on_three_points(n, k, cv, order=(0, 1, 2)):
    return call(ints(2, 4, 8)[list(order)], floats(7, 3, 1)[list(order)], n, k, cv)


SMALL = (
    call(ints(2, 8), floats(7, 1), 8, 4, 5.0),
    on_three_points(6, 2, 2.25),
    on_three_points(6, 6, 5.0),
    on_three_points(8, 2, 3.5),
)


@worth(2, "보통 입력에서 학습에 쓰는 행 수")
@given(curves())
@pinned(*SMALL)
def test_size(answer, curve):
    answer.must_match(curve, part=0)


@worth(5, "보통 입력에서 읽은 치우침")
@given(curves())
@pinned(*SMALL)
def test_bias(answer, curve):
    answer.must_match(curve, part=1)


@worth(5, "보통 입력에서 곡선을 거꾸로 읽기")
@given(curves())
@pinned(*SMALL)
def test_matched(answer, curve):
    answer.must_match(curve, part=2)


@worth(2, "크기가 다른 겹", alone="n이 k로 나누어떨어지지 않을 때만 틀립니다.")
@given(curves("remainder"))
@pinned(on_three_points(5, 2, 2.25), on_three_points(7, 3, 2.25))
def test_remainder(answer, curve):
    answer.must_match(curve, part=0)
    answer.must_match(curve, part=1)


@worth(2, "정렬되지 않은 곡선", alone="sizes가 커지는 순서가 아닐 때만 틀립니다.")
@given(curves("unsorted"))
@pinned(on_three_points(6, 6, 5.0, (1, 2, 0)), on_three_points(8, 2, 3.5, (2, 1, 0)))
def test_unsorted(answer, curve):
    answer.must_match(curve, part=1)
    answer.must_match(curve, part=2)


@worth(2, "곡선을 벗어난 cv", alone="cv가 곡선을 벗어날 때만 틀립니다.")
@given(curves("outside"))
@pinned(*(call(ints(2, 8), floats(7, 1), 8, 4, cv) for cv in (9.0, 0.5)))
def test_outside(answer, curve):
    answer.must_match(curve, part=2)


@worth(2, "곡선의 점과 똑같은 cv", alone="cv가 errors의 한 값과 똑같을 때만 틀립니다.")
@given(curves("point"))
@pinned(*(on_three_points(8, 4, cv) for cv in (7.0, 3.0, 1.0)))
def test_ends(answer, curve):
    answer.must_match(curve, part=2)


def long_curve(n, k):
    sizes = np.random.default_rng(0).permutation(np.arange(100, 400, 2))
    return call(sizes, 1 + 100 / sizes, n, k, 1.45)


def every_split():
    """The edges meet here too: the curve is unsorted, and cv is inside, at an end or beyond."""
    for n in range(3, 16):
        for k in range(2, n + 1):
            cv = (4.5, 7.0, 1.0, 9.0, 0.5, 3.0)[(n + k) % 6]
            yield call(ints(6, 20, 1), floats(3, 1, 7), n, k, cv)


@wide(
    curves(),
    numbers=["errors", "cv"],
    large=[long_curve(300, 7), long_curve(300, 300)],
    sweep=every_split(),
)
def test_wide(answer, curve):
    answer.must_match(curve)
