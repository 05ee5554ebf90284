import numpy as np

CONCEPT = ["extremes_of_all_leaves", "bounds_from_rows", "outermost_leaves", "one_tree_only"]
EDGES = [
    "strict_threshold",
    "zero_leaf_missed",
    "starts_from_zero__high_only",
    "root_must_be_a_question",
]


def _answer(
    trees,
    X,
    *,
    is_leaf=lambda node: "value" in node,
    asks_the_root=False,
    column=lambda node: node["column"],
    goes_left=np.less_equal,
    rows=lambda X: X,
    merge=lambda table: table.mean(axis=0),
    sides=("left", "right"),
    seen=lambda leaves, reached, predictions: leaves,
    carries_over=False,
    least=min,
    most=max,
    overall=(np.mean, np.mean),
):
    def ends_here(node, tree):
        return not (asks_the_root and node is tree) and is_leaf(node)

    def predict(tree, row):
        node = tree
        while not ends_here(node, tree):
            node = node["left" if goes_left(row[column(node)], node["threshold"]) else "right"]
        value = node["value"]  # step: 행이 닿은 잎의 값
        return float(value)

    def leaves(node):
        return [node["value"]] if is_leaf(node) else [v for s in sides for v in leaves(node[s])]

    table = np.array([[predict(tree, row) for row in rows(X)] for tree in trees])
    predictions = merge(table)  # step: 숲의 예측
    lows, highs, values = [], [], []
    for tree, reached in zip(trees, table):
        values = (values if carries_over else []) + [*seen(leaves(tree), reached, predictions)]
        smallest = least(values)  # step: 나무의 가장 작은 잎
        largest = most(values)  # step: 나무의 가장 큰 잎
        lows.append(smallest)
        highs.append(largest)
    low = overall[0](lows)  # step: 바닥(low)
    high = overall[1](highs)  # step: 천장(high)
    return predictions, low, high


def strict_threshold(trees, X):
    """문턱과 똑같은 값을 오른쪽으로 보낸 것 같습니다.
    threshold 이하가 왼쪽이므로 똑같은 값도 왼쪽으로 갑니다."""
    return _answer(trees, X, goes_left=np.less)


def sides_swapped(trees, X):
    """왼쪽과 오른쪽을 바꿔 내려간 것 같습니다.
    행의 값이 threshold 이하이면 left로 갑니다."""
    return _answer(trees, X, goes_left=np.greater)


def sides_swapped__inclusive(trees, X):
    return _answer(trees, X, goes_left=np.greater_equal)


def first_column_only(trees, X):
    """어느 마디에서나 0번 열만 본 것 같습니다.
    볼 열은 마디마다 다르고, 그 번호는 "column"에 적혀 있습니다."""
    return _answer(trees, X, column=lambda node: 0)


def never_back_to_the_top(trees, X):
    """모든 행이 첫 행의 예측을 받습니다.
    행마다 나무의 맨 위에서 다시 출발해, 그 행의 값을 보며 내려가야 합니다."""
    return _answer(trees, X, rows=lambda X: X[[0] * len(X)])


def root_must_be_a_question(trees, X):
    """나무의 맨 위는 늘 마디라고 본 것 같습니다.
    나무가 잎 하나뿐일 수도 있습니다. 내려가기 전에 잎인지부터 확인하세요."""
    return _answer(trees, X, asks_the_root=True)


def extremes_of_all_leaves(trees, X):
    """숲 전체에서 가장 작은 잎과 가장 큰 잎을 고른 것 같습니다.
    숲은 평균을 내므로 범위가 그보다 좁습니다. 나무마다 최솟값과 최댓값을 구한 뒤 각각 평균 내세요."""
    return _answer(trees, X, overall=(min, max))


def bounds_from_rows(trees, X):
    """X에 대한 예측에서 최솟값과 최댓값을 고른 것 같습니다.
    다른 행을 넣으면 그 범위를 벗어날 수 있습니다. X는 보지 말고 나무의 잎을 모두 훑으세요."""
    return _answer(trees, X, seen=lambda leaves, reached, predictions: np.ravel(predictions))


def bounds_from_rows__each_tree(trees, X):
    return _answer(trees, X, seen=lambda leaves, reached, predictions: reached)


def bounds_from_rows__whole_table(trees, X):
    return _answer(trees, X, seen=lambda leaves, reached, predictions: reached, overall=(min, max))


def outermost_leaves(trees, X):
    """맨 왼쪽 잎과 맨 오른쪽 잎만 본 것 같습니다.
    왼쪽은 X의 값이 작은 쪽일 뿐입니다. 잎의 값이 가장 작거나 큰 곳은 어디든 될 수 있습니다."""
    return _answer(trees, X, least=lambda values: values[0], most=lambda values: values[-1])


