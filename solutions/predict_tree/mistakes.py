import numpy as np

CONCEPT = ["one_question_only", "same_column_throughout", "sides_swapped", "never_back_to_the_top"]
EDGES = [
    "threshold_goes_right",
    "root_must_be_a_question",
    "one_number_for_a_leaf",
    "zero_is_not_a_leaf",
]


def _row_by_row(tree, X, is_leaf, is_left):
    leaves = []
    for row in X:
        node = tree
        while not is_leaf(node):
            node = node["left" if is_left(node, row) else "right"]
        leaves.append(node)
    return leaves


def _answer(
    tree,
    X,
    *,
    route=_row_by_row,
    is_leaf=lambda node: "value" in node,
    asks_the_root=False,
    column=lambda node: node["column"],
    threshold=lambda node: node["threshold"],
    goes_left=np.less_equal,
    read=lambda leaf: leaf["value"],
    gather=np.array,
):
    def ends_here(node):
        return not (asks_the_root and node is tree) and is_leaf(node)

    def is_left(node, row):
        value = row[column(node)]  # step: 문턱과 견주는 값
        return goes_left(value, threshold(node))

    predictions = []
    for leaf in route(tree, X, ends_here, is_left):
        value = read(leaf)  # step: 닿은 잎의 값
        predictions.append(value)
    return gather(predictions)


def threshold_goes_right(tree, X):
    """문턱과 똑같은 값을 오른쪽으로 보낸 것 같습니다.
    문턱 '이하'가 왼쪽이므로 똑같은 값도 왼쪽으로 갑니다."""
    return _answer(tree, X, goes_left=np.less)


def sides_swapped(tree, X):
    """왼쪽과 오른쪽을 바꿔 내려간 것 같습니다.
    값이 문턱 이하이면 "left", 문턱보다 크면 "right"입니다."""
    return _answer(tree, X, goes_left=np.greater)


def sides_swapped__threshold_left(tree, X):
    return _answer(tree, X, goes_left=np.greater_equal)


def never_back_to_the_top(tree, X):
    """모든 행이 첫 행이 닿은 잎의 값을 받습니다.
    행마다 맨 위에서 다시 출발해, 그 행의 값을 보며 내려가야 합니다."""
    return _answer(tree, X[[0] * len(X)])


def last_row_for_all(tree, X):
    """모든 행이 마지막 행이 닿은 잎의 값을 받습니다.
    행마다 그 행이 닿은 잎의 값을 자기 자리에만 넣으세요."""
    return _answer(tree, X[[-1] * len(X)])


def first_row_only(tree, X):
    """첫 행의 예측만 돌려준 것 같습니다.
    X의 모든 행을 내려보낸 뒤에 돌려줘야 합니다.
    if `for`: return이 for 안에 들어가 있지 않은지 들여쓰기를 확인하세요."""
    return _answer(tree, X[:1])


def first_row_only__as_a_number(tree, X):
    return _answer(tree, X[:1], gather=lambda values: values[0])


def first_row_only__rest_left_zero(tree, X):
    return _answer(tree, X[:1], gather=lambda values: values + [0.0] * (len(X) - 1))


def last_row_only(tree, X):
    """마지막 행의 예측만 돌려준 것 같습니다.
    행마다 닿은 잎의 값을 하나씩 모아야 합니다."""
    return _answer(tree, X, gather=lambda values: values[-1:])


def last_row_only__as_a_number(tree, X):
    return _answer(tree, X, gather=lambda values: values[-1])


def last_row_skipped(tree, X):
    """마지막 행을 내려보내지 않은 것 같습니다.
    0번 행부터 n − 1번 행까지 모두 예측합니다."""
    return _answer(tree, X, gather=lambda values: values[:-1])


def last_row_skipped__left_zero(tree, X):
    return _answer(tree, X, gather=lambda values: [*values[:-1], 0.0])


def _one_question(tree, X, is_leaf, is_left):
    return [tree if is_leaf(tree) else tree["left" if is_left(tree, r) else "right"] for r in X]


def one_question_only(tree, X):
    """질문을 한 번만 하고 잎에 닿았다고 본 것 같습니다.
    "left"와 "right"에 또 질문이 있을 수 있습니다. 잎이 나올 때까지 내려가세요."""
    return _answer(tree, X, route=_one_question)


def one_question_only__even_of_a_leaf(tree, X):
    return _answer(tree, X, route=_one_question, asks_the_root=True)


def root_must_be_a_question(tree, X):
    """맨 위는 늘 질문이라고 본 것 같습니다.
    나무가 잎 하나뿐일 수도 있습니다. 내려가기 전에 잎인지부터 확인하세요."""
    return _answer(tree, X, asks_the_root=True)


