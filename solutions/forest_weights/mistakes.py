import numpy as np

CONCEPT = ["normalised_proximity", "normalised_after_pooling", "ignores_samples", "not_normalised"]
EDGES = ["counts_cut_short", "ids_as_places", "close_ids_are_equal"]


def _answer(
    leaves,
    samples,
    new_leaves,
    *,
    count=lambda sample, n: np.bincount(sample, minlength=n),
    alike=np.equal,
    top=lambda same, times: same * times,
    bottom=lambda same, times: same * times,
    axis=1,
    place=lambda shares, sample: shares,
    pooled=False,
    kept=lambda tables: tables,
    merge=np.mean,
):
    tables, all_sizes = [], []
    with np.errstate(all="ignore"):
        for leaf, sample, new_leaf in zip(leaves, samples, new_leaves):
            times = count(sample, len(leaf))  # step: 행마다 뽑힌 횟수
            same = alike(new_leaf[:, None], leaf)
            neighbours = top(same, times)  # step: 같은 잎에 든 행이 뽑힌 횟수
            sizes = bottom(same, times).sum(axis, keepdims=True)  # step: 잎의 크기
            shares = neighbours if pooled else neighbours / sizes
            table = place(shares, sample)  # step: 나무마다의 가중치
            tables.append(table)
            all_sizes.append(sizes)
        divisor = np.mean(all_sizes, axis=0) if pooled else 1
        weights = merge(kept(np.array(tables)), axis=0) / divisor  # step: 숲의 가중치
    return weights


def _every_row(sample, n):
    return np.ones(n, dtype=int)


def _once_each(sample, n):
    return np.minimum(np.bincount(sample, minlength=n), 1)


def _drawn(same, times):
    return same & (times > 0)


def _one(same, times):
    return np.ones((1, 1))


def normalised_proximity(leaves, samples, new_leaves):
    """강의처럼 근접도를 구해 합이 1이 되게 나눈 것 같습니다.
    그러면 잎이 큰 나무의 몫이 커지고 뽑히지 않은 행도 가중치를 받습니다. 나무마다 뽑힌 횟수를 그 잎의 합으로 나눈 뒤 평균 내세요."""
    return _answer(leaves, samples, new_leaves, count=_every_row, pooled=True)


def normalised_after_pooling(leaves, samples, new_leaves):
    """모든 나무에서 센 것을 더한 뒤에 한 번만 나눈 것 같습니다.
    그러면 잎이 큰 나무의 몫이 커집니다. 나무마다 합이 1이 되게 나눈 뒤에 평균 내세요."""
    return _answer(leaves, samples, new_leaves, pooled=True)


def normalised_after_pooling__once_each(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, count=_once_each, pooled=True)


def ignores_samples(leaves, samples, new_leaves):
    """같은 잎에 든 행에 모두 똑같은 가중치를 준 것 같습니다.
    잎의 값은 그 나무가 뽑은 행으로만 정해집니다. samples에서 행마다 뽑힌 횟수를 세어 쓰세요."""
    return _answer(leaves, samples, new_leaves, count=_every_row)


def repeats_counted_once(leaves, samples, new_leaves):
    """여러 번 뽑힌 행을 한 번만 센 것 같습니다.
    두 번 뽑힌 행은 가중치에서도 잎의 크기에서도 두 번 셉니다.
    if `] +=`: 번호의 배열로 고른 자리에 +=를 하면, 같은 번호가 여럿이어도 한 번만 더해집니다.
    if `isin`: np.isin은 뽑혔는지만 알려 주고 횟수는 지웁니다.
    if `unique`: np.unique는 겹치는 번호를 하나만 남깁니다.
    if `set(`: set은 겹치는 번호를 하나만 남깁니다."""
    return _answer(leaves, samples, new_leaves, count=_once_each)


def repeats_counted_once__in_the_weight(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, top=_drawn)


def undrawn_rows_weighted(leaves, samples, new_leaves):
    """잎의 크기는 뽑힌 횟수로 세고, 가중치는 그 잎의 모든 행에 똑같이 준 것 같습니다.
    행의 가중치도 뽑힌 횟수에 비례합니다. 뽑히지 않은 행은 0입니다."""
    return _answer(leaves, samples, new_leaves, top=lambda same, times: same)


def counts_of_other_trees(leaves, samples, new_leaves):
    """다른 나무가 뽑은 행까지 그 나무의 것으로 센 것 같습니다.
    b번 나무의 잎에는 samples[b]에 든 행만 들어갑니다."""
    return _answer(
        leaves, samples, new_leaves, count=lambda _, n: np.bincount(samples.ravel(), minlength=n)
    )


def counts_of_other_trees__piled_up(leaves, samples, new_leaves):
    drawn = []

    def count(sample, n):
        drawn.extend(sample)
        return np.bincount(drawn, minlength=n)

    return _answer(leaves, samples, new_leaves, count=count)


def counts_cut_short(leaves, samples, new_leaves):
    """마지막 행이 뽑히지 않은 나무에서 뽑힌 횟수의 배열이 짧아지는 것 같습니다.
    뽑히지 않은 행도 횟수 0으로 자리를 차지해야 길이가 늘 n입니다.
    if `bincount`: np.bincount는 따로 정하지 않으면 가장 큰 번호까지만 셉니다."""
    return _answer(leaves, samples, new_leaves, count=lambda sample, n: np.bincount(sample))


