from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.column_draws import could_all_win, could_win, wins_fairly
from exercises.toolkit.splitters import ColumnSearch
from grader.authoring.properties import Rng, call, pinned, required, worth
from solutions.strategies import quarters, rngs
from solutions.subsampled_split.chances import right_chances, rival_chances


def node(gains, mtry):
    return call(ColumnSearch(gains, [j + 5.5 for j in range(len(gains))]), len(gains), mtry, Rng(0))


@st.composite
def nodes(draw):
    """A single call takes every column, so that its answer is the same however they are drawn."""
    p, zeros = draw(st.integers(1, 6)), draw(st.sampled_from([0, 0, 1, 3]))
    gains = draw(st.permutations([0.0] * zeros + [0.3, 0.1, 0.25, 0.004, 0.5, 2.0]))[:p]
    search = ColumnSearch(gains, draw(quarters(p)).tolist())
    mtry = max(p - draw(st.sampled_from([0, 0, 0, 1, 2, 3])), 1)
    return call(search, p, mtry, draw(rngs)).repeated(1 if mtry == p else 8)


# Five counted calls in all, which is what the bound on false alarms allows.
USEFUL = [node([0.3, 0.1, 0.2, 0.4], 3), node([0.4, 0.3, 0.1, 0.2, 0.5], 2), node([0.1, 0.2], 1)]
PARTLY_USELESS = [node([0.0, 0.2, 0.0, 0.0, 0.1], 2), node([0.1, 0.0, 0.0, 0.0, 0.0, 0.2], 3)]


def count_wins(answer, problem):
    search, _, mtry, _ = problem.args
    chances, rivals = right_chances(search.gains, mtry), rival_chances(search.gains, mtry)
    facts = {"thresholds": search.thresholds, "chances": chances, "rivals": rivals}
    answer.must_satisfy(wins_fairly, problem.repeated(500), **facts)


@required("난수는 rng에서만", examples=30)
@given(rngs)
def test_draws_from_rng(answer, rng):
    answer.must_repeat(call(*node([0.1, 0.2, 0.3, 0.4], 1).args[:-1], rng))


@worth(3, "뽑은 열 가운데 최선")
@given(nodes())
@pinned(
    *(node([0.1], 1), node([0.0], 1), node([0.0, 0.0], 2), node([0.0, 1e-9], 2)),
    *(node([0.2, 0.1], 2), node([0.1, 0.2], 2), node([0.1, 0.3, 0.2], 3), node([0.2, 0.2], 2)),
    node([0.1, 0.2, 0.3, 0.4, 0.5], 5),
)
def test_winner(answer, problem):
    search, _, mtry, _ = problem.args
    rule = could_win if problem.repeats == 1 else could_all_win
    chances = right_chances(search.gains, mtry)
    answer.must_satisfy(rule, problem, thresholds=search.thresholds, chances=chances)


@worth(5, "치우침 없이 뽑기")
@given(st.sampled_from(USEFUL))
def test_fair_draw(answer, problem):
    count_wins(answer, problem)


@worth(2, "이득이 0인 열이 있을 때", alone="이득이 0인 열이 섞여 있을 때만 틀립니다.")
@given(st.sampled_from(PARTLY_USELESS))
def test_useless_columns(answer, problem):
    count_wins(answer, problem)