def one_number_for_a_leaf(tree, X):
    """잎 하나뿐인 나무에서 수 하나만 돌려준 것 같습니다.
    그때도 X의 행마다 값이 하나씩 있어야 합니다."""
    return _answer(tree, X, gather=lambda values: values[0] if "value" in tree else values)


def one_number_for_a_leaf__in_an_array(tree, X):
    return _answer(tree, X, gather=lambda values: values[:1] if "value" in tree else values)


def zero_is_not_a_leaf(tree, X):
    """값이 0인 잎을 잎으로 알아보지 못한 것 같습니다.
    잎인지는 "value"의 값이 아니라 그 키가 있는지로 가립니다.
    if `get`: get이 준 값이 0.0이면 파이썬은 거짓으로 봅니다."""
    return _answer(tree, X, is_leaf=lambda node: node.get("value"))


def turned_into_labels(tree, X):
    """잎의 값을 0이나 1로 바꿔 돌려준 것 같습니다.
    닿은 잎의 "value"를 그대로 돌려주세요."""
    return _answer(tree, X, read=lambda leaf: int(leaf["value"] > 0.5))


def turned_into_labels__half_is_one(tree, X):
    return _answer(tree, X, read=lambda leaf: int(leaf["value"] >= 0.5))


def stored_as_integers(tree, X):
    """예측의 소수점 아래가 잘렸습니다.
    잎의 값은 실수 그대로 돌려줍니다. 정수 배열에 담거나 정수로 바꾸면 0.75가 0이 됩니다."""
    return _answer(tree, X, gather=lambda values: np.array(values).astype(int))


def returns_the_leaf(tree, X):
    """잎의 값이 아니라 잎 딕셔너리를 통째로 돌려준 것 같습니다.
    닿은 잎에서 "value"의 값을 꺼내세요."""
    return _answer(tree, X, read=lambda leaf: leaf, gather=list)


def same_column_throughout(tree, X):
    """내려가는 동안 늘 같은 열을 본 것 같습니다.
    질문마다 보는 열이 다릅니다. 지금 서 있는 질문의 "column"을 쓰세요."""
    return _answer(tree, X, column=lambda node: tree["column"])


def same_column_throughout__the_first(tree, X):
    return _answer(tree, X, column=lambda node: 0)


def same_threshold_throughout(tree, X):
    """내려가는 동안 늘 맨 위 질문의 문턱과 견준 것 같습니다.
    질문마다 문턱이 다릅니다. 지금 서 있는 질문의 "threshold"를 쓰세요."""
    return _answer(tree, X, threshold=lambda node: tree["threshold"])


def same_threshold_throughout__and_column(tree, X):
    return _answer(
        tree, X, column=lambda node: tree["column"], threshold=lambda node: tree["threshold"]
    )


def columns_from_one(tree, X):
    """질문에 적힌 열보다 하나 앞의 열을 본 것 같습니다.
    "column"은 이미 0부터 센 번호이니 그대로 쓰세요."""
    return _answer(tree, X, column=lambda node: node["column"] - 1)


def _side_by_side(node, X, is_leaf, is_left):
    if is_leaf(node):
        return [node] * len(X)
    left = np.array([is_left(node, row) for row in X], dtype=bool)
    first = _side_by_side(node["left"], X[left], is_leaf, is_left)
    return first + _side_by_side(node["right"], X[~left], is_leaf, is_left)


def rows_out_of_order(tree, X):
    """왼쪽으로 간 행의 예측 뒤에 오른쪽으로 간 행의 예측을 이어 붙인 것 같습니다.
    그러면 행의 순서가 바뀝니다. 예측을 그 행의 원래 자리에 넣으세요."""
    return _answer(tree, X, route=_side_by_side)


def _forgetting(*sides):
    def route(tree, X, is_leaf, is_left):
        leaves = np.full(len(X), None)

        def fill(node, here):
            if is_leaf(node):
                leaves[here] = node
                return
            left = np.array([is_left(node, row) for row in X])
            for side, rows in (("left", left), ("right", ~left)):
                fill(node[side], rows if side in sides else rows & here)

        fill(tree, np.full(len(X), True))
        return leaves

    return route


def earlier_answers_forgotten(tree, X):
    """위의 질문에서 다른 쪽으로 간 행에도 아래 질문의 잎 값을 넣은 것 같습니다.
    아래 질문이 가르는 것은 그 자리까지 내려온 행뿐입니다."""
    return _answer(tree, X, route=_forgetting("left", "right"))


def earlier_answers_forgotten__on_the_right(tree, X):
    return _answer(tree, X, route=_forgetting("right"))


def earlier_answers_forgotten__on_the_left(tree, X):
    return _answer(tree, X, route=_forgetting("left"))
