import numpy as np

CONCEPT = [
    "compares_trees",
    "distance",
    "one_tree_only",
    "only_zero_or_one",
    "leaves_shared_by_trees",
]
EDGES = ["ids_counted_from_zero", "close_ids_are_equal"]


def _answer(
    leaves,
    *,
    alike=np.equal,
    each=lambda same: same,
    kept=lambda tables: tables,
    add=np.sum,
    diagonal=lambda counts: counts,
    filled=lambda counts: counts,
    divisor=lambda counts, trees: trees,
):
    tables = []
    for tree in leaves:
        same = each(alike(tree[:, None], tree))  # step: 한 나무에서 같은 잎인지의 표
        tables.append(same)
    sums = add(kept(np.array(tables)), axis=0).astype(float)
    np.fill_diagonal(sums, diagonal(sums.diagonal().copy()))
    counts = filled(sums)  # step: 같은 잎에 넣은 나무의 수
    shares = counts / divisor(counts, len(leaves))  # step: 근접도
    return shares


def _undivided(counts, trees):
    return 1


def _with_ones(table):
    return np.where(np.eye(len(table)), 1, table)


def counts_trees(leaves):
    """같은 잎에 넣은 나무의 수를 그대로 돌려준 것 같습니다.
    전체 나무의 수 B로 나눠 비율로 만드세요."""
    return _answer(leaves, divisor=_undivided)


def counts_trees__diagonal_of_ones(leaves):
    return _with_ones(counts_trees(leaves))


def divides_by_rows(leaves):
    """나무의 수가 아니라 행의 수로 나눈 것 같습니다.
    leaves의 모양은 (B, n)이고, 나무의 수는 첫째 축의 길이입니다."""
    return _answer(leaves, divisor=lambda counts, trees: len(counts))


def divides_by_rows__diagonal_of_ones(leaves):
    return _with_ones(divides_by_rows(leaves))


def count_off_by_one(leaves):
    """나무의 수보다 하나 작은 수로 나눈 것 같습니다.
    마지막 나무의 번호는 B−1이지만 나무의 수는 B입니다."""
    return _answer(leaves, divisor=lambda counts, trees: trees - 1)


def diagonal_left_out(leaves):
    """대각선을 0으로 둔 것 같습니다.
    행은 자기 자신과 모든 나무에서 같은 잎에 있으므로 대각선은 1입니다."""
    return _answer(leaves, diagonal=np.zeros_like)


def diagonal_miscounted(leaves):
    """대각선에 1이 아닌 값이 나옵니다.
    행과 자기 자신의 쌍도 나무마다 꼭 한 번씩 세어야 B로 나눈 값이 1이 됩니다.
    if `.T`: 표에 그 전치를 더하면 대각선은 두 번 들어갑니다.
    if `eye`: 미리 1로 채운 대각선에 또 더하거나 그것을 B로 나누지 않았는지 확인하세요."""
    return _answer(leaves, diagonal=lambda counts: 2 * counts)


def diagonal_miscounted__divided(leaves):
    return _answer(leaves, diagonal=np.ones_like)


def diagonal_miscounted__starts_at_one(leaves):
    return _answer(leaves, diagonal=lambda counts: counts + 1)


def diagonal_only(leaves):
    """대각선만 채우고 서로 다른 두 행의 칸은 0으로 둔 것 같습니다.
    한 잎에 든 행들은 그 가운데 어느 두 행을 골라도 같은 잎입니다. 그 모든 (i, j) 칸에 세어야 합니다."""
    return _answer(leaves, each=lambda same: same * np.eye(len(same)))


def pairs_counted_twice(leaves):
    """같은 잎에 든 쌍을 나무마다 두 번씩 센 것 같습니다.
    나무 한 그루는 [i, j]와 [j, i]에 한 번씩만 들어갑니다."""
    return _answer(leaves, each=lambda same: 2 * same)


def pairs_counted_twice__off_the_diagonal(leaves):
    return _answer(leaves, each=lambda same: _with_ones(2 * same))


def one_triangle_only(leaves):
    """대각선의 한쪽만 채운 것 같습니다.
    근접도는 대칭입니다. [i, j]를 채울 때 [j, i]도 같은 값으로 채우세요."""
    return _answer(leaves, filled=np.triu)


def one_triangle_only__strictly(leaves):
    return _answer(leaves, filled=lambda counts: np.triu(counts, 1))


def one_triangle_only__lower(leaves):
    return _answer(leaves, filled=np.tril)


def last_row_left_out(leaves):
    """자료의 마지막 행이 낀 칸을 채우지 않은 것 같습니다.
    0번부터 n−1번까지 모든 행의 쌍을 견줍니다."""
    return _answer(leaves, filled=lambda counts: np.pad(counts[:-1, :-1], (0, 1)))


def compares_trees(leaves):
    """자료의 행끼리가 아니라 나무끼리 견준 것 같습니다.
    leaves에서는 나무 한 그루가 한 행이고, 자료의 행은 열 방향으로 놓입니다. 답의 모양은 (B, B)가 아니라 (n, n)입니다."""
    return _answer(leaves.T)


