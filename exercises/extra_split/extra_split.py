"""218강 심화 4 · 극단 무작위 나무의 나눔

질문: 극단 무작위 나무는 랜덤포레스트보다 무엇을 더 합니까?

랜덤포레스트는 뽑은 변수마다 가장 좋은 문턱(threshold, 강의의 '자름 자리')을 찾습니다.
극단 무작위 나무(extremely randomized trees)는 찾지 않습니다. 변수마다 문턱을 하나씩
무작위로 찍고, 그 몇 개끼리만 견줍니다. 이 나눔으로 숲을 심어 무엇을 얻고 무엇을 잃는지
봅니다.
"""

from collections.abc import Callable

import numpy as np


def extra_split(
    impurity: Callable[[np.ndarray], float],
    X: np.ndarray,
    y: np.ndarray,
    columns: np.ndarray,
    positions: np.ndarray,
) -> tuple[int, float, float] | None:
    """열마다 찍어 둔 문턱 하나로만 잘라 보고, 이득이 가장 큰 나눔(분할, split)을 돌려줍니다.

    인자
        impurity: impurity(라벨 배열)은 그 라벨들의 불순도를 줍니다.
        X, y: 이 마디(node)에 온 행. 모양은 (n, p)와 (n,)이고 n ≥ 1입니다.
            정수 배열일 수도 있습니다.
        columns: 모양 (m,), m ≥ 1. 미리 뽑아 둔 서로 다른 열 번호입니다.
        positions: 모양 (m,). 미리 뽑아 둔 0 이상 1 미만의 난수입니다. columns[i]번 열의
            문턱은 그 열의 최솟값 + positions[i] × (최댓값 − 최솟값)입니다.

    돌려줄 값: (j, t, gain). X에서의 열 번호, 문턱, 나눔 이득입니다.

    약속
        - X[:, j] <= t인 행이 왼쪽으로 갑니다.
        - 이득은 y의 불순도에서, 양쪽 불순도를 행 수로 가중 평균한 값을 뺀 것입니다.
        - 값이 한 가지뿐인 열은 건너뜁니다. columns의 열이 모두 그러면 None입니다.
        - 이득이 0이어도 자를 수 있는 열이 있으면 나눔을 돌려줍니다.
        - 이득이 같으면 columns에서 앞에 있는 열을 고릅니다. 동점은 반올림 오차 없이
          계산되는 입력만 줍니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: range_impurity는 라벨의 최댓값 − 최솟값을 불순도로 삼습니다. 1번 열은 10과 50의
    한가운데인 30에서 잘라 y가 (0, 0)과 (4, 4)로 갈립니다. 불순도가 4에서 0이 되니 이득은
    4입니다. 0번 열은 1에서 잘라 (0, 4)와 (0, 4)라 이득이 0입니다.
        >>> from grader.toolkit import range_impurity
        >>> X = np.array([[0.0, 10.0], [1.0, 40.0], [2.0, 20.0], [4.0, 50.0]])
        >>> y = np.array([0.0, 4.0, 0.0, 4.0])
        >>> extra_split(range_impurity, X, y, np.array([1, 0]), np.array([0.5, 0.25]))
        (1, 30.0, 4.0)
    """
    raise NotImplementedError