def wrong_leaf_size(leaves, samples, new_leaves):
    """뽑힌 횟수를 잎의 크기가 아닌 수로 나눈 것 같습니다.
    잎의 크기는 그 잎에 든 행들이 뽑힌 횟수의 합입니다. 그래야 새 행마다 가중치의 합이 1이 됩니다."""
    return _answer(leaves, samples, new_leaves, bottom=lambda same, times: same)


def wrong_leaf_size__distinct_rows(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, bottom=_drawn)


def wrong_leaf_size__all_rows(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, bottom=lambda same, times: np.ones(same.shape))


def wrong_leaf_size__all_new_rows(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, axis=None)


def not_normalised(leaves, samples, new_leaves):
    """같은 잎에 든 행을 세기만 하고 잎의 크기로 나누지 않은 것 같습니다.
    잎의 값은 합이 아니라 평균입니다. 나무마다 가중치의 합이 1이 되게 나누세요."""
    return _answer(leaves, samples, new_leaves, bottom=_one)


def not_normalised__proximity(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, count=_every_row, bottom=_one)


def summed_over_trees(leaves, samples, new_leaves):
    """나무마다의 가중치를 더하기만 한 것 같습니다.
    가중치의 합이 1이 되도록 그루 수 B로 나누세요."""
    return _answer(leaves, samples, new_leaves, merge=np.sum)


def divided_by_rows(leaves, samples, new_leaves):
    """나무마다의 가중치를 더한 뒤 그루 수가 아니라 행의 수로 나눈 것 같습니다.
    그루 수 B는 leaves의 첫째 축의 길이입니다."""
    n = leaves.shape[1]
    return _answer(leaves, samples, new_leaves, merge=lambda tables, axis: tables.sum(axis) / n)


def divided_by_rows__new(leaves, samples, new_leaves):
    m = new_leaves.shape[1]
    return _answer(leaves, samples, new_leaves, merge=lambda tables, axis: tables.sum(axis) / m)


def normalised_by_column(leaves, samples, new_leaves):
    """학습 행마다 가중치의 합이 1이 되게 나눈 것 같습니다.
    합이 1이어야 하는 것은 새 행 하나가 학습 행들에 나눠 주는 가중치입니다."""
    return _answer(leaves, samples, new_leaves, axis=0)


def places_for_rows(leaves, samples, new_leaves):
    """행 번호와, 그 행이 samples[b]에서 놓인 자리를 섞어 쓴 것 같습니다.
    k번째로 뽑은 행은 i = samples[b, k]입니다. 그 행의 잎은 leaves[b, i]이고 가중치도 i번 열에 쌓습니다."""
    return ignores_samples(np.take_along_axis(leaves, samples, axis=1), samples, new_leaves)


def places_for_rows__leaf_of_the_place(leaves, samples, new_leaves):
    def place(shares, sample):
        return shares @ np.eye(len(sample))[sample]

    return _answer(leaves, samples, new_leaves, count=_every_row, place=place)


def one_tree_only(leaves, samples, new_leaves):
    """나무 한 그루의 가중치만 남은 것 같습니다.
    나무 B그루의 가중치를 모두 평균 내야 합니다.
    if `for `: return이 반복문 안에 있거나, 나무마다 앞의 값을 덮어쓰고 있지 않은지 확인하세요."""
    return _answer(leaves[:1], samples[:1], new_leaves[:1])


def one_tree_only__first_over_count(leaves, samples, new_leaves):
    return one_tree_only(leaves, samples, new_leaves) / len(leaves)


def one_tree_only__last(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, kept=lambda tables: tables[-1:])


def one_tree_only__last_over_count(leaves, samples, new_leaves):
    return _answer(leaves, samples, new_leaves, kept=lambda tables: tables[-1:] / len(tables))


def weights_overwritten(leaves, samples, new_leaves):
    """여러 나무에서 이웃이 된 행에 마지막 나무의 가중치만 남은 것 같습니다.
    한 행이 여러 나무에서 받은 가중치는 모두 쌓여야 합니다."""

    def kept(tables):
        later = np.cumsum(tables[::-1] > 0, axis=0)[::-1]
        return tables * (later == 1)

    return _answer(leaves, samples, new_leaves, kept=kept)


def ids_as_places(leaves, samples, new_leaves):
    """잎 번호가 음수이면 그 잎을 다루지 못하는 것 같습니다.
    잎 번호는 이름일 뿐이라 음수이거나 아주 클 수도 있습니다. 같은지 다른지만 보세요.
    if `bincount`: np.bincount에는 음수를 넣을 수 없습니다."""
    return _answer(
        leaves, samples, new_leaves, alike=lambda a, b: (a == b) & (np.bincount(b)[b] > 0)
    )


def ids_as_places__negatives_skipped(leaves, samples, new_leaves):
    return _answer(
        leaves,
        samples,
        new_leaves,
        place=lambda shares, _: np.nan_to_num(shares),
        alike=lambda a, b: (a == b) & (a >= 0),
    )


def close_ids_are_equal(leaves, samples, new_leaves):
    """크고 서로 가까운 잎 번호를 같은 잎으로 본 것 같습니다.
    번호는 1만 달라도 다른 잎입니다.
    if `isclose`: np.isclose는 수가 크면 1 차이도 같다고 봅니다."""
    return _answer(leaves, samples, new_leaves, alike=np.isclose)


def rows_and_columns_swapped(leaves, samples, new_leaves):
    """답의 행과 열이 바뀐 것 같습니다.
    모양은 (m, n)입니다. 새 행 하나가 답의 한 행입니다."""
    return _answer(leaves, samples, new_leaves).T
