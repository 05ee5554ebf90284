import numpy as np

CONCEPT = ["majority_vote", "each_tree_alone", "averages_accuracies", "whole_forest_only"]
EDGES = ["half_is_class_one", "half_is_always_wrong"]


def _answer(
    preds,
    y,
    *,
    ballot=lambda preds: preds,
    gather=lambda preds: preds.cumsum(axis=0),
    divisor=lambda counts: counts,
    classify=lambda means: means > 0.5,
    is_hit=np.equal,
    axis=1,
    out_of=lambda hits, axis: hits.shape[axis],
    curve=lambda accuracies: accuracies,
):
    totals = gather(ballot(preds))
    with np.errstate(all="ignore"):
        means = totals / divisor(_counts(preds))  # step: 숲의 예측
    classes = classify(means)  # step: 숲이 고른 갈래
    hits = is_hit(classes, y)
    accuracies = hits.sum(axis=axis) / out_of(hits, axis)  # step: 그루 수별 정확도
    return curve(accuracies)


def _counts(preds):
    return np.arange(1, len(preds) + 1)[:, None]


def _from_half(values):
    return values >= 0.5


def _undivided(counts):
    return 1


def half_is_class_one(preds, y):
    """평균이 딱 0.5인 행을 갈래 1로 본 것 같습니다.
    0.5보다 클 때만 갈래 1이고, 딱 0.5는 갈래 0입니다.
    if `>=`: >=는 두 값이 같을 때도 참입니다."""
    return _answer(preds, y, classify=_from_half)


def half_is_always_wrong(preds, y):
    """평균이 딱 0.5인 행을 참 갈래와 상관없이 틀린 것으로 센 것 같습니다.
    딱 0.5는 갈래 0이므로, 참 갈래가 0이면 맞힌 것입니다."""
    return _answer(preds, y, classify=lambda means: np.where(means == 0.5, 0.5, means > 0.5))


def majority_vote(preds, y):
    """나무마다 0이나 1로 정한 뒤에 다수결을 한 것 같습니다.
    그러면 0.51과 1.0이 같은 한 표가 됩니다. 예측을 그대로 평균 내고, 그 평균을 0.5와 견주세요."""
    return _answer(preds, y, ballot=lambda p: p > 0.5)


def majority_vote__ties_to_one(preds, y):
    return _answer(preds, y, ballot=lambda p: p > 0.5, classify=_from_half)


def majority_vote__both_inclusive(preds, y):
    return _answer(preds, y, ballot=_from_half, classify=_from_half)


def each_tree_alone(preds, y):
    """나무를 한 그루씩 따로 채점한 것 같습니다.
    b번째 값은 b번째 나무가 아니라, 앞 b그루의 예측을 평균 낸 숲의 정확도입니다."""
    return _answer(preds, y, gather=np.asarray, divisor=_undivided)


def averages_accuracies(preds, y):
    """나무들의 예측이 아니라 나무들의 정확도를 평균 낸 것 같습니다.
    그러면 나무끼리 서로의 실수를 덮어 주지 못합니다. 예측을 먼저 평균 내고 나서 채점하세요."""

    def running_mean(values):
        return values.cumsum() / _counts(values).ravel()

    return _answer(preds, y, gather=np.asarray, divisor=_undivided, curve=running_mean)


def sum_not_divided(preds, y):
    """예측의 합을 그대로 0.5와 견준 것 같습니다.
    합은 나무를 더할수록 커집니다. 그때까지 더한 그루 수로 나누세요."""
    return _answer(preds, y, divisor=_undivided)


def sum_not_kept(preds, y):
    """앞 나무들의 예측은 빼고 새 나무의 예측만 그루 수로 나눈 것 같습니다.
    b그루 숲의 예측은 앞 b그루의 예측을 모두 더해 b로 나눈 값입니다."""
    return _answer(preds, y, gather=np.asarray)


def summed_along_rows(preds, y):
    """예측을 나무 방향이 아니라 자료의 행 방향으로 쌓아 더한 것 같습니다.
    같은 행에 대한 여러 나무의 예측은 preds에서 세로로 한 열에 있습니다."""
    return _answer(preds, y, gather=lambda p: p.cumsum(axis=1))


def divided_by_all_trees(preds, y):
    """앞 몇 그루의 합을 늘 전체 그루 수 B로 나눈 것 같습니다.
    그러면 작은 숲의 예측이 0 쪽으로 쏠립니다. b그루의 합은 b로 나누세요."""
    return _answer(preds, y, divisor=len)


