from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.splitters import split_in_half, split_off_lowest
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, ints
from solutions.strategies import labels, permutations, quarters


@st.composite
def problems(draw, depths, min_leaves, alternating=False):
    """With `alternating` labels, no node of two rows or more has one label only."""
    n, finder = draw(st.integers(4, 10)), draw(st.sampled_from([split_in_half, split_off_lowest]))
    if alternating:
        order = draw(permutations(n))
        X, y = column(*order - 2), (order + draw(st.integers(0, 1))) % 2
    else:
        X, y = draw(quarters((n, draw(st.integers(1, 3))))), draw(labels(n))
        X[:, -1] += draw(permutations(n))
    return call(finder, X, y, draw(depths), draw(min_leaves))


def in_order(labels, max_depth, min_leaf=1, finder=split_in_half):
    return call(finder, column(*range(len(labels))), ints(*map(int, labels)), max_depth, min_leaf)


@worth(2, "최대 깊이까지 나누기")
@given(problems(st.integers(0, 3), st.just(1), alternating=True))
@pinned(in_order("01", 0), in_order("01", 1), in_order("0101", 1), in_order("0110", 2))
def test_depth(answer, problem):
    answer.must_match(problem)


@worth(3, "멈추는 조건 셋", alone="y가 모두 같거나, min_leaf가 크거나, 열이 여럿일 때만 틀립니다.")
@given(problems(st.integers(1, 5), st.integers(1, 3)))
@pinned(
    *(in_order("0", 1), in_order("00", 1), in_order("11", 1)),
    *(in_order("011", 1, 2), in_order("0101", 2, 2)),
    in_order("01" * 6, 20, finder=split_off_lowest),
    call(split_in_half, column(5, 5), floats(0, 1), 1, 1),
    call(split_in_half, floats([0, 3], [1, 0]), ints(0, 1), 1, 1),
)
def test_stopping(answer, problem):
    answer.must_match(problem)
