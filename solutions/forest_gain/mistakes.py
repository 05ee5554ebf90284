import numpy as np

CONCEPT = ["majority_vote", "same_order_twice", "first_tree_only", "best_tree"]
EDGES = ["half_is_class_one", "half_is_always_wrong", "gain_never_negative"]


def _hit(scores, y):
    return (scores > 0.5) == y


def _mean(values):
    return values.mean(axis=1)


def _answer(
    preds,
    y,
    *,
    tree_hit=_hit,
    typical=_mean,
    ballot=np.asarray,
    merge=_mean,
    forest_hit=_hit,
    over_rows=np.mean,
    compare=np.subtract,
):
    accuracies = over_rows(tree_hit(preds, y), axis=-1)
    single = typical(accuracies)  # step: 한 그루 정확도
    means = merge(ballot(preds))  # step: 숲의 예측
    forest = over_rows(forest_hit(means, y), axis=-1)  # step: 숲의 정확도
    gain = compare(forest, single)  # step: 두 정확도의 차
    return single, forest, gain


def _from_half(scores, y):
    return (scores >= 0.5) == y


def _within_half(scores, y):
    return abs(scores - y) < 0.5


def _nearness(scores, y):
    return 1 - abs(scores - y)


def first_tree_only(preds, y):
    """나무 한 그루만 채점해 한 그루 정확도로 삼은 것 같습니다.
    강의의 앞쪽 표들은 첫 나무만 쓰지만 그 값은 운에 크게 흔들립니다. 여기서는 B그루의 정확도를 평균 냅니다."""
    return _answer(preds, y, typical=lambda accuracies: accuracies[:, 0])


def first_tree_only__last(preds, y):
    return _answer(preds, y, typical=lambda accuracies: accuracies[:, -1])


def best_tree(preds, y):
    """가장 잘 맞힌 나무의 정확도를 한 그루 정확도로 삼은 것 같습니다.
    검증 자료를 보고 고른 나무는 실제보다 좋아 보입니다. B그루의 정확도를 평균 내세요."""
    return _answer(preds, y, typical=lambda accuracies: accuracies.max(axis=1))


def earlier_depths_carry_over(preds, y):
    """한 그루 정확도에 앞 깊이의 나무들까지 섞인 것 같습니다.
    깊이마다 그 숲의 B그루만으로 새로 평균 냅니다."""
    return _answer(preds, y, typical=lambda a: _mean(a).cumsum() / np.arange(1, len(a) + 1))


def earlier_depths_carry_over__sum(preds, y):
    return _answer(preds, y, typical=lambda accuracies: _mean(accuracies).cumsum())


def accuracies_summed(preds, y):
    """나무들의 정확도를 더하기만 한 것 같습니다.
    그 합을 그루 수 B로 나눈 평균이 한 그루 정확도입니다."""
    return _answer(preds, y, typical=lambda accuracies: accuracies.sum(axis=1))


def one_single_for_all_depths(preds, y):
    """한 그루 정확도를 모든 깊이에 걸쳐 수 하나로 평균 낸 것 같습니다.
    깊이마다 값이 하나씩, 모두 D개가 필요합니다."""
    return _answer(preds, y, typical=np.mean)


def majority_vote(preds, y):
    """나무마다 0이나 1로 정한 뒤에 다수결을 한 것 같습니다.
    숲은 나무들의 예측을 그대로 평균 내고, 그 평균을 0.5와 견줍니다."""
    return _answer(preds, y, ballot=lambda p: p > 0.5)


def majority_vote__ties_to_one(preds, y):
    return _answer(preds, y, ballot=lambda p: p > 0.5, forest_hit=_from_half)


def half_is_class_one(preds, y):
    """예측이 딱 0.5인 행을 갈래 1로 본 것 같습니다.
    나무든 숲이든 0.5보다 클 때만 갈래 1이고, 딱 0.5는 갈래 0입니다.
    if `>=`: >=는 두 값이 같을 때도 참입니다."""
    return _answer(preds, y, tree_hit=_from_half, forest_hit=_from_half)


def half_is_class_one__trees(preds, y):
    return _answer(preds, y, tree_hit=_from_half)


def half_is_class_one__forest(preds, y):
    return _answer(preds, y, forest_hit=_from_half)


