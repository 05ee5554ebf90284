from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, worth


@worth(1, "요약표", examples=40)
@given(st.builds(call, st.sampled_from(["item", "region"]), st.integers(0, 90)))
def test_summary(answer, problem):
    answer.must_match(problem)
