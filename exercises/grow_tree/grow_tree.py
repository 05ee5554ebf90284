"""12강 · 나무 키우기

질문: 질문을 어떻게 이어 붙이고, 언제 멈춥니까?

자료를 한 번 나누고 나면 왼쪽과 오른쪽에서 똑같은 일을 다시 하면 됩니다. 그래서
함수가 자기 자신을 부르는 재귀(recursion)가 잘 맞습니다. 가만두면 나무는 답을 다 외울
때까지 자라므로, 최대 깊이와 잎 최소 표본이라는 두 손잡이(하이퍼파라미터)로 멈춥니다.

나무는 딕셔너리로 적습니다. 모양은 두 가지뿐입니다.
    잎    {"value": 그 잎에 온 행 가운데 1의 비율}
    질문  {"column": j, "threshold": t, "left": 나무, "right": 나무}
"""

from collections.abc import Callable
from typing import Any

import numpy as np


def grow_tree(
    find_split: Callable[..., tuple[int, float] | None],
    X: np.ndarray,
    y: np.ndarray,
    max_depth: int,
    min_leaf: int,
) -> dict[str, Any]:
    """X와 y로 나무 한 그루를 키웁니다.

    인자
        find_split: 어디서 나눌지 알려 주는 함수. 지금 자리에 온 행만 담은 numpy 배열로
            find_split(X, y, min_leaf)로 부르면 (j, t)를 줍니다. 이 나눔(분할, split)은
            양쪽에 min_leaf행 이상씩을 남깁니다. 나눌 곳을 찾지 못하면 None을 줍니다.
        X: 모양 (n, p), n ≥ 1. 정수 배열일 수도 있습니다.
        y: 모양 (n,). 0과 1이 정수나 실수로 들어 있습니다.
        max_depth: 맨 위에서 잎까지 많아야 몇 번 물을지. 0이면 나무는 잎 하나입니다.
        min_leaf: 잎 하나에 적어도 있어야 하는 행의 수 (1 이상). 직접 확인할 것 없이
            find_split에 그대로 넘기면 됩니다.

    돌려줄 값: 위의 모양으로 적은 나무. 다른 키는 넣지 않습니다.

    약속
        - 다음 셋 가운데 하나이면 잎을 만들고, 아니면 find_split이 준 j와 t로 나눕니다.
            1. 여기까지 오면서 이미 max_depth번 물었습니다.
            2. 여기 온 행의 y가 모두 같습니다.
            3. find_split이 None을 줍니다.
        - X[:, j] <= t인 행은 왼쪽으로, 나머지는 오른쪽으로 갑니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: split_in_half는 가운데 값에서 자릅니다. 왼쪽의 y는 0, 0이고 오른쪽은 0, 1입니다.
    오른쪽은 아직 섞여 있지만 max_depth가 1이라 더 묻지 않습니다.
        >>> from grader.toolkit import split_in_half
        >>> X, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([0, 0, 0, 1])
        >>> grow_tree(split_in_half, X, y, 1, 1)
        {'column': 0, 'threshold': 2.0, 'left': {'value': 0.0}, 'right': {'value': 0.5}}
    """
    raise NotImplementedError