def outermost_leaves__ordered(trees, X):
    return _answer(trees, X, seen=lambda leaves, reached, predictions: [leaves[0], leaves[-1]])


def one_side_only(trees, X):
    """잎을 모을 때 마디의 한쪽으로만 내려간 것 같습니다.
    low와 high를 구하려면 왼쪽과 오른쪽의 잎을 모두 봐야 합니다."""
    return _answer(trees, X, sides=["left"])


def one_side_only__right(trees, X):
    return _answer(trees, X, sides=["right"])


def starts_from_zero(trees, X):
    """최솟값이나 최댓값을 0에서 시작해 찾은 것 같습니다.
    잎이 모두 양수이거나 모두 음수이면 잎에 없는 0이 답이 됩니다. 잎의 값끼리만 견주세요."""
    return _answer(trees, X, least=lambda v: min(0.0, *v), most=lambda v: max(0.0, *v))


def starts_from_zero__high_only(trees, X):
    return _answer(trees, X, most=lambda values: max(0.0, *values))


def starts_from_zero__low_only(trees, X):
    return _answer(trees, X, least=lambda values: min(0.0, *values))


def high_is_a_minimum(trees, X):
    """high도 나무마다 가장 작은 잎으로 구한 것 같습니다.
    high는 나무마다 가장 큰 잎의 값을 골라 평균 낸 것입니다."""
    return _answer(trees, X, most=min)


def leaves_carried_over(trees, X):
    """앞 나무에서 본 잎이 다음 나무의 최솟값과 최댓값에도 들어간 것 같습니다.
    가장 작은 잎과 가장 큰 잎은 나무마다 새로 찾습니다."""
    return _answer(trees, X, carries_over=True)


def zero_leaf_missed(trees, X):
    """값이 0인 잎을 잎으로 알아보지 못한 것 같습니다.
    잎인지는 "value"의 값이 아니라 그 키가 있는지로 가립니다.
    if `get`: get이 준 값이 0.0이면 파이썬은 거짓으로 봅니다."""
    return _answer(trees, X, is_leaf=lambda node: node.get("value"))


def not_averaged(trees, X):
    """나무들의 값을 더하거나 모으기만 한 것 같습니다.
    예측도 low와 high도 그루 수로 나눈 평균입니다."""
    return _answer(trees, X, merge=lambda table: table.sum(axis=0))


def not_averaged__bounds(trees, X):
    return _answer(trees, X, overall=(np.sum, np.sum))


def not_averaged__nothing(trees, X):
    return _answer(trees, X, merge=lambda table: table.sum(axis=0), overall=(np.sum, np.sum))


def not_averaged__stacked(trees, X):
    return _answer(trees, X, merge=lambda table: table)


def divided_by_rows(trees, X):
    """나무들의 예측을 더한 뒤 그루 수가 아니라 X의 행 수로 나눈 것 같습니다.
    평균 내는 것은 나무들의 값이므로 그루 수로 나눕니다."""
    return _answer(trees, X, merge=lambda table: table.sum(axis=0) / len(X))


def median_of_trees(trees, X):
    """나무들의 예측에서 평균이 아니라 중앙값을 구한 것 같습니다.
    회귀 숲의 예측은 나무들의 평균입니다."""
    return _answer(trees, X, merge=lambda table: np.median(table, axis=0))


def wrong_axis(trees, X):
    """X의 서로 다른 행끼리 예측을 평균 낸 것 같습니다.
    행마다 값이 하나씩 나오도록 나무 방향으로만 평균을 내세요."""
    return _answer(trees, X, merge=lambda table: table.mean(axis=1))


def wrong_axis__none(trees, X):
    return _answer(trees, X, merge=np.mean)


def one_tree_only(trees, X):
    """나무 한 그루의 값만 쓴 것 같습니다.
    모든 나무의 값을 평균 내야 합니다. 첫 나무에서 끝내거나, 나무마다 값을 덮어쓰지 않는지 확인하세요."""
    return _answer(trees[:1], X)


def one_tree_only__last(trees, X):
    return _answer(trees[-1:], X)


def one_tree_only__for_the_bounds(trees, X):
    return _answer(trees, X, overall=(lambda lows: lows[-1], lambda highs: highs[-1]))


def one_tree_only__for_the_predictions(trees, X):
    return _answer(trees, X, merge=lambda table: table[-1] / len(table))


def bounds_swapped(trees, X):
    """low와 high의 자리가 바뀐 것 같습니다.
    순서는 (predictions, low, high)입니다."""
    predictions, low, high = _answer(trees, X)
    return predictions, high, low
