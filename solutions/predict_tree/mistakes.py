import numpy as np


def _leaf(node, row, goes_left=np.less_equal, column=lambda node: node["column"]):
    while "value" not in node:
        node = node["left" if goes_left(row[column(node)], node["threshold"]) else "right"]
    return node


def _predict(tree, X, **how):
    return np.array([_leaf(tree, row, **how)["value"] for row in X])


def _step(node, row):
    return node["left" if row[node["column"]] <= node["threshold"] else "right"]


def threshold_goes_right(tree, X):
    """문턱과 똑같은 값을 오른쪽으로 보낸 것 같습니다.
    문턱 '이하'가 왼쪽입니다. <가 아니라 <=로 견주세요."""
    return _predict(tree, X, goes_left=np.less)


def sides_swapped(tree, X):
    """왼쪽과 오른쪽을 바꿔 내려간 것 같습니다.
    값이 문턱 이하이면 "left", 문턱보다 크면 "right"입니다."""
    return _predict(tree, X, goes_left=np.greater)


def sides_swapped__threshold_left(tree, X):
    return _predict(tree, X, goes_left=np.greater_equal)


def never_back_to_the_top(tree, X):
    """둘째 행부터는 맨 위에서 다시 시작하지 않은 것 같습니다.
    첫 행이 닿은 잎에 그대로 머물러 있습니다. node = tree를 for 안에 두고, tree 자체에는 다른 값을 넣지 마세요."""
    return np.repeat(_predict(tree, X[:1]), len(X))


def first_row_only(tree, X):
    """첫 행의 예측만 돌려준 것 같습니다.
    return이 for 안에 들어가 있지 않은지 들여쓰기를 확인하세요."""
    return _predict(tree, X[:1])


def first_row_only__as_a_number(tree, X):
    return _predict(tree, X)[0]


def first_row_only__rest_left_zero(tree, X):
    return np.append(_predict(tree, X[:1]), np.zeros(len(X) - 1))


def one_question_only(tree, X):
    """질문을 한 번만 하고 잎에 닿았다고 본 것 같습니다.
    "left"와 "right"에 또 질문이 있을 수 있습니다. if 한 번이 아니라 while로 잎이 나올 때까지 내려가세요."""
    return [(tree if "value" in tree else _step(tree, row))["value"] for row in X]


def one_question_only__even_of_a_leaf(tree, X):
    return [_step(tree, row)["value"] for row in X]


def root_must_be_a_question(tree, X):
    """맨 위는 늘 질문이라고 본 것 같습니다.
    나무가 잎 하나뿐일 수도 있습니다. 내려가기 전에 잎인지부터 확인하세요."""
    return [_leaf(_step(tree, row), row)["value"] for row in X]


def one_number_for_a_leaf(tree, X):
    """잎 하나뿐인 나무에서 수 하나만 돌려준 것 같습니다.
    그때도 X의 행마다 값이 하나씩 있어야 합니다."""
    return tree["value"] if "value" in tree else _predict(tree, X)


def zero_is_not_a_leaf(tree, X):
    """값이 0인 잎을 잎으로 알아보지 못한 것 같습니다.
    파이썬은 0.0을 거짓으로 봅니다. node.get("value") 대신 "value" in node로 확인하세요."""

    def walk(node, row):
        return node.get("value") or walk(_step(node, row), row)

    return [walk(tree, row) for row in X]


def turned_into_labels(tree, X):
    """잎의 값을 0이나 1로 바꿔 돌려준 것 같습니다.
    0.5와 견주거나 반올림하지 말고 잎의 "value"를 그대로 돌려주세요."""
    return _predict(tree, X) > 0.5


def turned_into_labels__half_is_one(tree, X):
    return _predict(tree, X) >= 0.5


def stored_as_integers(tree, X):
    """예측을 정수 배열에 담은 것 같습니다.
    정수 배열에 0.75를 넣으면 0이 됩니다. dtype=int를 빼고 실수 배열에 담으세요."""
    return _predict(tree, X).astype(int)


def returns_the_leaf(tree, X):
    """잎의 값이 아니라 잎 딕셔너리를 통째로 돌려준 것 같습니다.
    닿은 잎에서 ["value"]를 꺼내세요."""
    return [_leaf(tree, row) for row in X]


def same_column_throughout(tree, X):
    """내려가는 동안 늘 같은 열을 본 것 같습니다.
    질문마다 보는 열이 다릅니다. 지금 서 있는 질문의 "column"을 쓰세요."""
    return _predict(tree, X, column=lambda node: tree["column"])


def same_column_throughout__the_first(tree, X):
    return _predict(tree, X, column=lambda node: 0)


def columns_from_one(tree, X):
    """열 번호에서 1을 뺀 것 같습니다.
    "column"은 이미 0부터 센 번호이니 그대로 쓰세요."""
    return _predict(tree, X, column=lambda node: node["column"] - 1)


def rows_out_of_order(tree, X):
    """왼쪽으로 간 행의 예측 뒤에 오른쪽으로 간 행의 예측을 이어 붙인 것 같습니다.
    그러면 행의 순서가 바뀝니다. 예측을 그 행의 원래 자리에 넣으세요."""
    if "value" in tree:
        return [tree["value"]] * len(X)
    left = X[:, tree["column"]] <= tree["threshold"]
    return rows_out_of_order(tree["left"], X[left]) + rows_out_of_order(tree["right"], X[~left])
