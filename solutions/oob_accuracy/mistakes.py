import numpy as np

CONCEPT = [
    "uses_every_tree",
    "uses_trees_that_drew",
    "samples_read_by_position",
    "scores_single_trees",
    "one_tree_per_row",
]
EDGES = [
    "keeps_rows_never_left_out",
    "divides_by_all_rows",
    "half_is_class_one",
    "half_is_always_wrong",
    "nothing_to_score",
]


def _unseen(samples):
    return (samples[:, :, None] != np.arange(samples.shape[1])).all(axis=1)


def _answer(
    preds,
    samples,
    y,
    *,
    use=_unseen,
    ballot=np.asarray,
    over=lambda counts, trees: counts,
    classify=lambda means: means > 0.5,
    scores_rows=lambda used: used.any(axis=0),
    fill=lambda preds: 0,
    by_trees=None,
    out_of=np.sum,
    gives_up=lambda used, scored: not (used & scored).any(),
    empty=lambda: np.nan,
):
    """`fill` predicts the rows that have no tree; `by_trees` scores trees, not rows."""
    used = use(samples)
    scored = scores_rows(used)
    if gives_up(used, scored):
        return empty()
    if by_trees:
        return by_trees(classify(ballot(preds)) == y, used)
    counts = used.sum(axis=0)  # step: 행마다 안 본 나무의 수
    averaged = (ballot(preds) * used).sum(axis=0) / over(np.maximum(counts, 1), len(preds))
    means = np.where(counts, averaged, fill(preds))[scored]  # step: 안 본 나무의 예측 평균
    classes = classify(means)  # step: 행마다 예측한 라벨
    accuracy = np.sum(classes == y[scored]) / out_of(scored)  # step: 맞힌 행의 비율
    return float(accuracy)


def _from_half(values):
    return values >= 0.5


def _every_row(used):
    return np.ones(used.shape[1], dtype=bool)


def _never(used, scored):
    return False


def _whole_forest(preds):
    return preds.mean(axis=0)


def uses_every_tree(*forest):
    """그 행을 뽑은 나무까지 넣어 평균 낸 것 같습니다.
    그것은 학습 자료로 잰 정확도라서 실제보다 높게 나옵니다. 행마다 samples[b]에 그 행이 없는 나무만 모으세요."""
    return _answer(*forest, use=lambda samples: np.ones(samples.shape, dtype=bool))


def uses_every_tree__on_scored_rows(*forest):
    return _answer(*forest, use=lambda s: np.tile(_unseen(s).any(axis=0), (len(s), 1)))


def uses_trees_that_drew(*forest):
    """그 행을 안 본 나무가 아니라 뽑은 나무로 예측한 것 같습니다.
    samples[b]는 나무 b가 학습에 쓴 행입니다. 안 본 자료는 거기에 없는 행입니다."""
    return _answer(*forest, use=lambda samples: ~_unseen(samples))


def samples_read_by_position(*forest):
    """samples[b, i]가 i번 행에 대한 값이라고 본 것 같습니다.
    samples[b]는 뽑은 횟수나 참·거짓의 표가 아니라 행 번호의 목록입니다. 그 목록 어디에도 i가 없는지 확인하세요."""
    return _answer(*forest, use=lambda samples: samples == 0)


def samples_read_by_position__own_number(*forest):
    return _answer(*forest, use=lambda samples: samples != np.arange(samples.shape[1]))


def only_rows_no_tree_drew(*forest):
    """어느 나무도 뽑지 않은 행만 채점한 것 같습니다.
    안 본 나무가 한 그루라도 있는 행은 모두 채점합니다."""
    return _answer(*forest, scores_rows=lambda used: used.all(axis=0))


def draws_pile_up(*forest):
    """앞의 나무가 뽑은 행을 뒤의 나무도 뽑았다고 본 것 같습니다.
    안 본 행은 나무마다 그 나무의 samples[b]만 보고 새로 정합니다."""
    return _answer(*forest, use=lambda samples: np.logical_and.accumulate(_unseen(samples)))


def majority_vote(*forest):
    """나무마다 예측을 0과 1로 바꾼 뒤 다수결을 한 것 같습니다.
    이 강의의 숲은 예측값을 그대로 평균 내고, 그 평균을 0.5와 견줍니다."""
    return _answer(*forest, ballot=lambda preds: preds > 0.5)


def majority_vote__ties_to_one(*forest):
    return _answer(*forest, ballot=lambda preds: preds > 0.5, classify=_from_half)


def majority_vote__half_votes_one(*forest):
    return _answer(*forest, ballot=_from_half, classify=_from_half)


