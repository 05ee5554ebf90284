import numpy as np


def _unseen(samples):
    return (samples[:, :, None] != np.arange(samples.shape[1])).all(axis=1)


def _share(hits):
    return hits.mean() if len(hits) else np.nan


def _accuracy(preds, samples, y, *, use=None, above=np.greater, fill=None, over=None, share=_share):
    """`fill` predicts the rows that have no tree; `over` divides in place of their number."""
    use = _unseen(samples) if use is None else use
    counts = use.sum(axis=0)
    means = (preds * use).sum(axis=0) / (over or np.maximum(counts, 1))
    if fill is not None:
        return np.mean(above(np.where(counts, means, fill), 0.5) == y)
    return share((above(means, 0.5) == y)[counts > 0])


def _or_nan(samples, accuracy):
    return accuracy if _unseen(samples).any() else np.nan


def uses_every_tree(preds, samples, y):
    """그 행을 뽑은 나무까지 넣어 평균 낸 것 같습니다.
    그것은 학습 자료로 잰 정확도라서 실제보다 높게 나옵니다. 행마다 samples[b]에 그 행이 없는 나무만 모으세요."""
    return _accuracy(preds, samples, y, use=np.ones(preds.shape))


def uses_every_tree__on_scored_rows(preds, samples, y):
    return _accuracy(preds, samples, y, use=np.ones(preds.shape) * _unseen(samples).any(axis=0))


def uses_trees_that_drew(preds, samples, y):
    """그 행을 안 본 나무가 아니라 뽑은 나무로 예측한 것 같습니다.
    samples[b]는 나무 b가 학습에 쓴 행입니다. 안 본 자료는 거기에 없는 행입니다."""
    return _accuracy(preds, samples, y, use=~_unseen(samples))


def samples_read_by_position(preds, samples, y):
    """samples[b, i]가 i번 행에 대한 값이라고 본 것 같습니다.
    samples[b]는 뽑은 횟수나 참·거짓의 표가 아니라 행 번호의 목록입니다. 그 목록 어디에도 i가 없는지 확인하세요."""
    return _accuracy(preds, samples, y, use=samples == 0)


def samples_read_by_position__own_number(preds, samples, y):
    return _accuracy(preds, samples, y, use=samples != np.arange(len(y)))


def majority_vote(preds, samples, y):
    """나무마다 예측을 0과 1로 바꾼 뒤 다수결을 한 것 같습니다.
    이 강의의 숲은 예측값을 그대로 평균 내고, 그 평균을 0.5와 견줍니다."""
    return _accuracy(preds > 0.5, samples, y)


def majority_vote__ties_to_one(preds, samples, y):
    return _accuracy(preds > 0.5, samples, y, above=np.greater_equal)


def majority_vote__half_votes_one(preds, samples, y):
    return _accuracy(preds >= 0.5, samples, y, above=np.greater_equal)


def scores_single_trees(preds, samples, y):
    """나무를 한 그루씩 채점해서 평균 낸 것 같습니다.
    그것은 숲이 아니라 나무 한 그루의 정확도입니다. 행마다 예측을 먼저 평균 내고 나서 채점하세요."""
    hits = [row[use] for row, use in zip((preds > 0.5) == y, _unseen(samples))]
    return _share(np.array([row.mean() for row in hits if len(row)]))


def scores_single_trees__pooled(preds, samples, y):
    return _share(((preds > 0.5) == y)[_unseen(samples)])


def divides_by_all_trees(preds, samples, y):
    """안 본 나무의 예측을 더한 뒤 전체 나무의 수로 나눈 것 같습니다.
    그러면 평균이 0 쪽으로 쏠립니다. 행마다 그 행을 안 본 나무의 수로 나누세요."""
    return _accuracy(preds, samples, y, over=len(preds))


def sum_for_mean(preds, samples, y):
    """예측의 합을 그대로 0.5와 견준 것 같습니다.
    그 행을 안 본 나무의 수로 나눠 평균을 낸 뒤에 견주세요."""
    return _accuracy(preds, samples, y, over=1)


def one_tree_per_row(preds, samples, y):
    """행마다 안 본 나무 한 그루의 예측만 쓴 것 같습니다.
    예측을 덮어쓰거나 첫 나무에서 멈추지 말고, 그 행을 안 본 나무의 예측을 모두 모아 평균 내세요."""
    unseen = _unseen(samples)
    return _accuracy(preds, samples, y, use=unseen & (unseen.cumsum(axis=0) == unseen.sum(axis=0)))


def one_tree_per_row__first(preds, samples, y):
    unseen = _unseen(samples)
    return _accuracy(preds, samples, y, use=unseen & (unseen.cumsum(axis=0) == 1))


def keeps_rows_never_left_out(preds, samples, y):
    """모든 나무가 뽑은 행에도 예측을 매겨 채점한 것 같습니다.
    그런 행은 안 본 나무가 없으므로 채점에서 뺍니다. 0/0으로 생긴 nan도 0.5와 견주면 거짓이 되어 0이라는 예측으로 남습니다."""
    return _accuracy(preds, samples, y, fill=0)


def keeps_rows_never_left_out__nan_if_all(preds, samples, y):
    return _or_nan(samples, _accuracy(preds, samples, y, fill=0))


def keeps_rows_never_left_out__whole_forest(preds, samples, y):
    return _accuracy(preds, samples, y, fill=preds.mean(axis=0))


def keeps_rows_never_left_out__whole_forest_nan_if_all(preds, samples, y):
    return _or_nan(samples, keeps_rows_never_left_out__whole_forest(preds, samples, y))


def divides_by_all_rows(preds, samples, y):
    """맞힌 행의 수를 전체 행의 수 n으로 나눈 것 같습니다.
    그러면 채점하지 않은 행이 틀린 행으로 셈해집니다. 채점한 행의 수로 나누세요."""
    return _accuracy(preds, samples, y, share=lambda hits: hits.sum() / len(y))


def divides_by_all_rows__nan_if_none(preds, samples, y):
    return _or_nan(samples, divides_by_all_rows(preds, samples, y))


def half_is_class_one(preds, samples, y):
    """평균이 정확히 0.5인 행을 1로 예측한 것 같습니다.
    0.5보다 클 때만 1입니다. >=가 아니라 >로 견주세요."""
    return _accuracy(preds, samples, y, above=np.greater_equal)


def nothing_to_score(preds, samples, y):
    """채점할 행이 하나도 없는 경우에 nan을 돌려주지 않습니다.
    잴 수 없는 것은 정확도가 0인 것과 다릅니다. 나누기 전에 확인해서 float("nan")을 돌려주세요."""
    return _accuracy(preds, samples, y, share=lambda hits: hits.sum() / max(len(hits), 1))


def nothing_to_score__raises(preds, samples, y):
    return _accuracy(preds, samples, y, share=lambda hits: int(hits.sum()) / len(hits))


def nothing_to_score__none(preds, samples, y):
    return _accuracy(preds, samples, y, share=lambda hits: hits.mean() if len(hits) else None)
