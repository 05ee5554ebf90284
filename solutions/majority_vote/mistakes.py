import numpy as np

CONCEPT = ["averages_chances", "returns_ballots", "one_tree_decides", "one_vote_wins"]
EDGES = [
    "half_votes_for_one",
    "half_abstains",
    "tie_goes_to_one",
    "both_bounds_included",
    "tie_goes_to_first_tree",
    "tie_goes_to_last_tree",
    "takes_the_median",
]


def _answer(
    preds,
    *,
    ballot=lambda p: p > 0.5,
    tally=lambda votes: votes.sum(axis=0),
    voters=len,
    breaks_tie=lambda p: False,
    wins=lambda ones, trees: ones > trees / 2,
):
    votes = ballot(preds)  # step: 나무들이 던진 표
    ones = tally(votes)  # step: 1에 투표한 나무의 수
    trees = voters(preds)
    answers = wins(ones + (ones == trees / 2) * breaks_tie(preds), trees)  # step: 숲의 답
    return answers


def _at_least_half(ones, trees):
    return ones >= trees / 2


def averages_chances(preds):
    """표를 세지 않고 확률을 그대로 모은 것 같습니다.
    그러면 확신이 센 한 그루가 여러 그루를 이깁니다. 확률을 먼저 0이나 1의 표로 바꾼 뒤에 세세요."""
    return _answer(preds, ballot=lambda p: p)


def averages_chances__half_wins(preds):
    return _answer(preds, ballot=lambda p: p, wins=_at_least_half)


def averages_chances__undecided(preds):
    return _answer(preds, ballot=lambda p: p, wins=np.divide)


def half_votes_for_one(preds):
    """확률이 딱 0.5인 나무가 1에 투표한 것 같습니다.
    0.5보다 클 때만 1에 투표하고, 딱 0.5이면 0에 투표합니다.
    if `>= 0.5`: >= 0.5는 딱 0.5일 때도 참입니다."""
    return _answer(preds, ballot=lambda p: p >= 0.5)


def half_abstains(preds):
    """확률이 딱 0.5인 나무의 표를 어느 쪽에도 온전히 세지 않은 것 같습니다.
    그 나무도 0에 한 표를 던집니다.
    if `np.sign`: np.sign(0)은 −1이 아니라 0입니다."""
    return _answer(preds, voters=lambda p: (p != 0.5).sum(axis=0))


def tie_goes_to_one(preds):
    """표가 비겼을 때 1로 답한 것 같습니다.
    1에 던진 표가 절반보다 많아야 1이고, 비기면 0입니다.
    if `>=`: >=는 두 값이 같을 때도 참입니다."""
    return _answer(preds, wins=_at_least_half)


def both_bounds_included(preds):
    """딱 0.5인 확률도, 비긴 표도 1로 본 것 같습니다.
    두 경우 모두 0입니다.
    if `>=`: >=는 두 값이 같을 때도 참입니다."""
    return _answer(preds, ballot=lambda p: p >= 0.5, wins=_at_least_half)


def tie_goes_to_first_tree(preds):
    """표가 비겼을 때 첫 나무의 답을 따른 것 같습니다.
    비기면 늘 0입니다.
    if `most_common`: most_common은 비기면 먼저 나온 값을 줍니다.
    if `mode`: statistics.mode는 비기면 먼저 나온 값을 줍니다."""
    return _answer(preds, breaks_tie=lambda p: p[0] > 0.5)


def tie_goes_to_last_tree(preds):
    """표가 비겼을 때 마지막 나무의 답을 따른 것 같습니다.
    비기면 늘 0입니다."""
    return _answer(preds, breaks_tie=lambda p: p[-1] > 0.5)


def takes_the_median(preds):
    """표가 비겼을 때 확률의 중앙값으로 답을 정한 것 같습니다.
    비기면 확률이 얼마이든 0입니다.
    if `median`: 나무의 수가 짝수이면 중앙값은 가운데 두 확률의 평균입니다."""
    return _answer(preds, breaks_tie=lambda p: np.median(p, axis=0) > 0.5)


