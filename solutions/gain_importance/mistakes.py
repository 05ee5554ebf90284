import numpy as np


def _drop(impurity, whole, left, right):
    return len(whole) * impurity(whole) - len(left) * impurity(left) - len(right) * impurity(right)


def _per_tree(
    impurity,
    trees,
    samples,
    X,
    y,
    *,
    credit=_drop,
    goes_left=np.less_equal,
    sides=("left", "right"),
    narrows=True,
    add=np.add,
):
    def walk(node, rows, gains):
        if "value" not in node:
            j = node["column"]
            left = goes_left(X[rows, j], node["threshold"])
            parts = {"left": rows[left], "right": rows[~left]}
            gains[j] = add(gains[j], credit(impurity, y[rows], y[rows[left]], y[rows[~left]]))
            for side in sides:
                walk(node[side], parts[side] if narrows else rows, gains)
        return gains

    return np.array([walk(tree, rows, np.zeros(X.shape[1])) for tree, rows in zip(trees, samples)])


def _shares(gains):
    return gains / gains.sum()


def _importance(*forest, **how):
    return _shares(_per_tree(*forest, **how).sum(axis=0))


def all_rows_for_every_tree(impurity, trees, samples, X, y):
    """samples를 쓰지 않고 모든 행을 나무마다 내려보낸 것 같습니다.
    강의의 검산은 그렇게 하지만, 나눔의 이득은 그 나무를 키운 행에서 잰 값입니다. samples[b]의 행으로 시작하세요."""
    return _importance(impurity, trees, [np.arange(len(y))] * len(trees), X, y)


def repeats_dropped(impurity, trees, samples, X, y):
    """여러 번 뽑힌 행을 한 번만 센 것 같습니다.
    np.unique나 참·거짓 마스크를 거치면 횟수가 사라집니다. samples[b]를 그대로 행 번호로 쓰세요."""
    return _importance(impurity, trees, [np.unique(rows) for rows in samples], X, y)


def first_sample_for_every_tree(impurity, trees, samples, X, y):
    """모든 나무에 첫 나무의 표본을 내려보낸 것 같습니다.
    b번 나무의 행은 samples[b]입니다."""
    return _importance(impurity, trees, [samples[0]] * len(trees), X, y)


def not_weighted_by_rows(*forest):
    """나눔 이득에 그 마디의 행 수를 곱하지 않은 것 같습니다.
    그러면 두 행을 가른 나눔이 맨 위의 나눔만큼 중요해집니다. 마디에 온 행의 수를 곱해서 더하세요."""
    return _importance(
        *forest, credit=lambda f, whole, *sides: _drop(f, whole, *sides) / max(len(whole), 1)
    )


def sides_not_weighted(*forest):
    """양쪽의 불순도를 행 수와 상관없이 뺀 것 같습니다.
    마디와 왼쪽, 오른쪽 모두 자기 행 수를 곱한 뒤에 뺍니다."""
    return _importance(
        *forest, credit=lambda f, whole, a, b: len(whole) * (f(whole) - (f(a) + f(b)) / 2)
    )


def sides_not_weighted__summed(*forest):
    return _importance(*forest, credit=lambda f, whole, a, b: len(whole) * (f(whole) - f(a) - f(b)))


def sides_not_weighted__no_rows_at_all(*forest):
    return _importance(*forest, credit=lambda f, whole, a, b: f(whole) - f(a) - f(b))


def normalised_per_tree(*forest):
    """나무마다 합을 1로 맞춘 뒤에 평균 낸 것 같습니다.
    scikit-learn은 그렇게 하지만, 여기서는 모든 나무의 몫을 더한 뒤 한 번만 나눕니다."""
    return _shares(sum(_shares(gains) for gains in _per_tree(*forest) if gains.sum() > 1e-12))


def normalised_per_tree__even_without_gain(*forest):
    return np.mean([_shares(gains) for gains in _per_tree(*forest)], axis=0)


def not_normalised(*forest):
    """몫의 전체 합으로 나누지 않은 것 같습니다.
    마지막에 전체 합으로 나눠, 중요도의 합이 1이 되게 하세요."""
    return _per_tree(*forest).sum(axis=0)


def not_normalised__mean_over_trees(*forest):
    return _per_tree(*forest).mean(axis=0)


def counts_splits(*forest):
    """이득이 아니라 그 열이 쓰인 횟수를 센 것 같습니다.
    나눔마다 1이 아니라 줄어든 '행 수 × 불순도'를 더하세요."""
    return _importance(*forest, credit=lambda *_: 1)


def some_splits_skipped(*forest):
    """나무의 일부만 돈 것 같습니다.
    맨 위의 나눔을 더한 뒤 왼쪽과 오른쪽으로 모두 내려가야 합니다."""
    return _importance(*forest, sides=())


def some_splits_skipped__right(*forest):
    return _importance(*forest, sides=["left"])


def rows_not_narrowed(*forest):
    """아래 마디에서도 표본 전체로 이득을 잰 것 같습니다.
    왼쪽으로 내려갈 때는 왼쪽으로 간 행만, 오른쪽으로 내려갈 때는 오른쪽으로 간 행만 넘기세요."""
    return _importance(*forest, narrows=False)


def threshold_goes_right(*forest):
    """문턱과 똑같은 값의 행을 오른쪽으로 보낸 것 같습니다.
    <가 아니라 <=로 가르세요."""
    return _importance(*forest, goes_left=np.less)


def gain_overwritten(impurity, trees, samples, X, y):
    """같은 열의 몫을 더하지 않고 덮어쓴 것 같습니다.
    한 열이 여러 나눔에 쓰일 수 있습니다. =가 아니라 +=로 쌓으세요."""
    forest = impurity, trees, samples, X, y
    used, gains = (
        _per_tree(*forest, credit=lambda *_: 1),
        _per_tree(*forest, add=lambda _, new: new),
    )
    last = len(trees) - 1 - np.argmax(used[::-1] > 0, axis=0)
    return _shares(gains[last, np.arange(X.shape[1])])


def gain_overwritten__within_a_tree(*forest):
    return _importance(*forest, add=lambda _, new: new)


def one_tree_only(*forest):
    """나무 한 그루의 몫만 남은 것 같습니다.
    return이 나무를 도는 반복문 안에 있거나, 나무마다 합계를 0으로 되돌리고 있지 않은지 확인하세요."""
    return _shares(_per_tree(*forest)[0])


def one_tree_only__last(*forest):
    return _shares(_per_tree(*forest)[-1])


def own_impurity(impurity, trees, samples, X, y):
    """인자로 받은 impurity 대신 직접 짠 불순도를 쓴 것 같습니다.
    분류와 회귀는 불순도가 다릅니다. 늘 impurity를 불러서 재세요."""
    return _importance(lambda y: 2 * y.mean() * (1 - y.mean()), trees, samples, X, y)


def own_impurity__variance(impurity, trees, samples, X, y):
    return _importance(np.var, trees, samples, X, y)
