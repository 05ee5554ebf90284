import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth


def data(seed, n):
    """With two labels and an odd k no vote is tied, and with these decimals no distance."""
    rng = np.random.default_rng(seed)
    labels = rng.choice(["개", "고양이", "새", "소"], 2, replace=False)
    return rng.normal(size=(n, 2)).round(5), rng.choice(labels, n)


def fitted(seed, k, spare_rows):
    return call(k).method("fit", *data(seed, k + spare_rows))


def predicted(seed, k, spare_rows):
    return fitted(seed, k, spare_rows).method("predict", data(seed + 1, 3)[0])


SIZES = st.integers(0, 10**6), st.sampled_from([1, 3, 5]), st.integers(0, 6)
ON_A_LINE = call(3).method("fit", np.array([[0.0], [2.0], [3.0], [9.0]]), np.array([*"abba"]))


@worth(7, "예측")
@given(st.builds(predicted, *SIZES))
@pinned(ON_A_LINE.method("predict", np.array([[0.0]])))
def test_predict(answer, problem):
    answer.must_match(problem)


@worth(3, "fit의 약속")
@given(st.builds(fitted, *SIZES))
def test_fit(answer, problem):
    answer.must_match(problem)
    answer.must_match(problem.attribute("classes_"))
    answer.must_raise(call(3).method("fit", *data(0, 2)), ValueError)
