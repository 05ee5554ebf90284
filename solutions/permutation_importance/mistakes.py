import numpy as np

CONCEPT = [
    "scores_every_row",
    "scores_drawn_rows",
    "shuffles_whole_rows",
    "column_erased",
    "no_baseline",
    "labels_shuffled_too",
]
EDGES = ["mean_of_tree_scores", "half_is_class_one", "negatives_removed"]


def _draws(samples):
    return (samples[:, :, None] == np.arange(samples.shape[1])).sum(axis=1)


def _one_column(data, X, perm, j):
    data[:, j] = X[perm, j]


def _answer(
    trees,
    samples,
    X,
    y,
    perms,
    *,
    use=lambda samples: _draws(samples) == 0,
    merge=lambda preds, used: (preds, used),
    classify=lambda preds: preds > 0.5,
    pool=lambda hits, pairs: hits.sum() / pairs.sum(),
    pairs=lambda used: used.sum(axis=1),
    start=lambda X, last: X.copy(),
    shuffle=_one_column,
    labels=lambda y, perm: y,
    compare=np.subtract,
    finish=np.array,
):
    used = use(samples)
    # The mask does the work below, but most answers hold row numbers.
    for row in used:
        _rows = np.flatnonzero(row)  # step: 안 본 행 번호

    def score(data, y):
        preds, weights = merge(np.array([tree(data) for tree in trees]), used)
        return pool(((classify(preds) == y) * weights).sum(axis=1), pairs(weights))

    def shuffled(last, perm, j):
        data = start(X, last)
        shuffle(data, X, perm, j)
        return data

    before = score(X, y)  # step: 원래 X에서의 점수
    data, drops = X.copy(), []
    for j, perm in enumerate(perms):
        data = shuffled(data, perm, j)  # step: 한 변수를 섞은 X
        after = score(data, labels(y, perm))  # step: 섞었을 때의 점수
        drop = compare(before, after)  # step: 떨어진 점수
        drops.append(drop)
    return finish(drops)


def _forest(preds, used):
    means = (preds * used).sum(axis=0) / np.maximum(used.sum(axis=0), 1)
    return means[None], used.any(axis=0)[None]


def _every_row(samples):
    return np.ones(samples.shape, dtype=bool)


def mean_of_tree_scores(*forest):
    """나무마다 정확도를 구한 뒤 그 값들을 평균 낸 것 같습니다.
    안 본 행의 수는 나무마다 다릅니다. 맞힌 쌍의 수와 전체 쌍의 수를 각각 더한 뒤 한 번만 나누세요."""
    return _answer(*forest, pool=lambda hits, pairs: np.nanmean(hits / pairs))


def mean_of_tree_scores__nan(*forest):
    return _answer(*forest, pool=lambda hits, pairs: np.mean(hits / pairs))


def mean_of_tree_scores__empty_is_zero(*forest):
    return _answer(*forest, pool=lambda hits, pairs: np.mean(hits / np.maximum(pairs, 1)))


def scores_the_forest(*forest):
    """나무들의 예측을 행마다 합쳐서 숲의 정확도로 채점한 것 같습니다.
    여기서는 예측을 합치지 않습니다. (나무, 안 본 행)의 쌍을 하나씩 채점하세요."""
    return _answer(*forest, merge=_forest)


def scores_the_forest__on_every_row(*forest):
    return _answer(*forest, merge=_forest, use=_every_row)


def scores_the_forest__by_votes(*forest):
    return _answer(*forest, merge=lambda preds, used: _forest(preds > 0.5, used))


def scores_every_row(*forest):
    """나무가 뽑은 행까지 넣어 채점한 것 같습니다.
    학습에 쓴 행에서는 잡음을 외우는 데 쓴 변수도 중요해 보입니다. 나무마다 samples[b]에 없는 행만 쓰세요."""
    return _answer(*forest, use=_every_row)


def scores_drawn_rows(*forest):
    """안 본 행이 아니라 나무가 뽑은 행에서 채점한 것 같습니다.
    samples[b]는 학습에 쓴 행입니다. 채점은 거기에 없는 행에서 합니다."""
    return _answer(*forest, use=lambda samples: _draws(samples) > 0)


def scores_drawn_rows__with_repeats(*forest):
    return _answer(*forest, use=_draws)


def one_sample_for_all(trees, samples, *data):
    """나무 한 그루의 안 본 행에서 모든 나무를 채점한 것 같습니다.
    안 본 행은 나무마다 다릅니다. 나무 b는 samples[b]에 없는 행에서 채점합니다."""
    return _answer(trees, samples[[-1] * len(trees)], *data)


def one_sample_for_all__first(trees, samples, *data):
    return _answer(trees, samples[[0] * len(trees)], *data)


def wrong_denominator(*forest):
    """맞힌 쌍의 수를 안 본 쌍의 수가 아닌 것으로 나눈 것 같습니다.
    분모는 나무마다 안 본 행의 수를 모두 더한 값입니다."""
    return _answer(*forest, pairs=lambda used: np.full(len(used), used.shape[1]))


def wrong_denominator__rows(*forest):
    return _answer(*forest, pairs=lambda used: np.full(len(used), used.shape[1] / len(used)))


def wrong_denominator__trees(*forest):
    return _answer(*forest, pairs=lambda used: np.ones(len(used)))


