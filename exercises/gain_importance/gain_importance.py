"""218강 확인 4-2 · 나눔 이득 중요도

질문: 강의의 자료에서 값이 두 가지뿐인 4번 변수의 중요도는 얼마로 나옵니까?

나눔 이득 중요도(impurity importance)는 나눔(분할, split)이 줄인 불순도를 그 나눔에 쓴
변수의 몫으로 모두 더한 것입니다. 문턱(threshold) 후보가 많은 변수는 쓸모가 없어도 우연한
이득을 모으므로, 가짓수가 적은 변수가 손해를 봅니다.

나무는 딕셔너리입니다. 잎은 {"value": v}이고, 나눔이 있는 마디(node)는
{"column": j, "threshold": t, "left": 나무, "right": 나무}입니다.

질문의 답은 함수를 완성한 뒤 `grader figure gain_importance` 명령으로 봅니다.
"""

from collections.abc import Callable
from typing import Any

import numpy as np


def gain_importance(
    impurity: Callable[[np.ndarray], float],
    trees: list[dict[str, Any]],
    samples: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
) -> np.ndarray:
    """변수마다 나눔 이득을 더해, 합이 1이 되게 맞춘 값을 돌려줍니다.

    인자
        impurity: impurity(라벨 배열)은 그 라벨들의 불순도를 줍니다.
        trees: 나무 B그루의 리스트. 잎 하나뿐인 나무도 있을 수 있습니다.
        samples: 모양 (B, n). samples[b]는 b번 나무를 키울 때 뽑은 행 번호입니다.
        X: 모양 (n, p).  y: 모양 (n,). 둘 다 정수 배열일 수도 있습니다.

    돌려줄 값: 모양 (p,)의 배열. 한 번도 쓰이지 않은 열은 0입니다.

    약속
        - b번 나무에는 samples[b]의 행만 내려보냅니다. 두 번 뽑힌 행은 두 행으로 셉니다.
        - X[:, j] <= t인 행이 왼쪽으로 갑니다. 어느 잎에나 한 행 이상 닿습니다.
        - 마디의 '행 수 × 불순도'에서 양쪽의 '행 수 × 불순도'를 뺀 값이 그 나눔의 몫입니다.
        - 모든 나무의 몫을 열별로 더한 뒤, 마지막에 한 번만 전체 합으로 나눕니다.
          전체 합은 0보다 큽니다.
        - 인자로 받은 나무와 배열은 바꾸지 않습니다.

    예: range_impurity는 라벨의 최댓값 − 최솟값을 불순도로 삼습니다. '행 수 × 불순도'는
    맨 위(y가 0, 0, 2, 4)에서 16, 왼쪽(0, 0)에서 0, 오른쪽(2, 4)에서 4입니다. 0번 열의 몫은
    16 − 0 − 4 = 12, 1번 열의 몫은 4입니다.
        >>> from grader.toolkit import range_impurity
        >>> low, mid, high = {"value": 0.0}, {"value": 2.0}, {"value": 4.0}
        >>> right = {"column": 1, "threshold": 0.0, "left": mid, "right": high}
        >>> tree = {"column": 0, "threshold": 0.0, "left": low, "right": right}
        >>> X = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
        >>> y = np.array([0.0, 0.0, 2.0, 4.0])
        >>> gain_importance(range_impurity, [tree], np.array([[0, 1, 2, 3]]), X, y)
        array([0.75, 0.25])
    """
    raise NotImplementedError
