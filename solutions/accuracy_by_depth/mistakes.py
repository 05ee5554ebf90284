import numpy as np

CONCEPT = ["picks_by_training", "refits_on_validation", "validates_on_training_rows"]
EDGES = [
    "first_of_tied_depths",
    "deeper_of_tied_depths",
    "half_counts_as_one",
    "half_is_always_wrong",
    "depths_sorted",
]


def _above_half(chances):
    return chances > 0.5


def _answer(
    fit,
    X,
    y,
    X_val,
    y_val,
    depths,
    *,
    grown_on=lambda training, validation: training,
    regrown_on=None,
    grown_to=lambda depths, depth: depth,
    train_answers=_above_half,
    val_answers=_above_half,
    out_of=lambda rows, training_rows: rows,
    judged_by=lambda train, val: val,
    top=max,
    of_tied=min,
    report=lambda depths, val, best: best,
):
    training, validation = (X, y), (X_val, y_val)
    train, val = [], []
    for depth in depths:
        predict = fit(*grown_on(training, validation), grown_to(depths, depth))
        chances = predict(X)  # step: 학습 자료에서 1일 확률
        on_train = np.sum(train_answers(chances) == y) / out_of(len(y), len(y))  # step: 학습 정확도
        if regrown_on:
            predict = fit(*regrown_on(training, validation), grown_to(depths, depth))
        chances = predict(X_val)  # step: 검증 자료에서 1일 확률
        hits = np.sum(val_answers(chances) == y_val)
        on_val = hits / out_of(len(y_val), len(y))  # step: 검증 정확도
        train.append(on_train)
        val.append(on_val)
    scores = judged_by(train, val)
    best = of_tied([d for d, s in zip(depths, scores) if s == top(scores)])  # step: 고른 깊이
    return train, val, report(depths, val, best)


def _everywhere(answers):
    return {"train_answers": answers, "val_answers": answers}


def _first(tied):
    return tied[0]


def _position(depths, val, best):
    return depths.index(best)


def picks_by_training(*problem):
    """학습 정확도가 가장 높은 깊이를 고른 것 같습니다.
    학습 정확도는 답을 외우기만 해도 오릅니다. 깊이는 검증 정확도로 고르세요."""
    return _answer(*problem, judged_by=lambda train, val: train)


def picks_by_gap(*problem):
    """학습 정확도와 검증 정확도의 차가 가장 작은 깊이를 고른 것 같습니다.
    둘 다 낮아도 차는 작을 수 있습니다. 깊이는 검증 정확도만으로 고르세요."""
    return _answer(*problem, judged_by=lambda train, val: np.subtract(val, train))


def first_of_tied_depths(*problem):
    """검증 정확도가 같을 때 depths에서 먼저 나온 깊이를 고른 것 같습니다.
    depths는 정렬되어 있지 않을 수 있습니다. 동점인 깊이 가운데 값이 가장 작은 것을 고르세요.
    if `argmax`: argmax는 동점이면 맨 앞의 자리를 줍니다."""
    return _answer(*problem, of_tied=_first)


def deeper_of_tied_depths(*problem):
    """검증 정확도가 같을 때 더 깊거나 나중에 나온 깊이를 고른 것 같습니다.
    성적이 같으면 단순한 나무가 낫습니다. 동점인 깊이 가운데 값이 가장 작은 것을 고르세요."""
    return _answer(*problem, of_tied=max)


def deeper_of_tied_depths__the_last(*problem):
    return _answer(*problem, of_tied=lambda tied: tied[-1])


def returns_position(*problem):
    """깊이가 아니라 depths에서의 자리 번호를 돌려준 것 같습니다.
    depths에서 그 자리에 있는 값을 돌려주세요.
    if `argmax`: argmax는 값이 아니라 자리 번호를 줍니다."""
    return _answer(*problem, of_tied=_first, report=_position)


def returns_position__of_the_shallowest(*problem):
    return _answer(*problem, report=_position)


def returns_position__from_one(*problem):
    return _answer(*problem, of_tied=_first, report=lambda *chosen: _position(*chosen) + 1)


def returns_the_accuracy(*problem):
    """셋째 값으로 깊이가 아니라 가장 높은 검증 정확도를 돌려준 것 같습니다.
    그 정확도가 나온 깊이를 돌려주세요."""
    return _answer(*problem, report=lambda depths, val, best: max(val))


def ignores_the_accuracies(*problem):
    """검증 정확도와 상관없이 가장 얕은 깊이나 마지막 깊이를 돌려준 것 같습니다.
    검증 정확도가 가장 높은 깊이들만 남긴 뒤에, 그 가운데 가장 얕은 것을 고릅니다."""
    return _answer(*problem, report=lambda depths, val, best: min(depths))


