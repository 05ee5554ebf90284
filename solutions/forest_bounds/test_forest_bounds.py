from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import quarters
from solutions.tree_strategies import trees

ON_THRESHOLD = "행의 값이 문턱과 똑같거나 아주 가까울 때만 틀립니다."


@st.composite
def forests(draw):
    """The rows lie between the thresholds' grid points."""
    m, p = draw(st.integers(1, 4)), draw(st.integers(1, 3))
    values = st.integers(-12, 12).map(lambda value: value / 4)
    forest = draw(st.lists(trees(p, 3, values), min_size=1, max_size=3))
    return call(forest, draw(quarters((m, p), -1, 1)) + 0.125)


def split(threshold, left, right, j=0):
    left, right = (side if type(side) is dict else {"value": side} for side in (left, right))
    return {"column": j, "threshold": threshold, "left": left, "right": right}


ORDINARY = (
    call([{"value": 1.0}, {"value": 2.0}, {"value": 9.0}], column(0)),
    call([split(0.5, 1.0, 5.0)], column(0)),
    call([split(0.5, 0.0, -1.0)], column(0, 1)),
    call([split(0.5, -1.0, -2.0, j=1)], floats([0, 1])),
    call([split(0.5, 1.0, 5.0), split(0.5, 4.0, 2.0)], column(0, 1)),
    call([split(0.0, 1.0, split(2.0, 7.0, 3.0))], column(1, 3)),
    call([split(0.0, split(1.0, 2.0, 9.0), 1.0)], column(-1)),
)
STAIRS = {"value": 6.0}
for step in reversed(range(6)):
    STAIRS = split(step + 0.5, float(step), STAIRS)


@worth(2, "숲의 예측")
@given(forests())
@pinned(*ORDINARY, call([STAIRS], column(5, 100)))
def test_predictions(answer, forest):
    answer.must_match(forest, part=0)


@worth(2, "바닥과 천장")
@given(forests())
@pinned(*ORDINARY, call([STAIRS], column(5, 100)))
def test_bounds(answer, forest):
    answer.must_match(forest, part=1)
    answer.must_match(forest, part=2)


@worth(1, "문턱에 놓인 행", alone=ON_THRESHOLD)
@given(forests())
@pinned(call([split(2.0, 1.0, 5.0)], column(2)), call([split(2.0, 1.0, 5.0)], column(1.999, 2.001)))
def test_on_threshold(answer, forest):
    answer.must_match(forest, part=0)