def counts_hits(*forest):
    """맞힌 쌍의 비율이 아니라 개수를 점수로 쓴 것 같습니다.
    그 개수를 (나무, 안 본 행)의 쌍의 수로 나눕니다."""
    return _answer(*forest, pool=lambda hits, pairs: hits.sum())


def one_tree_only(trees, samples, *data):
    """나무 한 그루의 점수만 쓴 것 같습니다.
    모든 나무의 쌍을 한데 모아 채점합니다."""
    return _answer(trees[-1:], samples[-1:], *data)


def one_tree_only__first(trees, samples, *data):
    return _answer(trees[:1], samples[:1], *data)


def shuffles_pile_up(*forest):
    """앞에서 섞은 열을 되돌리지 않고 다음 열을 섞은 것 같습니다.
    한 번에 한 열만 섞여 있어야 합니다. 변수마다 원래의 X에서 새로 시작하세요."""
    return _answer(*forest, start=lambda X, last: last)


def shuffles_whole_rows(*forest):
    """j번 열만이 아니라 행 전체를 섞은 것 같습니다.
    j번 열만 바꾸고 다른 열은 그대로 둡니다."""
    return _answer(*forest, shuffle=lambda data, X, perm, j: np.copyto(data, X[perm]))


def labels_shuffled_too(*forest):
    """열과 함께 y도 섞은 것 같습니다.
    그러면 그 변수와 라벨의 관계가 끊어지지 않습니다. y는 그대로 둡니다."""
    return _answer(*forest, labels=lambda y, perm: y[perm])


def inverse_permutation(trees, samples, X, y, perms):
    """섞는 방향이 반대인 것 같습니다.
    i번 행이 perms[j][i]번 행에 값을 주는 것이 아니라, 그 행의 값을 받아 옵니다."""
    return _answer(trees, samples, X, y, perms.argsort(axis=1))


def one_permutation_for_all(trees, samples, X, y, perms):
    """모든 변수를 같은 순서로 섞은 것 같습니다.
    변수 j에는 perms[j]를 씁니다."""
    return _answer(trees, samples, X, y, perms[[0] * len(perms)])


def column_erased(*forest):
    """열을 섞지 않고 0이나 평균으로 채운 것 같습니다.
    섞기는 값의 분포를 그대로 두고 라벨과의 관계만 끊습니다. 그 열의 값을 perms[j]의 순서로 옮기세요."""
    return _answer(*forest, shuffle=lambda data, X, perm, j: data[:, j].fill(0))


def column_erased__by_its_mean(*forest):
    return _answer(*forest, shuffle=lambda data, X, perm, j: data[:, j].fill(X[:, j].mean()))


def row_numbers_for_values(*forest):
    """열에 섞은 값이 아니라 perms[j]의 행 번호를 그대로 넣은 것 같습니다.
    perms[j]는 어느 행의 값을 받아 올지를 알려 줄 뿐입니다."""
    return _answer(*forest, shuffle=lambda data, X, perm, j: np.copyto(data[:, j], perm))


def reads_overwritten_cells(*forest):
    """열을 한 칸씩 바꾸면서 이미 바꾼 칸의 값을 다시 읽은 것 같습니다.
    그러면 어떤 값은 사라지고 어떤 값은 겹칩니다. 값은 원래의 X에서 읽고, 사본에는 쓰기만 하세요."""

    def shuffle(data, X, perm, j):
        for row, source in enumerate(perm):
            data[row, j] = data[source, j]

    return _answer(*forest, shuffle=shuffle)


def not_thresholded(*forest):
    """예측을 0과 1로 바꾸지 않고 라벨과 견준 것 같습니다.
    나무는 0.75 같은 비율을 내놓습니다. 먼저 0.5보다 큰지 보고, 그 결과를 y와 견주세요."""
    return _answer(*forest, classify=np.asarray)


def half_is_class_one(*forest):
    """정확히 0.5인 예측을 1로 본 것 같습니다.
    0.5보다 클 때만 1이고, 정확히 0.5이면 0입니다.
    if `>=`: >=는 두 값이 같을 때도 참입니다."""
    return _answer(*forest, classify=lambda preds: preds >= 0.5)


def subtracts_backwards(*forest):
    """중요도의 부호가 반대입니다. 점수가 떨어진 만큼이 아니라 오른 만큼을 구한 것 같습니다.
    중요도는 원래의 맞힌 비율에서 섞은 뒤의 맞힌 비율을 뺀 값입니다."""
    return _answer(*forest, compare=lambda before, after: after - before)


def no_baseline(*forest):
    """섞은 뒤의 점수를 그대로 돌려준 것 같습니다.
    원래 X에서의 점수를 구해 거기서 빼야 떨어진 만큼이 나옵니다."""
    return _answer(*forest, compare=lambda before, after: after)


def baseline_is_one(*forest):
    """섞은 뒤의 점수를 원래 점수가 아니라 1에서 뺀 것 같습니다.
    나무는 섞기 전에도 틀립니다. 원래 X에서의 점수를 구해 거기서 빼세요."""
    return _answer(*forest, compare=lambda before, after: 1 - after)


def negatives_removed(*forest):
    """음수인 중요도를 0이나 절댓값으로 바꾼 것 같습니다.
    쓸모없는 변수는 섞었을 때 우연히 점수가 오르기도 합니다. 그 값이 잡음의 크기를 알려 주니 그대로 두세요."""
    return _answer(*forest, finish=lambda drops: np.maximum(drops, 0))


def negatives_removed__absolute(*forest):
    return _answer(*forest, finish=np.abs)
