import numpy as np

CONCEPT = ["depth_never_runs_out", "never_recurses", "stops_too_early__below_ten"]
EDGES = [
    "splits_one_label",
    "none_not_checked",
    "stops_too_early",
    "none_for_a_leaf",
    "threshold_goes_right",
]


def _answer(
    find_split,
    X,
    y,
    max_depth,
    min_leaf,
    *,
    is_deep=lambda depth: depth <= 0,
    is_pure=lambda y: len(set(y)) < 2,
    is_small=lambda rows, min_leaf: False,
    read=lambda split: split,
    unsplit=lambda leaf: leaf,
    value=np.mean,
    leaf_rows=lambda own, parents, whole: own,
    column=lambda j: j,
    goes_left=np.less_equal,
    spent=(1, 1),
    below=None,
    keys=("column", "threshold", "left", "right", "value"),
    leaf=lambda key, share: {key: share},
    extra=lambda y: {},
):
    def make_leaf(labels, parents):
        labels = leaf_rows(labels, parents, y)
        share = value(labels) if len(labels) else np.nan  # step: 잎의 값
        return leaf(keys[-1], share)

    def build(X, y, depth, min_leaf, parents):
        if is_deep(depth) or is_pure(y) or is_small(len(y), min_leaf):
            return make_leaf(y, parents)
        split = find_split(X, y, min_leaf)  # step: find_split이 준 나눔
        if read(split) is None:
            return unsplit(make_leaf(y, parents))
        left = goes_left(X[:, column(split[0])], split[1])
        y_left = y[left]  # step: 왼쪽으로 가는 행의 y
        y_right = y[~left]  # step: 오른쪽으로 가는 행의 y
        sides = [
            build(rows, labels, depth - used, below or min_leaf, y)
            for rows, labels, used in zip((X[left], X[~left]), (y_left, y_right), spent)
        ]
        return dict(zip(keys, (*split, *sides))) | extra(y)

    return build(X, y, max_depth, min_leaf, y)


def one_level_too_deep(find_split, X, y, max_depth, min_leaf):
    """max_depth보다 한 번 더 물은 것 같습니다.
    max_depth가 0이면 한 번도 묻지 않고 잎을 만듭니다."""
    return _answer(find_split, X, y, max_depth + 1, min_leaf)


def one_level_too_shallow(find_split, X, y, max_depth, min_leaf):
    """max_depth보다 한 번 덜 물은 것 같습니다.
    깊이는 질문의 수이고 잎은 세지 않습니다. max_depth가 1이면 한 번 물을 수 있습니다."""
    return _answer(find_split, X, y, max_depth - 1, min_leaf)


def one_level_too_shallow__stops_at_one(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, is_deep=lambda depth: depth == 1)


def depth_never_runs_out(find_split, X, y, max_depth, min_leaf):
    """max_depth번 물은 뒤에도 계속 나눈 것 같습니다.
    왼쪽으로 내려가든 오른쪽으로 내려가든 한 번 물은 것으로 세고, max_depth번이 되면 잎을 만드세요."""
    return _answer(find_split, X, y, max_depth, min_leaf, spent=(0, 0))


def depth_never_runs_out__never_checked(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, np.inf, min_leaf)


def depth_never_runs_out__on_the_right(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, spent=(1, 0))


def depth_never_runs_out__on_the_left(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, spent=(0, 1))


def never_recurses(find_split, X, y, max_depth, min_leaf):
    """한 번 나눈 뒤 양쪽을 곧바로 잎으로 만든 것 같습니다.
    왼쪽과 오른쪽도 나무입니다. 그쪽의 행만으로 같은 일을 되풀이하세요."""
    return _answer(find_split, X, y, min(max_depth, 1), min_leaf)


def splits_one_label(find_split, X, y, max_depth, min_leaf):
    """y가 모두 같은 자리에서도 나눈 것 같습니다.
    find_split은 그럴 때도 나눔을 줍니다. 모두 0이거나 모두 1이면 먼저 멈추고 잎을 만드세요."""
    return _answer(find_split, X, y, max_depth, min_leaf, is_pure=lambda y: False)


def splits_one_label__all_ones(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, is_pure=lambda y: not y.any())


def splits_one_label__all_zeros(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, is_pure=np.all)


def none_not_checked(find_split, X, y, max_depth, min_leaf):
    """find_split이 None을 줄 때를 빠뜨린 것 같습니다.
    None에서는 j와 t를 꺼낼 수 없습니다. 꺼내기 전에 확인해서, None이면 잎을 만드세요."""
    return _answer(find_split, X, y, max_depth, min_leaf, read=tuple)


def none_not_checked__after_counting_rows(find_split, X, y, max_depth, min_leaf):
    return _answer(
        find_split, X, y, max_depth, min_leaf, read=tuple, is_small=lambda n, least: n < 2 * least
    )