def half_rounded_down(preds):
    """1에 던진 표가 나무 수의 절반을 내림한 수만 되어도 1로 답한 것 같습니다.
    절반보다 많아야 합니다. 세 그루이면 한 표가 아니라 두 표가 필요합니다.
    if `//`: 3 // 2는 1.5가 아니라 1입니다."""
    return _answer(preds, wins=lambda ones, trees: ones >= trees // 2)


def needs_too_many_votes(preds):
    """1에 던진 표가 절반을 넘었는데도 표가 더 있어야 1로 답하는 것 같습니다.
    절반보다 많기만 하면 됩니다. 세 그루이면 두 표로 충분합니다.
    if `round`: round(1.5)는 2입니다."""
    return _answer(preds, wins=lambda ones, trees: ones > trees // 2 + 1)


def needs_too_many_votes__half_rounded_up(preds):
    return _answer(preds, wins=lambda ones, trees: ones > np.ceil(trees / 2))


def needs_too_many_votes__half_rounded(preds):
    return _answer(preds, wins=lambda ones, trees: ones > np.round(trees / 2))


def needs_too_many_votes__all(preds):
    return _answer(preds, wins=np.equal)


def wrong_axis(preds):
    """표본마다가 아니라 나무마다 표를 센 것 같습니다.
    표본 하나의 표는 preds에서 세로로 한 열에 있습니다.
    if `axis=1`: axis=1은 가로로 한 행을 모읍니다."""
    return _answer(preds.T)


def wrong_axis__against_tree_count(preds):
    return _answer(preds, tally=lambda votes: votes.sum(axis=1))


def no_axis(preds):
    """모든 표본의 표를 한꺼번에 센 것 같습니다.
    표는 표본마다 따로 세어, 답이 n개 나와야 합니다.
    if `sum(`: axis를 주지 않은 numpy의 sum은 배열 전체를 수 하나로 모읍니다.
    if `mean(`: axis를 주지 않은 mean은 배열 전체를 수 하나로 모읍니다."""
    return _answer(preds, tally=np.sum, voters=np.size)


def no_axis__against_tree_count(preds):
    return _answer(preds, tally=np.sum)


def tally_carries_over(preds):
    """앞 표본에서 센 표가 다음 표본으로 넘어간 것 같습니다.
    표는 표본마다 0에서부터 새로 셉니다."""
    return _answer(preds, tally=lambda votes: votes.sum(axis=0).cumsum())


def half_of_samples(preds):
    """표의 수를 나무 수가 아니라 표본 수의 절반과 견준 것 같습니다.
    preds에서 행의 수가 나무의 수이고, 열의 수는 표본의 수입니다."""
    return _answer(preds, voters=lambda p: p.shape[1])


def one_vote_wins(preds):
    """한 그루만 1에 투표해도 1로 답한 것 같습니다.
    1에 던진 표의 개수가 나무 수의 절반보다 많아야 합니다."""
    return _answer(preds, wins=lambda ones, trees: ones > 0.5)


def one_tree_decides(preds):
    """나무 한 그루의 표만으로 답을 정한 것 같습니다.
    모든 나무의 표를 센 뒤에 답을 정합니다."""
    return _answer(preds[:1])


def one_tree_decides__last(preds):
    return _answer(preds[-1:])


def returns_tally(preds):
    """1에 던진 표의 수나 비율을 그대로 돌려준 것 같습니다.
    마지막에 절반보다 많은지 견주어 0이나 1로 바꾸세요."""
    return _answer(preds, wins=np.divide)


def returns_tally__count(preds):
    return _answer(preds, wins=lambda ones, trees: ones)


def returns_ballots(preds):
    """나무마다의 표를 모으지 않고 그대로 돌려준 것 같습니다.
    표본마다 표를 세어 답을 하나씩 정합니다."""
    return _answer(preds, tally=lambda votes: votes, voters=lambda p: 1)


def only_certain_trees_vote(preds):
    """확률이 딱 1인 나무만 1에 투표한 것 같습니다.
    확률이 0.5보다 크기만 하면 1에 투표합니다.
    if `astype(int)`: 확률에 바로 쓴 astype(int)는 0.9도 0으로 내립니다."""
    return _answer(preds, ballot=lambda p: p == 1)


def any_chance_votes_for_one(preds):
    """확률이 0만 아니면 1에 투표한 것 같습니다.
    확률이 0.5보다 클 때만 1에 투표합니다."""
    return _answer(preds, ballot=lambda p: p > 0)
