import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.column_draws import could_all_win, could_win, wins_fairly
from exercises.toolkit.splitters import ColumnSearch
from grader.authoring.properties import Rng, call, pinned, required, wide, worth
from solutions.strategies import quarters, rngs
from solutions.subsampled_split.chances import right_chances, rival_chances


def node(gains, mtry):
    return call(ColumnSearch(gains, [j + 5.5 for j in range(len(gains))]), len(gains), mtry, Rng(0))


@st.composite
def nodes(draw, pools, first_may_win=True):
    """A single call takes every column, so that its answer is the same however they are drawn."""
    p = draw(st.integers(1 if first_may_win else 2, 6))
    gains = draw(st.permutations(draw(pools)))[:p]
    if not first_may_win:
        gains.insert(0, gains.pop(gains.index(min(gains))))
    search = ColumnSearch(gains, draw(quarters(p)).tolist())
    mtry = max(p - draw(st.sampled_from([0, 0, 0, 1, 2, 3])), 1)
    if not first_may_win and gains[0]:
        mtry = max(mtry, 2)
    return call(search, p, mtry, draw(rngs)).repeated(1 if mtry == p else 8)


DISTINCT = st.just([0.3, 0.1, 0.25, 0.004, 0.5, 2.0])
WITH_ZEROS = st.sampled_from([[0.0] * 3 + [0.3, 0.004, 2.0], [0.0] * 5 + [0.1]])
TIED = st.just([0.1, 0.1, 0.25, 0.25, 0.5, 0.5])
# Six counted calls in all, which is the most that the bound on false alarms allows.
USEFUL = [node([0.1, 0.3, 0.2, 0.4], 3), node([0.1, 0.4, 0.3, 0.2, 0.5], 2)]
FIRST_MAY_WIN = [node([0.4, 0.3, 0.1, 0.2, 0.5], 2), node([0.1, 0.2], 1)]
PARTLY_USELESS = [node([0.0, 0.2, 0.0, 0.0, 0.1], 2), node([0.0, 0.1, 0.0, 0.0, 0.0, 0.2], 3)]


COUNTED = 500
FIRST_ONLY = "0번 열이 이길 수 있을 때만 틀립니다."
ZEROS_ONLY = "이득이 0이거나 0에 아주 가까운 열이 있을 때만 틀립니다."


def count_wins(answer, problem):
    search, _, mtry, _ = problem.args
    chances, rivals = right_chances(search.gains, mtry), rival_chances(search.gains, mtry)
    facts = {"thresholds": search.thresholds, "chances": chances, "rivals": rivals}
    answer.must_satisfy(wins_fairly, problem.repeated(COUNTED), **facts)


@required("난수는 rng에서만", examples=30)
@given(rngs)
def test_draws_from_rng(answer, rng):
    answer.must_repeat(call(*node([0.1, 0.2, 0.3, 0.4], 1).args[:-1], rng))


def expect_winner(answer, problem):
    search, _, mtry, _ = problem.args
    rule = could_win if problem.repeats == 1 else could_all_win
    chances = right_chances(search.gains, mtry)
    answer.must_satisfy(rule, problem, thresholds=search.thresholds, chances=chances)


@worth(5, "뽑은 열 가운데 최선과 그 문턱", examples=60)
@given(nodes(DISTINCT, first_may_win=False))
@pinned(
    *(node([0.1, 0.2], 2), node([0.1, 0.3, 0.2], 3)),
    node([0.1, 0.2, 0.3, 0.4, 0.5], 5),
    call(ColumnSearch([0.1, 0.2], [1.0, 0.0]), 2, 2, Rng(0)),
    *(problem.repeated(COUNTED) for problem in USEFUL),
)
def test_winner(answer, problem):
    expect_winner(answer, problem)


@worth(7, "치우침 없이 뽑기")
@given(st.sampled_from(USEFUL))
def test_fair_draw(answer, problem):
    count_wins(answer, problem)


@worth(1, "0번 열이 이길 수 있어도 최선 고르기", alone=FIRST_ONLY, examples=40)
@given(nodes(DISTINCT))
@pinned(
    *(node([0.1], 1), node([0.2, 0.1], 2), node([0.2, 0.0], 2)),
    *(problem.repeated(COUNTED) for problem in FIRST_MAY_WIN),
)
def test_first_column(answer, problem):
    expect_winner(answer, problem)


@worth(1, "0번 열이 이길 수 있어도 치우침 없이 뽑기", alone=FIRST_ONLY)
@given(st.sampled_from(FIRST_MAY_WIN))
def test_first_column_drawn_fairly(answer, problem):
    count_wins(answer, problem)


@worth(3, "이득이 0인 열은 고르지 않기", alone=ZEROS_ONLY, examples=40)
@given(nodes(WITH_ZEROS, first_may_win=False))
@pinned(
    *(node([0.0], 1), node([0.0, 0.0], 2), node([0.0, 1e-9], 2), node([0.0, 0.2, 0.0], 3)),
    *(problem.repeated(COUNTED) for problem in PARTLY_USELESS),
)
def test_no_gain(answer, problem):
    expect_winner(answer, problem)


@worth(
    2, "이득이 0인 열이 있어도 치우침 없이 뽑기", alone="이득이 0인 열이 섞여 있을 때만 틀립니다."
)
@given(st.sampled_from(PARTLY_USELESS))
def test_useless_columns(answer, problem):
    count_wins(answer, problem)


@worth(1, "이득이 같은 열", alone="이득이 같은 열이 있을 때만 틀립니다.", examples=20)
@given(nodes(TIED))
@pinned(node([0.2, 0.2], 2), node([0.2, 0.1, 0.2], 2).repeated(90))
def test_ties(answer, problem):
    expect_winner(answer, problem)


def ranked(p, mtry):
    """Different gains, of which the last is the best."""
    ranks = np.append(np.random.default_rng(p).permutation(p - 1), p - 1)
    return node(((ranks + 1) / 512).tolist(), mtry)


@wide(
    nodes(DISTINCT),
    large=[ranked(300, 300), ranked(300, 17)],
    sweep=[ranked(p, mtry) for p in range(1, 13) for mtry in range(1, p + 1)],
)
def test_wide(answer, problem):
    search, _, mtry, _ = problem.args
    # Only whether a chance is 0 matters here, and the draws are too many to list.
    least = sorted(search.gains)[mtry - 1]
    chances = [int(gain >= least) for gain in search.gains] + [0]
    answer.must_satisfy(could_win, problem, thresholds=search.thresholds, chances=chances)