def half_is_always_wrong(preds, y):
    """예측이 딱 0.5인 행을 참 갈래와 상관없이 틀린 것으로 센 것 같습니다.
    딱 0.5는 갈래 0이므로, 참 갈래가 0이면 맞힌 것입니다."""
    return _answer(preds, y, tree_hit=_within_half, forest_hit=_within_half)


def no_threshold(preds, y):
    """예측을 갈래로 바꾸지 않고 y와 바로 견준 것 같습니다.
    나무의 예측도 숲의 예측도 0.75 같은 비율일 수 있습니다. 0.5보다 큰지로 갈래를 정한 뒤에 견주세요."""
    return _answer(preds, y, tree_hit=np.equal)


def no_threshold__anywhere(preds, y):
    return _answer(preds, y, tree_hit=np.equal, forest_hit=np.equal)


def no_threshold__forest(preds, y):
    return _answer(preds, y, forest_hit=np.equal)


def no_threshold__by_distance(preds, y):
    return _answer(preds, y, tree_hit=_nearness)


def sum_not_divided(preds, y):
    """나무들의 예측을 더하기만 하고 0.5와 견준 것 같습니다.
    합을 그루 수 B로 나눈 평균이 숲의 예측입니다."""
    return _answer(preds, y, merge=lambda p: p.sum(axis=1))


def sum_over_wrong_count(preds, y):
    """나무들의 예측을 더한 뒤 그루 수가 아닌 수(깊이나 행의 수)로 나눈 것 같습니다.
    preds의 모양 (D, B, n)에서 그루 수는 가운데의 B입니다."""
    return _answer(preds, y, merge=lambda p: p.sum(axis=1) / len(p))


def sum_over_wrong_count__rows(preds, y):
    return _answer(preds, y, merge=lambda p: p.sum(axis=1) / p.shape[2])


def same_order_twice(preds, y):
    """두 정확도를 같은 방법으로 구해서 차가 늘 0인 것 같습니다.
    한 그루 정확도는 채점하고 나서 평균을 내고, 숲의 정확도는 평균을 내고 나서 채점합니다."""
    single = _answer(preds, y)[0]
    return single, single, single - single


def same_order_twice__forest(preds, y):
    forest = _answer(preds, y)[1]
    return forest, forest, forest - forest


def gain_reversed(preds, y):
    """한 그루 정확도에서 숲의 정확도를 뺀 것 같습니다.
    차는 숲이 더 잘 맞힐 때 양수가 되는 forest − single입니다."""
    return _answer(preds, y, compare=lambda forest, single: single - forest)


def gain_never_negative(preds, y):
    """차가 음수가 되지 않게 손본 것 같습니다.
    숲이 나무보다 못 맞힐 때도 있습니다. forest − single을 그대로 돌려주세요."""
    return _answer(preds, y, compare=lambda forest, single: abs(forest - single))


def gain_never_negative__clipped(preds, y):
    return _answer(preds, y, compare=lambda forest, single: np.maximum(forest - single, 0))


def depths_and_trees_swapped(preds, y):
    """나무 방향이 아니라 깊이 방향으로 평균 낸 것 같습니다.
    preds의 축은 (깊이, 나무, 행) 순서입니다. 3차원 그대로 다룬다면 나무 방향은 axis=1입니다."""
    return _answer(preds.swapaxes(0, 1), y)


def depths_and_trees_swapped__forest_only(preds, y):
    return _answer(preds, y, merge=lambda p: p.mean(axis=0))


def counts_hits(preds, y):
    """맞힌 행의 개수를 돌려준 것 같습니다.
    정확도는 그 개수를 행의 수 n으로 나눈 비율입니다."""
    return _answer(preds, y, over_rows=np.sum)


def error_rates(preds, y):
    """맞힌 행이 아니라 틀린 행의 비율을 구한 것 같습니다.
    정확도는 고른 갈래가 y와 같은 행의 비율입니다."""
    return _answer(preds, 1 - y)


def order_of_results(preds, y):
    """숲의 정확도를 맨 앞에 돌려준 것 같습니다.
    순서는 (single, forest, gain)입니다."""
    single, forest, gain = _answer(preds, y)
    return forest, single, gain
