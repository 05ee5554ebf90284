import numpy as np


def _vote(preds, ballot=lambda p: p > 0.5, wins=lambda ones, trees: ones > trees / 2):
    return wins(ballot(preds).sum(axis=0), len(preds))


def averages_chances(preds):
    """표를 세지 않고 확률을 그대로 평균 낸 것 같습니다.
    그러면 확신이 센 한 그루가 여러 그루를 이깁니다. 확률을 먼저 0이나 1의 표로 바꾼 뒤에 세세요."""
    return _vote(preds, ballot=lambda p: p)


def averages_chances__half_wins(preds):
    return preds.mean(axis=0) >= 0.5


def averages_chances__undecided(preds):
    return preds.mean(axis=0)


def half_votes_for_one(preds):
    """확률이 딱 0.5인 나무가 1에 투표한 것 같습니다.
    0.5보다 클 때만 1입니다. >=가 아니라 >로 견주세요."""
    return _vote(preds, ballot=lambda p: p >= 0.5)


def tie_goes_to_one(preds):
    """표가 비겼을 때 1로 답한 것 같습니다.
    1에 던진 표가 절반보다 많아야 1입니다. >=가 아니라 >로 견주세요."""
    return _vote(preds, wins=lambda ones, trees: ones >= trees / 2)


def both_bounds_included(preds):
    """확률을 표로 바꿀 때와 표를 셀 때 모두 >=로 견준 것 같습니다.
    딱 0.5인 확률도, 비긴 표도 0입니다. 두 곳 모두 >로 견주세요."""
    return _vote(preds, lambda p: p >= 0.5, lambda ones, trees: ones >= trees / 2)


def tie_goes_to_first_tree(preds):
    """표가 비겼을 때 첫 나무의 답을 따른 것 같습니다.
    Counter.most_common과 statistics.mode는 비기면 먼저 나온 값을 줍니다. 여기서는 비기면 늘 0입니다."""
    return _vote(preds, wins=lambda ones, trees: ones + (preds[0] > 0.5) / 4 > trees / 2)


def half_rounded_down(preds):
    """1에 던진 표가 나무 수 // 2 이상이면 1로 답한 것 같습니다.
    세 그루이면 3 // 2 = 1이라 한 표로도 이깁니다. 절반보다 많은지를 >로 견주세요."""
    return _vote(preds, wins=lambda ones, trees: ones >= trees // 2)


def wrong_axis(preds):
    """표본마다가 아니라 나무마다 표를 센 것 같습니다.
    표본 하나의 표는 세로로 한 열에 있습니다. axis=1이 아니라 axis=0으로 모으세요."""
    return _vote(preds.T)


def wrong_axis__against_tree_count(preds):
    return (preds > 0.5).sum(axis=1) > len(preds) / 2


def no_axis(preds):
    """모든 표본의 표를 한꺼번에 센 것 같습니다.
    sum과 mean은 axis를 주지 않으면 배열 전체를 수 하나로 모읍니다. axis=0을 주세요."""
    return (preds > 0.5).mean() > 0.5


def no_axis__against_tree_count(preds):
    return (preds > 0.5).sum() > len(preds) / 2


def half_of_samples(preds):
    """표의 수를 나무 수가 아니라 표본 수의 절반과 견준 것 같습니다.
    나무의 수는 preds.shape[0]이고, preds.shape[1]은 표본의 수입니다."""
    return _vote(preds, wins=lambda ones, trees: ones > preds.shape[1] / 2)


def one_vote_wins(preds):
    """한 그루만 1에 투표해도 1로 답한 것 같습니다.
    표의 개수는 0.5가 아니라 나무 수의 절반과 견줍니다."""
    return _vote(preds, wins=lambda ones, trees: ones > 0.5)


def returns_tally(preds):
    """1에 던진 표의 수나 비율을 그대로 돌려준 것 같습니다.
    마지막에 절반보다 많은지 견주어 0이나 1로 바꾸세요."""
    return _vote(preds, wins=lambda ones, trees: ones / trees)


def returns_tally__count(preds):
    return _vote(preds, wins=lambda ones, trees: ones)


def only_certain_trees_vote(preds):
    """확률이 딱 1인 나무만 1에 투표한 것 같습니다.
    astype(int)는 0.9도 0으로 내리고, == 1도 0.9를 세지 않습니다. 0.5보다 큰지 견주세요."""
    return _vote(preds, ballot=lambda p: p == 1)


def takes_the_median(preds):
    """확률의 중앙값을 0.5와 견준 것 같습니다.
    나무의 수가 짝수이면 중앙값은 가운데 둘의 평균이라 비긴 표가 1이 되기도 합니다. 표를 직접 세세요."""
    return np.median(preds, axis=0) > 0.5
