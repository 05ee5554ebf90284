import numpy as np


def _same(leaves, alike=np.equal):
    """Shape (B, n, n)."""
    return alike(leaves[:, :, None], leaves[:, None, :])


def _shares(leaves, alike=np.equal):
    return _same(leaves, alike).mean(axis=0)


def counts_trees(leaves):
    """같은 잎에 넣은 나무의 수를 그대로 돌려준 것 같습니다.
    전체 나무의 수 B로 나눠 비율로 만드세요."""
    return _same(leaves).sum(axis=0)


def divides_by_rows(leaves):
    """나무의 수가 아니라 행의 수로 나눈 것 같습니다.
    leaves의 모양은 (B, n)이고, 나무의 수는 첫째 축의 길이입니다."""
    return counts_trees(leaves) / leaves.shape[1]


def diagonal_left_out(leaves):
    """대각선을 0으로 둔 것 같습니다.
    행은 자기 자신과 모든 나무에서 같은 잎에 있으므로 대각선은 1입니다."""
    return _shares(leaves) - np.eye(leaves.shape[1])


def diagonal_miscounted(leaves):
    """대각선만 1이 아닌 값이 나옵니다.
    [i, j]와 [j, i]에 더하면서 i = j를 두 번 세었거나, 1로 채워 둔 대각선을 다시 B로 나누지 않았는지 확인하세요."""
    return _shares(leaves) + np.eye(leaves.shape[1])


def diagonal_miscounted__divided(leaves):
    return diagonal_left_out(leaves) + np.eye(leaves.shape[1]) / len(leaves)


def one_triangle_only(leaves):
    """대각선의 한쪽만 채운 것 같습니다.
    근접도는 대칭입니다. [i, j]를 채울 때 [j, i]도 같은 값으로 채우세요."""
    return np.triu(_shares(leaves))


def one_triangle_only__strictly(leaves):
    return np.triu(_shares(leaves), 1)


def one_triangle_only__lower(leaves):
    return np.tril(_shares(leaves))


def compares_trees(leaves):
    """자료의 행끼리가 아니라 나무끼리 견준 것 같습니다.
    leaves에서는 나무 한 그루가 한 행이고, 자료의 행은 열 방향으로 놓입니다. 답의 모양은 (B, B)가 아니라 (n, n)입니다."""
    return _shares(leaves.T)


def distance(leaves):
    """서로 다른 잎에 떨어진 비율을 구한 것 같습니다.
    그것은 거리입니다. 근접도는 같은 잎에 떨어진 비율이라 가까울수록 1에 가깝습니다."""
    return _shares(leaves, np.not_equal)


def only_zero_or_one(leaves):
    """비율이 0이나 1로 뭉개진 것 같습니다.
    정수 배열에 담거나 //로 나누면 소수점 아래가 버려지고, all이나 any는 참·거짓만 남깁니다. 같은 잎인 나무를 세어 /로 나누세요."""
    return _same(leaves).all(axis=0)


def only_zero_or_one__any(leaves):
    return _same(leaves).any(axis=0)


def adds_without_counting(leaves):
    """같은 잎인 나무가 여럿이어도 한 번만 센 것 같습니다.
    += 대신 =를 썼거나 참·거짓 배열에 더하지 않았는지 확인하세요. 참에 참을 더해도 참입니다."""
    return _same(leaves).any(axis=0) / len(leaves)


def one_tree_only(leaves):
    """나무 한 그루의 결과만 쓴 것 같습니다.
    return이 반복문 안에 있거나, 나무마다 표를 덮어쓰고 있지 않은지 확인하세요."""
    return _shares(leaves[:1])


def one_tree_only__first_divided(leaves):
    return _shares(leaves[:1]) / len(leaves)


def one_tree_only__last(leaves):
    return _shares(leaves[-1:])


def one_tree_only__last_divided(leaves):
    return _shares(leaves[-1:]) / len(leaves)


def divided_by_leaf_size(leaves):
    """잎에 든 행의 수로 나눈 것 같습니다.
    근접도에서는 잎이 크든 작든 같은 잎이면 1로 셉니다."""
    same = _same(leaves)
    return (same / same.sum(axis=2, keepdims=True)).mean(axis=0)


def rows_sum_to_one(leaves):
    """행마다 합이 1이 되도록 나눈 것 같습니다.
    근접도의 분모는 어느 칸에서나 나무의 수 B입니다."""
    return _shares(leaves) / _shares(leaves).sum(axis=1, keepdims=True)


def ids_counted_from_zero(leaves):
    """잎 번호가 0부터 차례로 매겨져 있다고 본 것 같습니다.
    번호는 음수이거나 띄엄띄엄할 수 있습니다. 번호끼리 ==로 견주거나 np.unique로 실제 번호를 얻으세요."""
    return _shares(leaves, lambda a, b: (a == b) & (a >= 0))


def ids_counted_from_zero__one_per_leaf(leaves):
    counts = np.array([len(set(tree)) for tree in leaves])[:, None, None]
    return _shares(leaves, lambda a, b: (a == b) & (a >= 0) & (a < counts))


def rounded_shares(leaves):
    """비율을 반올림한 것 같습니다.
    계산한 값을 그대로 돌려주세요."""
    return _shares(leaves).round(6)


def rounded_shares__two_digits(leaves):
    return _shares(leaves).round(2)


def close_ids_are_equal(leaves):
    """잎 번호를 np.isclose처럼 어림으로 견준 것 같습니다.
    번호가 크면 1 차이도 같다고 나옵니다. 정수는 ==로 견주세요."""
    return _shares(leaves, np.isclose)