def scores_single_trees(*forest):
    """나무를 한 그루씩 채점해서 평균 낸 것 같습니다.
    그것은 숲이 아니라 나무 한 그루의 정확도입니다. 행마다 예측을 먼저 평균 내고 나서 채점하세요."""

    def mean_of_trees(hits, used):
        return np.mean([tree[rows].mean() for tree, rows in zip(hits, used) if rows.any()])

    return _answer(*forest, by_trees=mean_of_trees)


def scores_single_trees__pooled(*forest):
    return _answer(*forest, by_trees=lambda hits, used: hits[used].mean())


def divides_by_all_trees(*forest):
    """안 본 나무의 예측을 더한 뒤 전체 나무의 수로 나눈 것 같습니다.
    그러면 평균이 0 쪽으로 쏠립니다. 행마다 그 행을 안 본 나무의 수로 나누세요."""
    return _answer(*forest, over=lambda counts, trees: trees)


def sum_for_mean(*forest):
    """예측의 합을 그대로 0.5와 견준 것 같습니다.
    그 행을 안 본 나무의 수로 나눠 평균을 낸 뒤에 견주세요."""
    return _answer(*forest, over=lambda counts, trees: 1)


def one_tree_per_row(*forest):
    """행마다 안 본 나무 한 그루의 예측만 쓴 것 같습니다.
    그 행을 안 본 나무의 예측을 모두 모아 평균 내세요."""
    return _answer(*forest, use=lambda samples: _first_unseen(samples[::-1])[::-1])


def one_tree_per_row__first(*forest):
    return _answer(*forest, use=_first_unseen)


def _first_unseen(samples):
    unseen = _unseen(samples)
    return unseen & (unseen.cumsum(axis=0) == 1)


def no_threshold(*forest):
    """평균을 0.5와 견주지 않고, 그대로 또는 소수점 아래를 버리고 y와 견준 것 같습니다.
    평균은 0.75 같은 비율입니다. 0.5보다 큰지로 0과 1을 정한 뒤에 y와 견주세요."""
    return _answer(*forest, classify=np.asarray)


def no_threshold__cut_to_integer(*forest):
    return _answer(*forest, classify=np.floor)


def counts_hits(*forest):
    """맞힌 행의 개수를 돌려준 것 같습니다.
    정확도는 그 개수를 채점한 행의 수로 나눈 비율입니다."""
    return _answer(*forest, out_of=lambda scored: 1)


def keeps_rows_never_left_out(*forest):
    """모든 나무가 뽑은 행에도 예측을 매겨 채점한 것 같습니다.
    그런 행은 안 본 나무가 없으므로 채점에서 뺍니다.
    if `nan`: 평균이 nan인 행도 0.5와 견주면 거짓이 되어 0이라는 예측으로 남습니다."""
    return _answer(*forest, scores_rows=_every_row, gives_up=_never)


def keeps_rows_never_left_out__nan_if_all(*forest):
    return _answer(*forest, scores_rows=_every_row)


def keeps_rows_never_left_out__whole_forest(*forest):
    return _answer(*forest, scores_rows=_every_row, fill=_whole_forest, gives_up=_never)


def keeps_rows_never_left_out__whole_forest_nan_if_all(*forest):
    return _answer(*forest, scores_rows=_every_row, fill=_whole_forest)


def divides_by_all_rows(*forest):
    """맞힌 행의 수를 전체 행의 수 n으로 나눈 것 같습니다.
    그러면 채점하지 않은 행이 틀린 행으로 셈해집니다. 채점한 행의 수로 나누세요."""
    return _answer(*forest, out_of=len, empty=lambda: 0.0)


def divides_by_all_rows__nan_if_none(*forest):
    return _answer(*forest, out_of=len)


def half_is_class_one(*forest):
    """평균이 정확히 0.5인 행을 1로 예측한 것 같습니다.
    0.5보다 클 때만 1이고, 정확히 0.5이면 0입니다.
    if `>= 0.5`: >= 0.5는 정확히 0.5일 때도 참입니다."""
    return _answer(*forest, classify=_from_half)


def half_is_always_wrong(*forest):
    """평균이 정확히 0.5인 행을 라벨과 상관없이 틀린 것으로 센 것 같습니다.
    정확히 0.5이면 0으로 예측한 것이므로, 라벨이 0이면 맞힌 것입니다."""
    return _answer(*forest, classify=lambda means: np.where(means == 0.5, 0.5, means > 0.5))


def nothing_to_score(*forest):
    """채점할 행이 하나도 없는 경우에 nan을 돌려주지 않습니다.
    잴 수 없는 것은 정확도가 0인 것과 다릅니다. 그때의 답은 nan입니다."""
    return _answer(*forest, empty=lambda: 0.0)


def nothing_to_score__raises(*forest):
    return _answer(*forest, empty=lambda: 0 / 0)


def nothing_to_score__none(*forest):
    return _answer(*forest, empty=lambda: None)
