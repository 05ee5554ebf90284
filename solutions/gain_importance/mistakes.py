import numpy as np

CONCEPT = ["counts_splits", "not_weighted_by_rows", "rows_not_narrowed", "some_splits_skipped"]
EDGES = ["threshold_goes_right", "unused_columns_dropped", "root_must_be_a_question"]


def _drop(impurity, whole, left, right):
    return len(whole) * impurity(whole) - len(left) * impurity(left) - len(right) * impurity(right)


def _shares(gains):
    return gains / gains.sum()


def _answer(
    impurity,
    trees,
    samples,
    X,
    y,
    *,
    start=lambda rows: rows,
    is_leaf=lambda node: "value" in node,
    asks_the_root=False,
    goes_left=np.less_equal,
    labels=lambda rows, places: rows,
    credit=_drop,
    weigh=lambda gain, rows: gain,
    sides=("left", "right"),
    narrows=True,
    add=np.add,
    per_tree=lambda gains: gains,
    merge=lambda totals, gains, used: totals + gains,
    keeps_unused=True,
    finish=_shares,
):
    def walk(node, rows, places, gains, used):
        j = node["column"]
        is_left = goes_left(X[rows, j], node["threshold"])
        whole = y[labels(rows, places)]  # step: 마디에 온 행의 y
        left = whole[is_left]  # step: 왼쪽으로 간 행의 y
        right = whole[~is_left]  # step: 오른쪽으로 간 행의 y
        gain = weigh(credit(impurity, whole, left, right), len(rows))  # step: 나눔의 몫
        gains[j], used[j] = add(gains[j], gain), True
        for side in sides:
            goes = (is_left == (side == "left")) | (not narrows)
            if not is_leaf(node[side]):
                walk(node[side], rows[goes], places[goes], gains, used)

    totals, ever_used = np.zeros(X.shape[1]), np.full(X.shape[1], False)
    for tree, rows in zip(trees, map(start, samples)):
        gains, used = np.zeros(X.shape[1]), np.full(X.shape[1], False)
        if asks_the_root or not is_leaf(tree):
            walk(tree, rows, np.arange(len(rows)), gains, used)
        totals, ever_used = merge(totals, per_tree(gains), used), ever_used | used
    totals = totals if keeps_unused else totals[ever_used]  # step: 열별로 더한 몫
    return finish(totals)


def all_rows_for_every_tree(impurity, trees, samples, X, y):
    """samples를 쓰지 않고 모든 행을 나무마다 내려보낸 것 같습니다.
    강의의 검산은 그렇게 하지만, 나눔의 이득은 그 나무를 키운 행에서 잰 값입니다. samples[b]의 행으로 시작하세요."""
    return _answer(impurity, trees, samples, X, y, start=lambda rows: np.arange(len(y)))


def repeats_dropped(*forest):
    """여러 번 뽑힌 행을 한 번만 센 것 같습니다.
    두 번 뽑힌 행은 잎에 닿을 때까지 두 행입니다.
    if `unique`: np.unique를 거치면 뽑힌 횟수가 사라집니다.
    if `set`: set을 거치면 뽑힌 횟수가 사라집니다.
    if `isin`: 뽑혔는지를 참·거짓으로만 적으면 횟수가 사라집니다."""
    return _answer(*forest, start=np.unique)


def first_sample_for_every_tree(impurity, trees, samples, X, y):
    """모든 나무에 첫 나무의 표본을 내려보낸 것 같습니다.
    b번 나무의 행은 samples[b]입니다."""
    return _answer(impurity, trees, [samples[0]] * len(trees), X, y)


def labels_not_sampled(*forest):
    """X는 뽑힌 행을 쓰면서 y는 원래 순서대로 쓴 것 같습니다.
    X와 y에서 똑같이 samples[b]의 행을 골라야 짝이 맞습니다."""
    return _answer(*forest, labels=lambda rows, places: places)


def not_weighted_by_rows(*forest):
    """나눔 이득에 그 마디의 행 수를 곱하지 않은 것 같습니다.
    그러면 두 행을 가른 나눔이 맨 위의 나눔만큼 중요해집니다. 마디에 온 행의 수를 곱해서 더하세요."""
    return _answer(*forest, weigh=lambda gain, rows: gain / max(rows, 1))


def weighted_twice(*forest):
    """나눔의 몫에 마디의 행 수를 한 번 더 곱한 것 같습니다.
    '행 수 × 불순도'끼리 뺀 값에는 행 수가 이미 들어 있습니다."""
    return _answer(*forest, weigh=lambda gain, rows: gain * rows)


def sides_not_weighted(*forest):
    """양쪽의 불순도를 행 수와 상관없이 뺀 것 같습니다.
    마디와 왼쪽, 오른쪽 모두 자기 행 수를 곱한 뒤에 뺍니다."""
    return _answer(
        *forest, credit=lambda f, whole, a, b: len(whole) * (f(whole) - (f(a) + f(b)) / 2)
    )


def sides_not_weighted__summed(*forest):
    return _answer(*forest, credit=lambda f, whole, a, b: len(whole) * (f(whole) - f(a) - f(b)))


def sides_not_weighted__no_rows_at_all(*forest):
    return _answer(*forest, credit=lambda f, whole, a, b: f(whole) - f(a) - f(b))


def side_not_subtracted(*forest):
    """마디의 '행 수 × 불순도'에서 양쪽의 값을 둘 다 빼지는 않은 것 같습니다.
    왼쪽의 값과 오른쪽의 값을 모두 빼고 남은 것이 그 나눔의 몫입니다."""
    return _answer(*forest, credit=lambda f, whole, a, b: len(whole) * f(whole))


