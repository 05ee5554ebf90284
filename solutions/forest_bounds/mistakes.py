import numpy as np


def _is_left(node, row):
    return row[node["column"]] <= node["threshold"]


def _table(trees, X, is_left=_is_left):
    def predict(node, row):
        while "value" not in node:
            node = node["left" if is_left(node, row) else "right"]
        return node["value"]

    return np.array([[predict(tree, row) for row in X] for tree in trees])


def _leaves(node):
    return [node["value"]] if "value" in node else _leaves(node["left"]) + _leaves(node["right"])


def _forest(trees, X, *, is_left=_is_left, merge=np.mean, leaves=_leaves, lows=np.mean, highs=None):
    low = lows([min(leaves(tree)) for tree in trees])
    high = (highs or lows)([max(leaves(tree)) for tree in trees])
    return merge(_table(trees, X, is_left), axis=0), low, high


def strict_threshold(trees, X):
    """문턱과 똑같은 값을 오른쪽으로 보낸 것 같습니다.
    threshold 이하가 왼쪽입니다. <가 아니라 <=로 견주세요."""
    return _forest(trees, X, is_left=lambda node, row: row[node["column"]] < node["threshold"])


def sides_swapped(trees, X):
    """왼쪽과 오른쪽을 바꿔 내려간 것 같습니다.
    행의 값이 threshold 이하이면 left로 갑니다."""
    return _forest(trees, X, is_left=lambda node, row: not _is_left(node, row))


def sides_swapped__inclusive(trees, X):
    return _forest(trees, X, is_left=lambda node, row: row[node["column"]] >= node["threshold"])


def first_column_only(trees, X):
    """어느 마디에서나 0번 열만 본 것 같습니다.
    볼 열은 마디마다 다르고, 그 번호는 "column"에 적혀 있습니다."""
    return _forest(trees, X, is_left=lambda node, row: row[0] <= node["threshold"])


def extremes_of_all_leaves(trees, X):
    """숲 전체에서 가장 작은 잎과 가장 큰 잎을 고른 것 같습니다.
    숲은 평균을 내므로 범위가 그보다 좁습니다. 나무마다 최솟값과 최댓값을 구한 뒤 각각 평균 내세요."""
    return _forest(trees, X, lows=min, highs=max)


def bounds_from_rows(trees, X):
    """X에 대한 예측에서 최솟값과 최댓값을 고른 것 같습니다.
    다른 행을 넣으면 그 범위를 벗어날 수 있습니다. X는 보지 말고 나무의 잎을 모두 훑으세요."""
    predictions = _table(trees, X).mean(axis=0)
    return predictions, predictions.min(), predictions.max()


def bounds_from_rows__each_tree(trees, X):
    return _forest(trees, X, leaves=lambda tree: _table([tree], X)[0])


def bounds_from_rows__whole_table(trees, X):
    table = _table(trees, X)
    return table.mean(axis=0), table.min(), table.max()


def _outermost(node, side):
    return node["value"] if "value" in node else _outermost(node[side], side)


def outermost_leaves(trees, X):
    """맨 왼쪽 잎과 맨 오른쪽 잎만 본 것 같습니다.
    왼쪽은 X의 값이 작은 쪽일 뿐입니다. 잎의 값이 가장 작거나 큰 곳은 어디든 될 수 있습니다."""
    ends = [np.mean([_outermost(tree, side) for tree in trees]) for side in ("left", "right")]
    return _forest(trees, X)[0], *ends


def outermost_leaves__ordered(trees, X):
    return _forest(trees, X, leaves=lambda t: [_outermost(t, "left"), _outermost(t, "right")])


def starts_from_zero(trees, X):
    """최솟값이나 최댓값을 0에서 시작해 찾은 것 같습니다.
    잎이 모두 양수이거나 모두 음수이면 잎에 없는 0이 답이 됩니다. 잎의 값끼리만 견주세요."""
    return _forest(trees, X, leaves=lambda tree: [0.0, *_leaves(tree)])


def starts_from_zero__high_only(trees, X):
    return _forest(trees, X, highs=lambda highs: np.maximum(highs, 0).mean())


def leaves_carried_over(trees, X):
    """앞 나무에서 모은 잎이 다음 나무에도 남아 있는 것 같습니다.
    잎을 모으는 리스트는 나무마다 새로 만드세요."""
    return _forest(
        trees,
        X,
        lows=lambda lows: np.minimum.accumulate(lows).mean(),
        highs=lambda highs: np.maximum.accumulate(highs).mean(),
    )


def zero_leaf_missed(trees, X):
    """값이 0인 잎을 잎으로 알아보지 못한 것 같습니다.
    node.get("value")는 값이 0일 때도 거짓입니다. "value" in node로 가리세요."""

    def leaves(node):
        if node.get("value"):
            return [node["value"]]
        return leaves(node["left"]) + leaves(node["right"])

    return _forest(trees, X, leaves=leaves)


def not_averaged(trees, X):
    """나무들의 값을 더하거나 모으기만 한 것 같습니다.
    예측도 low와 high도 그루 수로 나눈 평균입니다."""
    return _forest(trees, X, merge=np.sum)


def not_averaged__bounds(trees, X):
    return _forest(trees, X, lows=np.sum)


def not_averaged__nothing(trees, X):
    return _forest(trees, X, merge=np.sum, lows=np.sum)


def not_averaged__stacked(trees, X):
    return _forest(trees, X, merge=lambda table, axis: table)


def wrong_axis(trees, X):
    """X의 서로 다른 행끼리 예측을 평균 낸 것 같습니다.
    행마다 값이 하나씩 나오도록 나무 방향으로만 평균을 내세요."""
    return _forest(trees, X, merge=lambda table, axis: table.mean(axis=1))


def wrong_axis__none(trees, X):
    return _forest(trees, X, merge=lambda table, axis: table.mean())


def one_tree_only(trees, X):
    """나무 한 그루만 쓴 것 같습니다.
    return이 반복문 안에 있거나, 반복할 때마다 값을 덮어쓰고 있지 않은지 확인하세요."""
    return _forest(trees[:1], X)


def one_tree_only__last(trees, X):
    return _forest(trees[-1:], X)


def bounds_swapped(trees, X):
    """low와 high의 자리가 바뀐 것 같습니다.
    순서는 (predictions, low, high)입니다."""
    predictions, low, high = _forest(trees, X)
    return predictions, high, low
