import numpy as np


def _unseen(samples):
    return (samples[:, :, None] != np.arange(samples.shape[1])).all(axis=1)


def _pooled(preds, y, use):
    return ((preds > 0.5) == y)[use].mean()


def _one_column(X, perms, j):
    return np.where(np.arange(X.shape[1]) == j, X[perms[j]], X)


def _scores(trees, samples, X, y, perms, *, score=_pooled, use=_unseen, shuffle=_one_column):
    """The score on X, and the score with each column shuffled."""
    tables = [X, *(shuffle(X, perms, j) for j in range(X.shape[1]))]
    scores = [score(np.array([tree(data) for tree in trees]), y, use(samples)) for data in tables]
    return scores[0], np.array(scores[1:])


def _drops(*forest, **changes):
    return np.subtract(*_scores(*forest, **changes))


def _per_tree(preds, y, use):
    return ((preds > 0.5) == y).mean(axis=1, where=use)


def _of_forest(preds, y, use):
    return np.mean(((preds.mean(axis=0, where=use) > 0.5) == y)[use.any(axis=0)])


def _every_row(samples):
    return np.ones(samples.shape, dtype=bool)


def mean_of_tree_scores(*forest):
    """나무마다 정확도를 구한 뒤 그 값들을 평균 낸 것 같습니다.
    안 본 행의 수는 나무마다 다릅니다. 맞힌 쌍의 수와 전체 쌍의 수를 각각 더한 뒤 한 번만 나누세요."""
    return _drops(*forest, score=lambda *a: np.nanmean(_per_tree(*a)))


def mean_of_tree_scores__nan(*forest):
    return _drops(*forest, score=lambda *a: np.mean(_per_tree(*a)))


def mean_of_tree_scores__empty_is_zero(*forest):
    return _drops(*forest, score=lambda *a: np.mean(np.nan_to_num(_per_tree(*a))))


def scores_the_forest(*forest):
    """나무들의 예측을 행마다 합쳐서 숲의 정확도로 채점한 것 같습니다.
    여기서는 예측을 합치지 않습니다. (나무, 안 본 행)의 쌍을 하나씩 채점하세요."""
    return _drops(*forest, score=_of_forest)


def scores_the_forest__on_every_row(*forest):
    return _drops(*forest, score=_of_forest, use=_every_row)


def scores_the_forest__by_votes(*forest):
    return _drops(*forest, score=lambda preds, y, use: _of_forest(preds > 0.5, y, use))


def scores_every_row(*forest):
    """나무가 뽑은 행까지 넣어 채점한 것 같습니다.
    학습에 쓴 행에서는 잡음을 외우는 데 쓴 변수도 중요해 보입니다. 나무마다 samples[b]에 없는 행만 쓰세요."""
    return _drops(*forest, use=_every_row)


def scores_drawn_rows(*forest):
    """안 본 행이 아니라 나무가 뽑은 행에서 채점한 것 같습니다.
    samples[b]는 학습에 쓴 행입니다. 채점은 거기에 없는 행에서 합니다."""
    return _drops(*forest, use=lambda samples: ~_unseen(samples))


def scores_drawn_rows__with_repeats(*forest):
    return _drops(*forest, use=lambda samples: (np.arange(len(samples))[:, None], samples))


def wrong_denominator(*forest):
    """맞힌 쌍의 수를 안 본 쌍의 수가 아닌 것으로 나눈 것 같습니다.
    분모는 나무마다 안 본 행의 수를 모두 더한 값입니다."""
    return _drops(*forest) * _unseen(forest[1]).mean()


def wrong_denominator__rows(*forest):
    return wrong_denominator(*forest) * len(forest[0])


def one_tree_only(trees, samples, *data):
    """나무 한 그루의 점수만 쓴 것 같습니다.
    return이 반복문 안에 있거나, 맞힌 수를 더하지 않고 덮어쓰고 있지 않은지 확인하세요."""
    return _drops(trees[-1:], samples[-1:], *data)


def one_tree_only__first(trees, samples, *data):
    return _drops(trees[:1], samples[:1], *data)


