import numpy as np


def _shallowest_best(depths, scores):
    return min(depth for depth, score in zip(depths, scores) if score == max(scores))


def _sweep(
    fit,
    X,
    y,
    X_val,
    y_val,
    depths,
    *,
    score=lambda p, y: np.mean((p > 0.5) == y),
    pick=_shallowest_best,
):
    trees = [fit(X, y, depth) for depth in depths]
    val = [score(predict(X_val), y_val) for predict in trees]
    return [score(predict(X), y) for predict in trees], val, pick(depths, val)


def picks_by_training(*problem):
    """학습 정확도가 가장 높은 깊이를 고른 것 같습니다.
    학습 정확도는 답을 외우기만 해도 오릅니다. 깊이는 검증 정확도로 고르세요."""
    train, val, _ = _sweep(*problem)
    return train, val, _shallowest_best(problem[-1], train)


def first_of_tied_depths(*problem):
    """검증 정확도가 같을 때 depths에서 먼저 나온 깊이를 고른 것 같습니다.
    depths는 정렬되어 있지 않을 수 있습니다. 동점인 깊이 가운데 값이 가장 작은 것을 고르세요."""
    return _sweep(*problem, pick=lambda depths, val: depths[np.argmax(val)])


def deeper_of_tied_depths(*problem):
    """검증 정확도가 같을 때 더 깊거나 나중에 나온 깊이를 고른 것 같습니다.
    성적이 같으면 단순한 나무가 낫습니다. 동점인 깊이 가운데 값이 가장 작은 것을 고르세요."""
    return _sweep(*problem, pick=lambda depths, val: max(zip(val, depths))[1])


def deeper_of_tied_depths__the_last(*problem):
    return _sweep(*problem, pick=lambda depths, val: depths[::-1][np.argmax(val[::-1])])


def returns_position(*problem):
    """깊이가 아니라 depths에서의 자리 번호를 돌려준 것 같습니다.
    np.argmax는 자리 번호를 줍니다. depths에서 그 자리에 있는 값을 돌려주세요."""
    return _sweep(*problem, pick=lambda depths, val: np.argmax(val))


def returns_position__of_the_shallowest(*problem):
    return _sweep(*problem, pick=lambda depths, val: depths.index(_shallowest_best(depths, val)))


def returns_the_accuracy(*problem):
    """셋째 값으로 깊이가 아니라 가장 높은 검증 정확도를 돌려준 것 같습니다.
    그 정확도가 나온 깊이를 돌려주세요."""
    return _sweep(*problem, pick=lambda depths, val: max(val))


def picks_the_lowest(*problem):
    """검증 정확도가 가장 낮은 깊이를 고른 것 같습니다.
    정확도는 오차와 달리 높을수록 좋습니다."""
    return _sweep(*problem, pick=lambda depths, val: min(zip(val, depths))[1])


def picks_the_lowest__first(*problem):
    return _sweep(*problem, pick=lambda depths, val: depths[np.argmin(val)])


def half_counts_as_one(*problem):
    """확률이 딱 0.5일 때 1로 답한 것 같습니다.
    0.5보다 클 때만 1입니다. >=가 아니라 >로 견주세요."""
    return _sweep(*problem, score=lambda p, y: np.mean((p >= 0.5) == y))


def chance_compared_with_label(*problem):
    """확률을 0이나 1의 답으로 바꾸지 않고 라벨과 견준 것 같습니다.
    0.75와 1은 같지 않아서 틀린 것으로 셉니다. 먼저 0.5보다 큰지 견주세요."""
    return _sweep(*problem, score=lambda p, y: np.mean(p == y))


def chance_cut_to_integer(*problem):
    """확률을 정수로 잘라서 답으로 쓴 것 같습니다.
    astype(int)는 0.75도 0으로 내립니다. 0.5보다 큰지 견주세요."""
    return _sweep(*problem, score=lambda p, y: np.mean(p.astype(int) == y))


def count_for_share(*problem):
    """맞힌 행의 비율이 아니라 개수를 돌려준 것 같습니다.
    그 자료의 행 수로 나누세요."""
    return _sweep(*problem, score=lambda p, y: np.sum((p > 0.5) == y))


def divided_by_training_rows(*problem):
    """검증 자료에서 맞힌 수를 학습 자료의 행 수로 나눈 것 같습니다.
    두 자료는 행의 수가 다릅니다. 검증 정확도는 len(y_val)로 나눕니다."""
    return _sweep(*problem, score=lambda p, y: np.sum((p > 0.5) == y) / len(problem[2]))


def refits_on_validation(fit, X, y, X_val, y_val, depths):
    """검증 자료로도 나무를 키운 것 같습니다.
    나무가 본 행으로 매긴 점수로는 과적합을 알 수 없습니다. fit에는 X와 y만 넘기세요."""
    return _sweep(fit, X, y, X, y, depths)[0], *_sweep(fit, X_val, y_val, X_val, y_val, depths)[1:]


def refits_on_validation__both_sets_together(fit, X, y, X_val, y_val, depths):
    both = np.vstack([X, X_val]), np.append(y, y_val)
    return _sweep(lambda _X, _y, depth: fit(*both, depth), X, y, X_val, y_val, depths)


def validates_on_training_rows(fit, X, y, X_val, y_val, depths):
    """검증 정확도도 학습 자료에서 잰 것 같습니다.
    검증 정확도는 predict(X_val)을 y_val과 견주어 구합니다."""
    return _sweep(fit, X, y, X, y, depths)


def depths_sorted(*problem):
    """정확도를 얕은 깊이부터 늘어놓은 것 같습니다.
    train과 val은 받은 depths의 순서 그대로여야 합니다."""
    return _sweep(*problem[:-1], sorted(problem[-1]))


def position_for_depth(fit, X, y, X_val, y_val, depths):
    """fit에 깊이가 아니라 자리 번호를 넘긴 것 같습니다.
    for i in range(len(depths))로 돈다면 깊이는 i가 아니라 depths[i]입니다."""
    return _sweep(lambda X, y, depth: fit(X, y, depths.index(depth)), X, y, X_val, y_val, depths)


def accuracies_swapped(*problem):
    """학습 정확도와 검증 정확도의 순서를 바꿔 돌려준 것 같습니다.
    (train, val, best)의 순서입니다."""
    train, val, best = _sweep(*problem)
    return val, train, best
