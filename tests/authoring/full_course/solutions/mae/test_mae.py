import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth


@st.composite
def problems(draw):
    n = draw(st.integers(1, 8))
    vectors = st.lists(st.integers(-12, 12), min_size=n, max_size=n)
    return call(np.array(draw(vectors)) / 4, np.array(draw(vectors)) / 4)


@worth(1, "값")
@given(problems())
@pinned(call(np.array([0.0, 0.0, 0.0]), np.array([1.0, -1.0, 4.0])))
def test_value(answer, problem):
    answer.must_match(problem)
