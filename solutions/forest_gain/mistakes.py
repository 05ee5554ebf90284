import numpy as np


def _accuracy(scores, y):
    return ((scores > 0.5) == y).mean(axis=-1)


def _inclusive(scores, y):
    return ((scores >= 0.5) == y).mean(axis=-1)


def _mean(values):
    return values.mean(axis=1)


def _sweep(preds, y, *, tree=_accuracy, typical=_mean, merge=_mean, forest=_accuracy):
    one, many = typical(tree(preds, y)), forest(merge(preds), y)
    return one, many, many - one


def first_tree_only(preds, y):
    """나무 한 그루만 채점해 한 그루 정확도로 삼은 것 같습니다.
    강의의 앞쪽 표들은 첫 나무만 쓰지만 그 값은 운에 크게 흔들립니다. 여기서는 B그루의 정확도를 평균 냅니다."""
    return _sweep(preds, y, typical=lambda accuracies: accuracies[:, 0])


def first_tree_only__last(preds, y):
    return _sweep(preds, y, typical=lambda accuracies: accuracies[:, -1])


def best_tree(preds, y):
    """가장 잘 맞힌 나무의 정확도를 한 그루 정확도로 삼은 것 같습니다.
    검증 자료를 보고 고른 나무는 실제보다 좋아 보입니다. B그루의 정확도를 평균 내세요."""
    return _sweep(preds, y, typical=lambda accuracies: accuracies.max(axis=1))


def majority_vote(preds, y):
    """나무마다 0이나 1로 정한 뒤에 다수결을 한 것 같습니다.
    숲은 나무들의 예측을 그대로 평균 내고, 그 평균을 0.5와 견줍니다."""
    return _sweep(preds, y, merge=lambda p: _mean(p > 0.5))


def majority_vote__ties_to_one(preds, y):
    return _sweep(preds, y, merge=lambda p: _mean(p > 0.5), forest=_inclusive)


def half_is_class_one(preds, y):
    """예측이 딱 0.5인 행을 갈래 1로 본 것 같습니다.
    나무든 숲이든 0.5보다 클 때만 갈래 1입니다. >=가 아니라 >로 견주세요."""
    return _sweep(preds, y, tree=_inclusive, forest=_inclusive)


def half_is_class_one__trees(preds, y):
    return _sweep(preds, y, tree=_inclusive)


def half_is_class_one__forest(preds, y):
    return _sweep(preds, y, forest=_inclusive)


def no_threshold(preds, y):
    """예측을 갈래로 바꾸지 않고 y와 바로 견준 것 같습니다.
    나무 한 그루의 예측도 0.75 같은 비율일 수 있습니다. 0.5보다 큰지로 갈래를 정한 뒤에 견주세요."""
    return _sweep(preds, y, tree=lambda p, y: (p == y).mean(axis=-1))


def no_threshold__anywhere(preds, y):
    def exact(scores, y):
        return (scores == y).mean(axis=-1)

    return _sweep(preds, y, tree=exact, forest=exact)


def sum_not_divided(preds, y):
    """나무들의 예측을 더하기만 하고 0.5와 견준 것 같습니다.
    합을 그루 수 B로 나눈 평균이 숲의 예측입니다."""
    return _sweep(preds, y, merge=lambda p: p.sum(axis=1))


def same_order_twice(preds, y):
    """두 정확도를 같은 방법으로 구해서 차가 늘 0인 것 같습니다.
    한 그루 정확도는 채점하고 나서 평균을 내고, 숲의 정확도는 평균을 내고 나서 채점합니다."""
    single = _sweep(preds, y)[0]
    return single, single, single - single


def same_order_twice__forest(preds, y):
    forest = _sweep(preds, y)[1]
    return forest, forest, forest - forest


def gain_reversed(preds, y):
    """한 그루 정확도에서 숲의 정확도를 뺀 것 같습니다.
    숲이 더 잘 맞힐 때 양수가 되도록 forest − single을 돌려주세요."""
    single, forest, gain = _sweep(preds, y)
    return single, forest, -gain


def gain_never_negative(preds, y):
    """차가 음수가 되지 않게 손본 것 같습니다.
    숲이 나무보다 못 맞힐 때도 있습니다. forest − single을 그대로 돌려주세요."""
    single, forest, gain = _sweep(preds, y)
    return single, forest, np.abs(gain)


def gain_never_negative__clipped(preds, y):
    single, forest, gain = _sweep(preds, y)
    return single, forest, np.maximum(gain, 0)


def depths_and_trees_swapped(preds, y):
    """나무 방향이 아니라 깊이 방향으로 평균 낸 것 같습니다.
    preds의 축은 (깊이, 나무, 행) 순서입니다. 3차원 그대로 다룬다면 나무 방향은 axis=1입니다."""
    return _sweep(preds.swapaxes(0, 1), y)


def depths_and_trees_swapped__forest_only(preds, y):
    return _sweep(preds, y, merge=lambda p: p.mean(axis=0))


def counts_hits(preds, y):
    """맞힌 행의 개수를 돌려준 것 같습니다.
    정확도는 그 개수를 행의 수 n으로 나눈 비율입니다."""
    return tuple(part * len(y) for part in _sweep(preds, y))


def order_of_results(preds, y):
    """숲의 정확도를 맨 앞에 돌려준 것 같습니다.
    순서는 (single, forest, gain)입니다."""
    single, forest, gain = _sweep(preds, y)
    return forest, single, gain