def shuffles_pile_up(*forest):
    """앞에서 섞은 열을 되돌리지 않고 다음 열을 섞은 것 같습니다.
    한 번에 한 열만 섞여 있어야 합니다. 변수마다 X.copy()를 새로 만드세요."""

    def up_to(X, perms, j):
        return np.where(np.arange(X.shape[1]) <= j, np.take_along_axis(X, perms.T, axis=0), X)

    return _drops(*forest, shuffle=up_to)


def shuffles_whole_rows(*forest):
    """j번 열만이 아니라 행 전체를 섞은 것 같습니다.
    X[perms[j]]는 모든 열을 함께 옮깁니다. 사본의 j번 열만 바꾸세요."""
    return _drops(*forest, shuffle=lambda X, perms, j: X[perms[j]])


def inverse_permutation(*forest):
    """섞는 방향이 반대인 것 같습니다.
    i번 행이 perms[j][i]번 행의 값을 받아 옵니다. perms[j]는 대입의 왼쪽이 아니라 오른쪽에 씁니다."""
    return _drops(*forest, shuffle=lambda X, perms, j: _one_column(X, perms.argsort(axis=1), j))


def one_permutation_for_all(*forest):
    """모든 변수를 같은 순서로 섞은 것 같습니다.
    변수 j에는 perms[j]를 씁니다."""
    return _drops(*forest, shuffle=lambda X, perms, j: _one_column(X, perms[[0] * len(perms)], j))


def column_erased(*forest):
    """열을 섞지 않고 0이나 평균으로 채운 것 같습니다.
    섞기는 값의 분포를 그대로 두고 라벨과의 관계만 끊습니다. j번 열을 X[perms[j], j]로 바꾸세요."""
    return _drops(*forest, shuffle=lambda X, _, j: X * (np.arange(X.shape[1]) != j))


def column_erased__by_its_mean(*forest):
    return _drops(*forest, shuffle=lambda X, _, j: np.where(np.eye(len(X.T))[j], X.mean(axis=0), X))


def not_thresholded(*forest):
    """예측을 0과 1로 바꾸지 않고 라벨과 견준 것 같습니다.
    나무는 0.75 같은 비율을 내놓습니다. 먼저 0.5보다 큰지 보고, 그 결과를 y와 견주세요."""
    return _drops(*forest, score=lambda preds, y, use: (preds == y)[use].mean())


def half_is_class_one(*forest):
    """정확히 0.5인 예측을 1로 본 것 같습니다.
    0.5보다 클 때만 1입니다. >=가 아니라 >로 견주세요."""
    return _drops(*forest, score=lambda preds, y, use: _pooled(preds >= 0.5, y, use))


def subtracts_backwards(*forest):
    """섞은 뒤의 점수에서 원래 점수를 뺀 것 같습니다.
    중요도는 점수가 떨어진 만큼입니다. 원래 점수에서 섞은 뒤의 점수를 빼세요."""
    return -_drops(*forest)


def no_baseline(*forest):
    """섞은 뒤의 점수를 그대로 돌려준 것 같습니다.
    원래 X에서의 점수를 구해 거기서 빼야 떨어진 만큼이 나옵니다."""
    return _scores(*forest)[1]


def negatives_removed(*forest):
    """음수인 중요도를 0이나 절댓값으로 바꾼 것 같습니다.
    쓸모없는 변수는 섞었을 때 우연히 점수가 오르기도 합니다. 그 값이 잡음의 크기를 알려 주니 그대로 두세요."""
    return np.maximum(_drops(*forest), 0)


def negatives_removed__absolute(*forest):
    return np.abs(_drops(*forest))


def reads_overwritten_cells(*forest):
    """열을 한 칸씩 바꾸면서 이미 바꾼 칸의 값을 다시 읽은 것 같습니다.
    그러면 어떤 값은 사라지고 어떤 값은 겹칩니다. 값은 원래의 X에서 읽고, 사본에는 쓰기만 하세요."""

    def shuffle(X, perms, j):
        shuffled = X.copy()
        for row, source in enumerate(perms[j]):
            shuffled[row, j] = shuffled[source, j]
        return shuffled

    return _drops(*forest, shuffle=shuffle)
