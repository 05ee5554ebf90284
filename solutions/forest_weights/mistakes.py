import numpy as np


def _parts(leaves, samples, new_leaves):
    """By (tree, new row, training row): in the same leaf, that and drawn, and how many times."""
    same = new_leaves[:, :, None] == leaves[:, None, :]
    counts = (samples[:, :, None] == np.arange(leaves.shape[1])).sum(axis=1)[:, None, :]
    return {"same": same, "drawn": same & (counts > 0), "times": same * counts}


def _weights(*forest, top="times", bottom="times", axis=2, merge=np.mean):
    parts = _parts(*forest)
    with np.errstate(all="ignore"):
        return merge(parts[top] / parts[bottom].sum(axis=axis, keepdims=True), axis=0)


def _pooled(*forest, part):
    total = _parts(*forest)[part].sum(axis=0)
    return total / total.sum(axis=1, keepdims=True)


def normalised_proximity(leaves, samples, new_leaves):
    """강의처럼 근접도를 구해 합이 1이 되게 나눈 것 같습니다.
    그러면 잎이 큰 나무의 몫이 커지고 뽑히지 않은 행도 가중치를 받습니다. 나무마다 뽑힌 횟수를 그 잎의 합으로 나눈 뒤 평균 내세요."""
    return _pooled(leaves, samples, new_leaves, part="same")


def normalised_after_pooling(leaves, samples, new_leaves):
    """모든 나무에서 센 것을 더한 뒤에 한 번만 나눈 것 같습니다.
    그러면 잎이 큰 나무의 몫이 커집니다. 나무마다 합이 1이 되게 나눈 뒤에 평균 내세요."""
    return _pooled(leaves, samples, new_leaves, part="times")


def normalised_after_pooling__once_each(leaves, samples, new_leaves):
    return _pooled(leaves, samples, new_leaves, part="drawn")


def ignores_samples(leaves, samples, new_leaves):
    """같은 잎에 든 행에 모두 똑같은 가중치를 준 것 같습니다.
    잎의 값은 그 나무가 뽑은 행으로만 정해집니다. samples에서 행마다 뽑힌 횟수를 세어 쓰세요."""
    return _weights(leaves, samples, new_leaves, top="same", bottom="same")


def repeats_counted_once(leaves, samples, new_leaves):
    """여러 번 뽑힌 행을 한 번만 센 것 같습니다.
    np.isin이나 set은 횟수를 지우고, a[rows] += 1도 같은 번호에는 한 번만 더합니다. np.bincount나 np.add.at을 쓰세요."""
    return _weights(leaves, samples, new_leaves, top="drawn", bottom="drawn")


def repeats_counted_once__in_the_weight(leaves, samples, new_leaves):
    return _weights(leaves, samples, new_leaves, top="drawn")


def wrong_leaf_size(leaves, samples, new_leaves):
    """뽑힌 횟수를 잎의 크기가 아닌 수로 나눈 것 같습니다.
    잎의 크기는 그 잎에 든 행들이 뽑힌 횟수의 합입니다. 그래야 새 행마다 가중치의 합이 1이 됩니다."""
    return _weights(leaves, samples, new_leaves, bottom="same")


def wrong_leaf_size__distinct_rows(leaves, samples, new_leaves):
    return _weights(leaves, samples, new_leaves, bottom="drawn")


def wrong_leaf_size__all_rows(leaves, samples, new_leaves):
    return _parts(leaves, samples, new_leaves)["times"].mean(axis=0) / leaves.shape[1]


def not_normalised(leaves, samples, new_leaves):
    """같은 잎에 든 행을 세기만 하고 잎의 크기로 나누지 않은 것 같습니다.
    잎의 값은 합이 아니라 평균입니다. 나무마다 가중치의 합이 1이 되게 나누세요."""
    return _parts(leaves, samples, new_leaves)["times"].mean(axis=0)


def not_normalised__proximity(leaves, samples, new_leaves):
    return _parts(leaves, samples, new_leaves)["same"].mean(axis=0)


def summed_over_trees(leaves, samples, new_leaves):
    """나무마다의 가중치를 더하기만 한 것 같습니다.
    가중치의 합이 1이 되도록 그루 수 B로 나누세요."""
    return _weights(leaves, samples, new_leaves, merge=np.sum)


def normalised_by_column(leaves, samples, new_leaves):
    """학습 행마다 가중치의 합이 1이 되게 나눈 것 같습니다.
    합이 1이어야 하는 것은 새 행 하나가 나눠 주는 가중치입니다. (m, n) 배열에서 axis=1로 더하세요."""
    return _weights(leaves, samples, new_leaves, axis=1)


def places_for_rows(leaves, samples, new_leaves):
    """행 번호와, 그 행이 samples[b]에서 놓인 자리를 섞어 쓴 것 같습니다.
    k번째로 뽑은 행은 i = samples[b, k]입니다. 그 행의 잎은 leaves[b, i]이고 가중치도 i번 열에 쌓습니다."""
    return ignores_samples(np.take_along_axis(leaves, samples, axis=1), samples, new_leaves)


def places_for_rows__leaf_of_the_place(leaves, samples, new_leaves):
    same = _parts(leaves, samples, new_leaves)["same"]
    is_row = samples[:, :, None] == np.arange(leaves.shape[1])
    return (same / same.sum(axis=2, keepdims=True) @ is_row).mean(axis=0)


def one_tree_only(leaves, samples, new_leaves):
    """나무 한 그루의 가중치만 남은 것 같습니다.
    return이 반복문 안에 있거나, +=로 쌓지 않고 =로 덮어쓰고 있지 않은지 확인하세요."""
    return _weights(leaves[:1], samples[:1], new_leaves[:1])


def one_tree_only__last(leaves, samples, new_leaves):
    return _weights(leaves[-1:], samples[-1:], new_leaves[-1:])


def one_tree_only__last_over_count(leaves, samples, new_leaves):
    return one_tree_only__last(leaves, samples, new_leaves) / len(leaves)
