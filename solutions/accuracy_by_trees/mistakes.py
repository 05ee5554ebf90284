import numpy as np


def _running_mean(values, first_count=1):
    return values.cumsum(axis=0) / (np.arange(len(values)) + first_count)[:, None]


def _hits(scores, y, above=np.greater):
    return above(scores, 0.5) == y


def _accuracy(scores, y, above=np.greater):
    return _hits(scores, y, above).mean(axis=1)


def half_is_class_one(preds, y):
    """평균이 딱 0.5인 행을 갈래 1로 본 것 같습니다.
    0.5보다 클 때만 갈래 1입니다. >=가 아니라 >로 견주세요."""
    return _accuracy(_running_mean(preds), y, np.greater_equal)


def majority_vote(preds, y):
    """나무마다 0이나 1로 정한 뒤에 다수결을 한 것 같습니다.
    그러면 0.51과 1.0이 같은 한 표가 됩니다. 예측을 그대로 평균 내고, 그 평균을 0.5와 견주세요."""
    return _accuracy(_running_mean(preds > 0.5), y)


def majority_vote__ties_to_one(preds, y):
    return _accuracy(_running_mean(preds > 0.5), y, np.greater_equal)


def majority_vote__both_inclusive(preds, y):
    return _accuracy(_running_mean(preds >= 0.5), y, np.greater_equal)


def each_tree_alone(preds, y):
    """나무를 한 그루씩 따로 채점한 것 같습니다.
    b번째 값은 b번째 나무가 아니라, 앞 b그루의 예측을 평균 낸 숲의 정확도입니다."""
    return _accuracy(preds, y)


def averages_accuracies(preds, y):
    """나무들의 예측이 아니라 나무들의 정확도를 평균 낸 것 같습니다.
    그러면 나무끼리 서로의 실수를 덮어 주지 못합니다. 예측을 먼저 평균 내고 나서 채점하세요."""
    return _running_mean(_hits(preds, y)).mean(axis=1)


def sum_not_divided(preds, y):
    """예측의 합을 그대로 0.5와 견준 것 같습니다.
    합은 나무를 더할수록 커집니다. 그때까지 더한 그루 수로 나누세요."""
    return _accuracy(preds.cumsum(axis=0), y)


def divided_by_all_trees(preds, y):
    """앞 몇 그루의 합을 늘 전체 그루 수 B로 나눈 것 같습니다.
    그러면 작은 숲의 예측이 0 쪽으로 쏠립니다. b그루의 합은 b로 나누세요."""
    return _accuracy(preds.cumsum(axis=0) / len(preds), y)


def count_off_by_one(preds, y):
    """합을 나누는 그루 수가 하나 어긋난 것 같습니다.
    0번부터 b번 나무까지 더했다면 b + 1그루입니다."""
    with np.errstate(all="ignore"):
        return _accuracy(_running_mean(preds, 0), y)


def count_off_by_one__too_many(preds, y):
    return _accuracy(_running_mean(preds, 2), y)


def slice_stops_early(preds, y):
    """숲마다 마지막 나무가 빠진 것 같습니다.
    preds[:b]에는 b번 나무가 들어가지 않고, preds[:0]은 비어 있습니다. b가 1부터 B까지 가게 하세요."""
    return _accuracy(np.vstack([np.zeros(len(y)), _running_mean(preds)[:-1]]), y)


def slice_stops_early__short_curve(preds, y):
    return _accuracy(_running_mean(preds), y)[:-1]


def halves_the_past(preds, y):
    """지금까지의 평균과 새 나무의 예측을 반씩 섞은 것 같습니다.
    그러면 나중 나무의 비중이 커집니다. 합을 쌓아 두었다가 그루 수로 나누세요."""
    means = [preds[0]]
    for tree in preds[1:]:
        means.append((means[-1] + tree) / 2)
    return _accuracy(np.array(means), y)


def no_threshold(preds, y):
    """평균을 갈래로 바꾸지 않고 y와 바로 견준 것 같습니다.
    평균은 0.75 같은 비율입니다. 0.5보다 큰지로 갈래를 정한 뒤에 견주세요."""
    return (_running_mean(preds) == y).mean(axis=1)


def counts_hits(preds, y):
    """맞힌 행의 개수를 돌려준 것 같습니다.
    정확도는 그 개수를 행의 수 n으로 나눈 비율입니다."""
    return _hits(_running_mean(preds), y).sum(axis=1)


def averaged_over_forests(preds, y):
    """맞혔는지를 나무 방향으로 평균 내어 행마다 값이 하나씩 나온 것 같습니다.
    숲마다 값이 하나씩 필요합니다. 마지막 평균은 자료의 행에 걸쳐(axis=1) 내세요."""
    return _hits(_running_mean(preds), y).mean(axis=0)


def whole_forest_only(preds, y):
    """나무를 모두 쓴 숲만 채점한 것 같습니다.
    앞 1그루, 앞 2그루, …, 앞 B그루의 정확도를 차례로 담아 돌려주세요."""
    return _accuracy(_running_mean(preds), y)[-1]


def whole_forest_only__repeated(preds, y):
    return np.full(len(preds), whole_forest_only(preds, y))
