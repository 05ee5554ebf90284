import numpy as np


def _grow(
    find_split,
    X,
    y,
    depth,
    min_leaf,
    *,
    stops=lambda y, min_leaf: len(set(y)) < 2,
    value=np.mean,
    goes_left=np.less_equal,
    spent=(1, 1),
    below=None,
    keys=("column", "threshold", "left", "right", "value"),
):
    def build(X, y, depth, min_leaf):
        split = None if depth <= 0 or stops(y, min_leaf) else find_split(X, y, min_leaf)
        if split is None:
            return {keys[-1]: value(y) if len(y) else np.nan}
        left = goes_left(X[:, split[0]], split[1])
        sides = [
            build(X[rows], y[rows], depth - used, below or min_leaf)
            for rows, used in zip((left, ~left), spent)
        ]
        return dict(zip(keys, (*split, *sides)))

    return build(X, y, depth, min_leaf)


def one_level_too_deep(find_split, X, y, max_depth, min_leaf):
    """max_depth보다 한 번 더 물은 것 같습니다.
    max_depth가 0이면 한 번도 묻지 않고 잎을 만듭니다. 멈추는 조건의 부등호를 확인하세요."""
    return _grow(find_split, X, y, max_depth + 1, min_leaf)


def one_level_too_shallow(find_split, X, y, max_depth, min_leaf):
    """max_depth보다 한 번 덜 물은 것 같습니다.
    깊이는 질문의 수이고 잎은 세지 않습니다. max_depth가 1이면 한 번 물을 수 있습니다."""
    return _grow(find_split, X, y, max_depth - 1, min_leaf)


def depth_never_runs_out(find_split, X, y, max_depth, min_leaf):
    """max_depth번 물은 뒤에도 계속 나눈 것 같습니다.
    왼쪽과 오른쪽을 키울 때 모두 max_depth - 1을 넘기고, 0이 되면 잎을 만드세요."""
    return _grow(find_split, X, y, max_depth, min_leaf, spent=(0, 0))


def depth_never_runs_out__never_checked(find_split, X, y, max_depth, min_leaf):
    return _grow(find_split, X, y, np.inf, min_leaf)


def depth_never_runs_out__on_the_right(find_split, X, y, max_depth, min_leaf):
    return _grow(find_split, X, y, max_depth, min_leaf, spent=(1, 0))


def never_recurses(find_split, X, y, max_depth, min_leaf):
    """한 번 나눈 뒤 양쪽을 곧바로 잎으로 만든 것 같습니다.
    왼쪽과 오른쪽도 나무입니다. 그쪽의 행만 담아 grow_tree를 다시 부르세요."""
    return _grow(find_split, X, y, min(max_depth, 1), min_leaf)


def splits_one_label(find_split, X, y, max_depth, min_leaf):
    """y가 모두 같은 자리에서도 나눈 것 같습니다.
    find_split은 그럴 때도 나눔을 줍니다. 모두 0이거나 모두 1이면 먼저 멈추고 잎을 만드세요."""
    return _grow(find_split, X, y, max_depth, min_leaf, stops=lambda y, _: False)


def splits_one_label__all_ones(find_split, X, y, max_depth, min_leaf):
    return _grow(find_split, X, y, max_depth, min_leaf, stops=lambda y, _: not y.any())


def splits_one_label__all_zeros(find_split, X, y, max_depth, min_leaf):
    return _grow(find_split, X, y, max_depth, min_leaf, stops=lambda y, _: y.all())


def none_not_checked(find_split, X, y, max_depth, min_leaf):
    """find_split이 None을 줄 때를 빠뜨린 것 같습니다.
    None은 j, t로 풀 수 없습니다. 먼저 변수 하나로 받아서, None이면 잎을 만드세요."""
    return _grow(lambda *node: tuple(find_split(*node)), X, y, max_depth, min_leaf)


def none_not_checked__after_counting_rows(find_split, X, y, max_depth, min_leaf):
    return _grow(
        lambda *node: tuple(find_split(*node)),
        X,
        y,
        max_depth,
        min_leaf,
        stops=lambda y, least: len(set(y)) < 2 or len(y) < 2 * least,
    )


def column_zero_is_no_split(find_split, X, y, max_depth, min_leaf):
    """0번 열의 나눔을 '나눔 없음'으로 본 것 같습니다.
    파이썬은 0을 거짓으로 봅니다. if not j 대신 find_split이 준 값이 None인지를 확인하세요."""
    return _grow(
        lambda *node: (s := find_split(*node)) and (s if s[0] else None), X, y, max_depth, min_leaf
    )


def stops_too_early(find_split, X, y, max_depth, min_leaf):
    """행이 적다는 이유로 너무 일찍 멈춘 것 같습니다.
    행이 2 × min_leaf개이면 아직 나눌 수 있습니다. 행 수는 find_split이 살피므로 따로 조건을 두지 않아도 됩니다."""
    return _grow(
        find_split,
        X,
        y,
        max_depth,
        min_leaf,
        stops=lambda y, least: len(set(y)) < 2 or len(y) <= 2 * least,
    )


def stops_too_early__below_ten(find_split, X, y, max_depth, min_leaf):
    return _grow(
        find_split, X, y, max_depth, min_leaf, stops=lambda y, _: len(set(y)) < 2 or len(y) < 10
    )


def min_leaf_not_passed(find_split, X, y, max_depth, min_leaf):
    """min_leaf를 끝까지 전하지 않은 것 같습니다.
    find_split을 부를 때도, grow_tree를 다시 부를 때도 받은 min_leaf를 그대로 넘기세요."""
    return _grow(find_split, X, y, max_depth, 1)


def min_leaf_not_passed__below_the_top(find_split, X, y, max_depth, min_leaf):
    return _grow(find_split, X, y, max_depth, min_leaf, below=1)


def leaf_holds_a_label(find_split, X, y, max_depth, min_leaf):
    """잎에 많은 쪽의 라벨을 적은 것 같습니다.
    잎의 값은 0이나 1이 아니라 그 잎에 온 행 가운데 1의 비율입니다."""
    return _grow(find_split, X, y, max_depth, min_leaf, value=lambda y: y.mean() > 0.5)


def leaf_holds_a_label__half_is_one(find_split, X, y, max_depth, min_leaf):
    return _grow(find_split, X, y, max_depth, min_leaf, value=lambda y: y.mean() >= 0.5)


def threshold_goes_right(find_split, X, y, max_depth, min_leaf):
    """문턱과 똑같은 값의 행을 오른쪽으로 보낸 것 같습니다.
    문턱 '이하'가 왼쪽입니다. <가 아니라 <=로 가르세요."""
    return _grow(find_split, X, y, max_depth, min_leaf, goes_left=np.less)


def sides_swapped(find_split, X, y, max_depth, min_leaf):
    """왼쪽과 오른쪽의 나무를 바꿔 단 것 같습니다.
    X[:, j] <= t인 행으로 키운 나무가 "left"입니다."""
    return _grow(find_split, X, y, max_depth, min_leaf, goes_left=np.greater)


def lecture_keys(find_split, X, y, max_depth, min_leaf):
    """강의의 코드에 나온 키 이름을 쓴 것 같습니다.
    여기서는 잎이 "value", 질문이 "column", "threshold", "left", "right"입니다."""
    return _grow(find_split, X, y, max_depth, min_leaf, keys=("j", "t", "L", "R", "leaf"))
