import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, worth


def keeps_every_cluster(X, centres):
    for _ in range(20):
        labels = ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
        if len(set(labels)) < len(centres):
            return False
        centres = np.array([X[labels == j].mean(axis=0) for j in range(len(centres))])
    return True


@st.composite
def problems(draw):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    X = rng.normal(size=(draw(st.integers(4, 20)), draw(st.integers(1, 3)))).round(5)
    centres = X[: draw(st.integers(2, 3))]
    assume(keeps_every_cluster(X, centres))
    return call(X, centres)


@worth(1, "군집")
@given(problems())
def test_labels(answer, problem):
    answer.must_match(problem, part=0, up_to="labels")


@worth(1, "중심")
@given(problems())
def test_centres(answer, problem):
    answer.must_match(problem, part=1, up_to="order")