def leaves_shared_by_trees(leaves):
    """서로 다른 나무의 잎 번호끼리도 견준 것 같습니다.
    나무가 다르면 번호가 같아도 다른 잎입니다. 번호는 한 나무 안에서만 견줍니다."""
    return _answer(leaves, alike=lambda a, b: (a[:, None] == leaves).any(axis=1))


def leaves_shared_by_trees__as_sets(leaves):
    sets = [set(row) for row in leaves.T.tolist()]
    shared = np.array([[len(one & other) for other in sets] for one in sets])
    return _answer(leaves, add=lambda tables, axis: shared)


def distance(leaves):
    """서로 다른 잎에 떨어진 비율을 구한 것 같습니다.
    그것은 거리입니다. 근접도는 같은 잎에 떨어진 비율이라 가까울수록 1에 가깝습니다."""
    return _answer(leaves, each=np.logical_not)


def only_zero_or_one(leaves):
    """비율이 0이나 1로 뭉개진 것 같습니다.
    B그루 가운데 일부에서만 같은 잎이면 근접도는 0과 1 사이의 실수입니다.
    if `//`: //는 소수점 아래를 버립니다.
    if `dtype=int`: 정수 배열에 담으면 소수점 아래가 버려집니다.
    if `all(`: all은 참·거짓만 남깁니다.
    if `any(`: any는 참·거짓만 남깁니다."""
    return np.floor(_answer(leaves))


def only_zero_or_one__any(leaves):
    return _answer(leaves, add=np.any, divisor=_undivided)


def adds_without_counting(leaves):
    """같은 잎인 나무가 여럿이어도 한 번만 센 것 같습니다.
    두 행을 같은 잎에 넣은 나무마다 1씩 쌓여야 합니다.
    if `bool`: 참·거짓 배열에서는 참에 참을 더해도 참입니다.
    if `] = 1`: =는 앞서 센 값을 덮어씁니다."""
    return _answer(leaves, add=np.any)


def one_tree_only(leaves):
    """나무 한 그루의 결과만 쓴 것 같습니다.
    나무 B그루에서 센 것을 모두 모아야 합니다.
    if `for `: return이 반복문 안에 있거나, 나무마다 표를 덮어쓰고 있지 않은지 확인하세요."""
    return _answer(leaves[:1])


def one_tree_only__first_divided(leaves):
    return _answer(leaves, kept=lambda tables: tables[:1])


def one_tree_only__last(leaves):
    return _answer(leaves[-1:])


def one_tree_only__last_divided(leaves):
    return _answer(leaves, kept=lambda tables: tables[-1:])


def one_tree_left_out(leaves):
    """첫 나무나 마지막 나무를 세지 않은 것 같습니다.
    0번부터 B−1번까지 모든 나무에서 셉니다."""
    return _answer(leaves, kept=lambda tables: tables[1:])


def one_tree_left_out__last(leaves):
    return _answer(leaves, kept=lambda tables: tables[:-1])


def divided_after_each_tree(leaves):
    """나무를 더할 때마다 표 전체를 B로 나눈 것 같습니다.
    그러면 앞의 나무일수록 몫이 작아집니다. 나무마다의 몫은 똑같이 1/B입니다."""

    def add(tables, axis):
        return np.tensordot(float(len(leaves)) ** -np.arange(len(tables)), tables[::-1], 1)

    return _answer(leaves, add=add)


def divided_by_leaf_size(leaves):
    """잎에 든 행의 수로 나눈 것 같습니다.
    근접도에서는 잎이 크든 작든 같은 잎이면 1로 셉니다."""
    return _answer(leaves, each=lambda same: same / same.sum(axis=1, keepdims=True))


def rows_sum_to_one(leaves):
    """행마다 합이 1이 되도록 나눈 것 같습니다.
    근접도의 분모는 어느 칸에서나 나무의 수 B입니다."""
    return _answer(leaves, divisor=lambda counts, trees: counts.sum(axis=1, keepdims=True))


def ids_counted_from_zero(leaves):
    """잎 번호가 0부터 차례로 매겨져 있다고 본 것 같습니다.
    번호는 음수이거나 띄엄띄엄할 수 있습니다. 그 나무에 실제로 나온 번호는 모두 잎입니다."""
    return _answer(leaves, alike=lambda a, b: (a == b) & (a >= 0))


def ids_counted_from_zero__one_per_leaf(leaves):
    return _answer(leaves, alike=lambda a, b: (a == b) & (a >= 0) & (a < len(set(b))))


def ids_counted_from_zero__one_per_row(leaves):
    return _answer(leaves, alike=lambda a, b: (a == b) & (a >= 0) & (a < len(b)))


def rounded_shares(leaves):
    """비율을 반올림한 것 같습니다.
    계산한 값을 그대로 돌려주세요."""
    return _answer(leaves).round(6)


def rounded_shares__two_digits(leaves):
    return _answer(leaves).round(2)


def close_ids_are_equal(leaves):
    """크고 서로 가까운 잎 번호를 같은 잎으로 본 것 같습니다.
    번호는 1만 달라도 다른 잎입니다.
    if `isclose`: np.isclose는 수가 크면 1 차이도 같다고 봅니다."""
    return _answer(leaves, alike=np.isclose)