def none_for_a_leaf(find_split, X, y, max_depth, min_leaf):
    """find_split이 None을 준 자리에 잎 대신 None을 둔 것 같습니다.
    나눌 곳이 없는 자리도 거기 온 행의 1의 비율을 담은 잎입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, unsplit=lambda leaf: None)


def column_zero_is_no_split(find_split, X, y, max_depth, min_leaf):
    """0번 열의 나눔을 '나눔 없음'으로 본 것 같습니다.
    0도 열 번호입니다. 나눔이 없는 것은 find_split이 None을 줄 때뿐입니다.
    if `not`: 파이썬은 None뿐 아니라 0도 거짓으로 봅니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, read=lambda s: s if s and s[0] else None)


def stops_too_early(find_split, X, y, max_depth, min_leaf):
    """행이 적다는 이유로 너무 일찍 멈춘 것 같습니다.
    행이 2 × min_leaf개이면 아직 나눌 수 있습니다. 행 수는 find_split이 살피므로 따로 조건을 두지 않아도 됩니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, is_small=lambda n, least: n <= 2 * least)


def stops_too_early__below_ten(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, is_small=lambda n, least: n < 10)


def min_leaf_not_passed(find_split, X, y, max_depth, min_leaf):
    """min_leaf를 끝까지 전하지 않은 것 같습니다.
    나무의 어느 자리에서든 find_split에는 처음 받은 min_leaf를 그대로 넘깁니다."""
    return _answer(find_split, X, y, max_depth, 1)


def min_leaf_not_passed__below_the_top(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, below=1)


def leaf_holds_a_label(find_split, X, y, max_depth, min_leaf):
    """잎에 비율이 아니라 0이나 1을 적은 것 같습니다.
    잎의 값은 그 잎에 온 행 가운데 1의 비율입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, value=lambda y: float(y.mean() > 0.5))


def leaf_holds_a_label__half_is_one(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, value=lambda y: float(y.mean() >= 0.5))


def leaf_holds_a_label__rounded_down(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, value=lambda y: int(y.mean()))


def leaf_holds_a_label__the_first(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, value=lambda y: y[0])


def leaf_holds_a_count(find_split, X, y, max_depth, min_leaf):
    """잎에 1의 개수를 적은 것 같습니다.
    잎의 값은 그 개수를 잎에 온 행의 수로 나눈 비율입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, value=np.sum)


def leaf_holds_share_of_zeros(find_split, X, y, max_depth, min_leaf):
    """잎에 0의 비율을 적은 것 같습니다.
    잎의 값은 그 잎에 온 행 가운데 1의 비율입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, value=lambda y: 1 - y.mean())


def leaf_of_other_rows(find_split, X, y, max_depth, min_leaf):
    """잎의 값을 나누기 전의 y로 구한 것 같습니다.
    1의 비율은 그 잎에 온 행만으로 구합니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, leaf_rows=lambda own, up, whole: whole)


def leaf_of_other_rows__the_parents(find_split, X, y, max_depth, min_leaf):
    return _answer(find_split, X, y, max_depth, min_leaf, leaf_rows=lambda own, up, whole: up)


def bare_leaf(find_split, X, y, max_depth, min_leaf):
    """잎 자리에 딕셔너리가 아니라 수를 그대로 둔 것 같습니다.
    잎도 "value" 키 하나가 든 딕셔너리입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, leaf=lambda key, share: share)


def question_holds_a_value(find_split, X, y, max_depth, min_leaf):
    """질문에도 "value" 키를 넣은 것 같습니다.
    "value"는 잎에만 있습니다. 질문의 키는 "column", "threshold", "left", "right"뿐입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, extra=lambda y: {"value": y.mean()})


def first_column_cut(find_split, X, y, max_depth, min_leaf):
    """find_split이 준 열과 상관없이 늘 0번 열로 행을 가른 것 같습니다.
    문턱과 견줄 값은 find_split이 준 j번 열에 있습니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, column=lambda j: 0)


def threshold_goes_right(find_split, X, y, max_depth, min_leaf):
    """문턱과 똑같은 값의 행을 오른쪽으로 보낸 것 같습니다.
    문턱 '이하'가 왼쪽이므로 똑같은 값도 왼쪽으로 갑니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, goes_left=np.less)


def sides_swapped(find_split, X, y, max_depth, min_leaf):
    """왼쪽과 오른쪽의 나무를 바꿔 단 것 같습니다.
    j번 열이 t 이하인 행으로 키운 나무가 "left"입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, goes_left=np.greater)


def lecture_keys(find_split, X, y, max_depth, min_leaf):
    """강의의 코드에 나온 키 이름을 쓴 것 같습니다.
    여기서는 잎이 "value", 질문이 "column", "threshold", "left", "right"입니다."""
    return _answer(find_split, X, y, max_depth, min_leaf, keys=("j", "t", "L", "R", "leaf"))
