"""218강 확인 5-3 · 숲이 못 벗어나는 범위

질문: x가 0에서 3 사이인 자료로 배운 숲(랜덤포레스트)은 x = 5와 x = 10에서 무엇을
예측합니까?

학습 범위 밖을 예측하는 일을 외삽(extrapolation)이라 합니다. 숲의 예측에는 넘을 수 없는
바닥과 천장이 있고, 이것은 나무만 보고도 알 수 있습니다. 둘을 구해 놓고, x가 학습 범위를
벗어날 때 예측이 어디에 놓이는지 봅니다.

질문의 답은 함수를 완성한 뒤 `grader figure forest_bounds` 명령으로 봅니다.
"""

from typing import Any

import numpy as np


def forest_bounds(trees: list[dict[str, Any]], X: np.ndarray) -> tuple[np.ndarray, float, float]:
    """회귀 숲의 예측과, 어떤 행을 넣어도 예측이 벗어나지 못하는 범위를 돌려줍니다.

    인자
        trees: 나무 한 그루 이상의 리스트. 나무는 다음 둘 중 한 꼴의 딕셔너리입니다.
            잎    {"value": 예측값}
            마디  {"column": j, "threshold": t, "left": 나무, "right": 나무}
        X: 모양 (m, p). 예측할 행입니다. 정수 배열일 수도 있습니다.

    돌려줄 값: (predictions, low, high)
        predictions: 모양 (m,). 행마다, 나무들에서 그 행이 닿은 잎의 값을 평균 낸 것
        low: 나무마다 가장 작은 잎의 값을 골라 평균 낸 것
        high: 나무마다 가장 큰 잎의 값을 골라 평균 낸 것

    약속
        - 행의 j번 열이 t 이하이면 왼쪽으로, t보다 크면 오른쪽으로 내려갑니다.
        - 잎의 깊이는 제각각이고, 나무가 잎 하나뿐일 수도 있습니다.
        - 잎의 값은 0이거나 음수일 수도 있습니다. 잎의 값과 문턱은 정수일 수도 있습니다.
        - low와 high는 X와 상관없습니다. 행이 닿을 수 있는지 따지지 않고 모든 잎을 봅니다.
        - 인자로 받은 리스트, 딕셔너리, 배열은 바꾸지 않습니다.

    예: 첫 나무는 1이나 5를, 둘째 나무는 늘 3을 내놓습니다. x를 아무리 키워도 숲의
    예측은 (5 + 3) / 2 = 4를 넘지 못합니다.
        >>> stump = {"column": 0, "threshold": 2.0,
        ...          "left": {"value": 1.0}, "right": {"value": 5.0}}
        >>> forest_bounds([stump, {"value": 3.0}], np.array([[2.0], [5.0], [10.0]]))
        (array([2., 4., 4.]), 2.0, 4.0)
    """
    raise NotImplementedError