def counts_along_rows(preds, y):
    """그루 수 1, 2, …, B를 나무 방향이 아니라 자료의 행 방향으로 맞춰 나눈 것 같습니다.
    b그루의 합은 어느 행에서나 b로 나눕니다. 모양이 (B,)인 배열은 (B, n)의 마지막 축에 맞춰집니다."""
    return _answer(preds, y, divisor=np.ravel)


def count_off_by_one(preds, y):
    """합을 나누는 그루 수가 하나 어긋난 것 같습니다.
    0번부터 b번 나무까지 더했다면 b + 1그루입니다."""
    return _answer(preds, y, divisor=lambda counts: counts - 1)


def count_off_by_one__too_many(preds, y):
    return _answer(preds, y, divisor=lambda counts: counts + 1)


def slice_stops_early(preds, y):
    """마지막 나무까지 다 쓴 숲이 빠진 것 같습니다.
    첫 값은 한 그루, 끝 값은 B그루를 쓴 정확도입니다.
    if `[:`: preds[:b]에는 b번 나무가 들어가지 않고, preds[:0]은 비어 있습니다.
    if `range(1,`: range는 끝 수의 바로 앞에서 멈춥니다."""

    def before_each(preds):
        return np.vstack([np.zeros(preds.shape[1]), preds.cumsum(axis=0)[:-1]])

    return _answer(preds, y, gather=before_each, divisor=lambda counts: np.maximum(counts - 1, 1))


def slice_stops_early__short_curve(preds, y):
    return _answer(preds, y, curve=lambda accuracies: accuracies[:-1])


def halves_the_past(preds, y):
    """지금까지의 평균과 새 나무의 예측을 반씩 섞은 것 같습니다.
    그러면 나중 나무의 비중이 커집니다. 숲 안의 나무는 모두 비중이 같아야 합니다."""

    def halving(preds):
        means = [preds[0]]
        for tree in preds[1:]:
            means.append((means[-1] + tree) / 2)
        return np.array(means)

    return _answer(preds, y, gather=halving, divisor=_undivided)


def no_threshold(preds, y):
    """평균을 갈래로 바꾸지 않고 y와 바로 견준 것 같습니다.
    평균은 0.75 같은 비율입니다. 0.5보다 큰지로 갈래를 정한 뒤에 견주세요."""
    return _answer(preds, y, classify=np.asarray)


def no_threshold__by_distance(preds, y):
    return _answer(preds, y, classify=np.asarray, is_hit=lambda means, y: 1 - abs(means - y))


def mean_cut_to_integer(preds, y):
    """평균이 딱 1인 행만 갈래 1로 본 것 같습니다.
    평균이 0.5보다 크기만 하면 갈래 1입니다.
    if `astype(int)`: 평균에 바로 쓴 astype(int)는 0.75도 0으로 내립니다."""
    return _answer(preds, y, classify=np.floor)


def counts_hits(preds, y):
    """맞힌 행의 개수를 돌려준 것 같습니다.
    정확도는 그 개수를 행의 수 n으로 나눈 비율입니다."""
    return _answer(preds, y, out_of=lambda hits, axis: 1)


def hits_over_trees(preds, y):
    """맞힌 행의 개수를 나무의 수로 나눈 것 같습니다.
    정확도의 분모는 행의 수 n입니다."""
    return _answer(preds, y, out_of=lambda hits, axis: len(hits))


def accuracies_cut_to_integer(preds, y):
    """정확도의 소수점 아래가 잘린 것 같습니다.
    정확도는 0.5 같은 비율이므로 실수로 계산하고 실수 배열에 담아야 합니다.
    if `dtype`: 정수 dtype의 배열에 실수를 넣으면 소수점 아래가 잘립니다."""
    return np.trunc(_answer(preds, y))


def averaged_over_forests(preds, y):
    """맞혔는지를 나무 방향으로 평균 내어 행마다 값이 하나씩 나온 것 같습니다.
    숲마다 값이 하나씩 필요합니다. 마지막 평균은 자료의 행에 걸쳐 내세요."""
    return _answer(preds, y, axis=0)


def averaged_over_everything(preds, y):
    """모든 숲의 정확도를 수 하나로 평균 낸 것 같습니다.
    숲마다 값이 하나씩, 모두 B개가 필요합니다."""
    return _answer(preds, y, curve=np.mean)


def whole_forest_only(preds, y):
    """나무를 모두 쓴 숲만 채점한 것 같습니다.
    앞 1그루, 앞 2그루, …, 앞 B그루의 정확도를 차례로 담아 돌려주세요."""
    return _answer(preds, y, curve=lambda accuracies: accuracies[-1])


def whole_forest_only__repeated(preds, y):
    return _answer(preds, y, curve=lambda accuracies: np.full(len(accuracies), accuracies[-1]))
