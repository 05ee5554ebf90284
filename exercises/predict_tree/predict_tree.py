"""12강 · 나무로 예측하기

질문: 다 자란 나무는 새 표본에 어떻게 답합니까?

맨 위의 질문에서 시작해, 답에 따라 왼쪽이나 오른쪽으로 내려갑니다. 더 물을 것이
없는 끝을 잎(leaf)이라 하고, 잎에 적힌 값이 예측입니다.

나무는 딕셔너리로 적습니다. 모양은 두 가지뿐입니다.
    잎    {"value": 예측값}
    질문  {"column": 열 번호, "threshold": 문턱, "left": 나무, "right": 나무}
"left"와 "right"에는 다시 잎이나 질문이 들어 있습니다.
"""

from typing import Any

import numpy as np


def predict_tree(tree: dict[str, Any], X: np.ndarray) -> np.ndarray:
    """X의 행마다 나무를 따라 내려가, 닿은 잎의 값을 돌려줍니다.

    인자
        tree: 위의 모양으로 적은 나무. 질문 없이 잎 하나뿐일 수도 있습니다.
        X: 모양 (n, p)인 실수 배열, n ≥ 1. 한 행이 표본 하나, 한 열이 특징 하나입니다.

    돌려줄 값: 모양 (n,)의 배열. i번째 값은 X의 i번 행이 닿은 잎의 "value"입니다.

    약속
        - 그 행의 "column"번 열 값이 "threshold" 이하이면 왼쪽, 크면 오른쪽으로 갑니다.
          문턱(threshold)과 똑같으면 왼쪽입니다. 열 번호는 0부터 셉니다.
        - 잎의 값은 0이나 1로 바꾸지 않고 그대로 돌려줍니다.
        - 인자로 받은 나무와 배열은 바꾸지 않습니다.

    예: 0번 열은 나이, 1번 열은 혈압입니다. 나이가 60 이하이면 0.1이고, 60보다 많으면
    혈압이 140 이하인지를 한 번 더 묻습니다.
        >>> older = {"column": 1, "threshold": 140.0,
        ...          "left": {"value": 0.4}, "right": {"value": 0.9}}
        >>> tree = {"column": 0, "threshold": 60.0, "left": {"value": 0.1}, "right": older}
        >>> X = np.array([[70.0, 150.0],
        ...               [60.0, 150.0],
        ...               [65.0, 120.0]])
        >>> predict_tree(tree, X)
        array([0.9, 0.1, 0.4])
    """
    raise NotImplementedError