def side_not_subtracted__right(*forest):
    return _answer(*forest, credit=lambda f, whole, a, b: _drop(f, whole, a, b) + len(b) * f(b))


def side_not_subtracted__right_added(*forest):
    return _answer(*forest, credit=lambda f, whole, a, b: _drop(f, whole, a, b) + 2 * len(b) * f(b))


def normalised_per_tree(*forest):
    """나무마다 합을 1로 맞춘 뒤에 평균 낸 것 같습니다.
    scikit-learn은 그렇게 하지만, 여기서는 모든 나무의 몫을 더한 뒤 한 번만 나눕니다."""
    return _answer(*forest, per_tree=lambda gains: _shares(gains) if gains.sum() > 1e-12 else 0)


def normalised_per_tree__even_without_gain(*forest):
    return _answer(*forest, per_tree=_shares)


def not_normalised(*forest):
    """몫의 전체 합으로 나누지 않은 것 같습니다.
    마지막에 전체 합으로 나눠, 중요도의 합이 1이 되게 하세요."""
    return _answer(*forest, finish=lambda totals: totals)


def not_normalised__mean_over_trees(*forest):
    return _answer(*forest, finish=lambda totals: totals / len(forest[1]))


def not_normalised__by_the_largest(*forest):
    return _answer(*forest, finish=lambda totals: totals / totals.max())


def counts_splits(*forest):
    """이득이 아니라 그 열이 쓰인 횟수를 센 것 같습니다.
    나눔마다 1이 아니라 줄어든 '행 수 × 불순도'를 더하세요."""
    return _answer(*forest, credit=lambda *_: 1)


def some_splits_skipped(*forest):
    """나무의 일부만 돈 것 같습니다.
    맨 위의 나눔을 더한 뒤 왼쪽과 오른쪽으로 모두 내려가야 합니다."""
    return _answer(*forest, sides=())


def some_splits_skipped__right(*forest):
    return _answer(*forest, sides=["left"])


def some_splits_skipped__left(*forest):
    return _answer(*forest, sides=["right"])


def column_zero_is_a_leaf(*forest):
    """0번 열로 나누는 마디를 잎으로 본 것 같습니다.
    0도 열 번호입니다. 잎인지는 값이 아니라 어떤 키가 있는지로 가립니다.
    if `get`: get이 준 값이 0이면 파이썬은 거짓으로 봅니다."""
    return _answer(*forest, is_leaf=lambda node: not node.get("column"))


def root_must_be_a_question(*forest):
    """나무의 맨 위에는 늘 나눔이 있다고 본 것 같습니다.
    잎 하나뿐인 나무도 있습니다. 그런 나무는 어느 열에도 몫을 더하지 않습니다."""
    return _answer(*forest, asks_the_root=True)


def unused_columns_dropped(*forest):
    """한 번도 쓰이지 않은 열을 결과에서 뺀 것 같습니다.
    X의 열마다 값이 하나씩 있어야 하고, 쓰이지 않은 열은 0입니다."""
    return _answer(*forest, keeps_unused=False)


def rows_not_narrowed(*forest):
    """아래 마디에서도 표본 전체로 이득을 잰 것 같습니다.
    왼쪽으로 내려갈 때는 왼쪽으로 간 행만, 오른쪽으로 내려갈 때는 오른쪽으로 간 행만 넘기세요."""
    return _answer(*forest, narrows=False)


def threshold_goes_right(*forest):
    """문턱과 똑같은 값의 행을 오른쪽으로 보낸 것 같습니다.
    문턱 '이하'가 왼쪽이므로 똑같은 값도 왼쪽으로 갑니다."""
    return _answer(*forest, goes_left=np.less)


def sides_swapped(*forest):
    """왼쪽으로 갈 행과 오른쪽으로 갈 행을 바꿔 내려보낸 것 같습니다.
    j번 열이 t 이하인 행이 "left"의 나무로 갑니다."""
    return _answer(*forest, goes_left=np.greater)


def gain_overwritten(*forest):
    """같은 열의 몫을 더하지 않고 덮어쓴 것 같습니다.
    한 열이 여러 나눔에 쓰일 수 있습니다. 그 몫을 모두 쌓으세요."""
    return _answer(
        *forest, add=lambda _, new: new, merge=lambda old, new, used: np.where(used, new, old)
    )


def gain_overwritten__within_a_tree(*forest):
    return _answer(*forest, add=lambda _, new: new)


def one_tree_only(impurity, trees, samples, X, y):
    """나무 한 그루의 몫만 남은 것 같습니다.
    모든 나무의 몫을 더해야 합니다. 첫 나무에서 끝내거나, 나무마다 합계를 0으로 되돌리지 않는지 확인하세요."""
    return _answer(impurity, trees[:1], samples[:1], X, y)


def one_tree_only__last(*forest):
    return _answer(*forest, merge=lambda totals, gains, used: gains)


def own_impurity(impurity, trees, samples, X, y):
    """인자로 받은 impurity 대신 직접 짠 불순도를 쓴 것 같습니다.
    분류와 회귀는 불순도가 다릅니다. 늘 impurity를 불러서 재세요."""
    return _answer(lambda y: 2 * y.mean() * (1 - y.mean()), trees, samples, X, y)


def own_impurity__variance(impurity, trees, samples, X, y):
    return _answer(np.var, trees, samples, X, y)
