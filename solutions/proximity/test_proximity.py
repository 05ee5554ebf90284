from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.pair_tables import matches_off_the_diagonal
from grader.authoring.properties import call, pinned, worth
from solutions.pins import ints
from solutions.proximity.proximity import proximity
from solutions.strategies import integers

ODD_IDS_ONLY = "잎 번호가 음수이거나 클 때만 틀립니다.\n번호는 같은지 다른지만 보세요."


@st.composite
def forests(draw, trees, ids=(0, 1, 2, 3)):
    shape = draw(st.integers(*trees)), draw(st.integers(1, 7))
    return call(ints(*ids)[draw(integers(shape, 0, len(ids) - 1))])


@worth(2, "나무 한 그루", examples=150)
@given(forests(trees=(1, 1)))
@pinned(call(ints([1, 1])), call(ints([1, 2, 1])), call(ints([0, 0, 1])))
def test_one_tree(answer, forest):
    answer.must_match(forest)


@worth(2, "여러 그루에서의 비율")
@given(forests(trees=(2, 6)))
@pinned(call(ints([1, 1, 2], [2, 1, 1])), call(ints([1, 1], [1, 2], [2, 1])))
def test_many_trees(answer, forest):
    answer.must_match(forest)


@worth(4, "대각선 밖의 값")
@given(forests(trees=(2, 6)))
def test_off_the_diagonal(answer, forest):
    answer.must_satisfy(matches_off_the_diagonal, forest, due=proximity(*forest.args))


@worth(2, "음수이거나 큰 잎 번호", alone=ODD_IDS_ONLY)
@given(forests(trees=(1, 4), ids=(-1, 7, -7, 0, 263)))
@pinned(call(ints([-1, 1, -1])), call(ints([100_000, 100_001])))
def test_any_ids(answer, forest):
    answer.must_match(forest)