def ignores_the_accuracies__last(*problem):
    return _answer(*problem, report=lambda depths, val, best: depths[-1])


def picks_the_lowest(*problem):
    """검증 정확도가 가장 낮은 깊이를 고른 것 같습니다.
    정확도는 오차와 달리 높을수록 좋습니다."""
    return _answer(*problem, top=min)


def picks_the_lowest__first(*problem):
    return _answer(*problem, top=min, of_tied=_first)


def half_counts_as_one(*problem):
    """확률이 딱 0.5일 때 1로 답한 것 같습니다.
    0.5보다 클 때만 1이고, 딱 0.5이면 0입니다.
    if `>= 0.5`: >= 0.5는 딱 0.5일 때도 참입니다."""
    return _answer(*problem, **_everywhere(lambda p: p >= 0.5))


def half_is_always_wrong(*problem):
    """확률이 딱 0.5인 행을 라벨과 상관없이 틀린 것으로 센 것 같습니다.
    딱 0.5는 0으로 답한 것이므로, 라벨이 0이면 맞힌 것입니다."""
    return _answer(*problem, **_everywhere(lambda p: np.where(p == 0.5, p, p > 0.5)))


def chance_compared_with_label(*problem):
    """확률을 0이나 1의 답으로 바꾸지 않고 라벨과 견준 것 같습니다.
    0.75와 1은 같지 않아서 틀린 것으로 셉니다. 두 자료 모두에서 먼저 0.5보다 큰지 견주세요."""
    return _answer(*problem, **_everywhere(np.asarray))


def chance_compared_with_label__in_training(*problem):
    return _answer(*problem, train_answers=np.asarray)


def chance_compared_with_label__in_validation(*problem):
    return _answer(*problem, val_answers=np.asarray)


def chance_cut_to_integer(*problem):
    """확률이 딱 1일 때만 1로 답한 것 같습니다.
    0.5보다 크기만 하면 1입니다.
    if `astype(int)`: 확률에 바로 쓴 astype(int)는 0.75도 0으로 내립니다."""
    return _answer(*problem, **_everywhere(np.floor))


def count_for_share(*problem):
    """맞힌 행의 비율이 아니라 개수를 돌려준 것 같습니다.
    그 자료의 행 수로 나누세요."""
    return _answer(*problem, out_of=lambda rows, training_rows: 1)


def divided_by_training_rows(*problem):
    """검증 자료에서 맞힌 수를 학습 자료의 행 수로 나눈 것 같습니다.
    두 자료는 행의 수가 다를 수 있습니다. 검증 정확도의 분모는 검증 자료의 행 수입니다."""
    return _answer(*problem, out_of=lambda rows, training_rows: training_rows)


def refits_on_validation(*problem):
    """검증 자료로도 나무를 키운 것 같습니다.
    나무가 본 행으로 매긴 점수로는 과적합을 알 수 없습니다. fit에는 학습 자료만 넘기세요."""
    return _answer(*problem, regrown_on=lambda training, validation: validation)


def refits_on_validation__both_sets_together(*problem):
    return _answer(*problem, grown_on=lambda *sets: map(np.concatenate, zip(*sets)))


def refits_on_validation__only(*problem):
    return _answer(*problem, grown_on=lambda training, validation: validation)


def validates_on_training_rows(fit, X, y, X_val, y_val, depths):
    """검증 정확도도 학습 자료에서 잰 것 같습니다.
    검증 정확도는 X_val에 대한 답을 y_val과 견주어 구합니다."""
    return _answer(fit, X, y, X, y, depths)


def depths_sorted(*problem):
    """정확도를 얕은 깊이부터 늘어놓은 것 같습니다.
    train과 val은 받은 depths의 순서 그대로여야 합니다."""
    return _answer(*problem[:-1], sorted(problem[-1]))


def position_for_depth(*problem):
    """fit에 깊이가 아니라 자리 번호를 넘긴 것 같습니다.
    나무의 깊이는 depths에서 그 자리에 있는 값입니다.
    if `range(len(`: range(len(depths))가 주는 것은 깊이가 아니라 자리 번호입니다."""
    return _answer(*problem, grown_to=lambda depths, depth: depths.index(depth))


def position_for_depth__from_one(*problem):
    return _answer(*problem, grown_to=lambda depths, depth: depths.index(depth) + 1)


def accuracies_swapped(*problem):
    """학습 정확도와 검증 정확도의 순서를 바꿔 돌려준 것 같습니다.
    (train, val, best)의 순서입니다."""
    train, val, best = _answer(*problem)
    return val, train, best
