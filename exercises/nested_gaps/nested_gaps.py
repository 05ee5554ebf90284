"""212강 확인 5-2 · 두 추정값과 참 오차의 차

질문: 보통 교차검증의 최솟값과 중첩 교차검증 값은 참 오차(일반화 오차)와 각각 얼마나
다릅니까?

보통 교차검증(강의의 '한 겹 교차검증')은 같은 값으로 고르고 보고합니다.
중첩 교차검증(nested cross-validation, 강의의 '두 겹 교차검증')은 안쪽 겹(fold)으로
고르고 바깥 겹의 값을 보고합니다. 강의의 '한 겹'과 '두 겹'은 겹의 수가 아닙니다.
자료 하나로는 운이 섞이므로 자료를 R번 새로 뽑아 견줍니다. 필요한 오차는 모두 인자로
주어집니다. 어느 표로 후보를 고르고 어느 표에서 오차를 읽을지 정하면 됩니다.

질문의 답은 함수를 완성한 뒤 `grader figure nested_gaps` 명령으로 봅니다.
"""

import numpy as np


def nested_gaps(
    cv_errors: np.ndarray,
    inner_errors: np.ndarray,
    outer_errors: np.ndarray,
    true_errors: np.ndarray,
) -> tuple[float, float]:
    """두 추정값이 참 오차보다 평균적으로 얼마나 큰지를 돌려줍니다.

    인자: r은 자료(R개), i는 바깥 겹(k개), j는 λ 후보(L개)의 번호입니다.
        cv_errors: 모양 (R, L). [r, j]는 보통 교차검증 값입니다.
        inner_errors: 모양 (R, k, L). [r, i, j]는 바깥 겹 i의 학습 행만으로 잰 안쪽
            교차검증 값입니다.
        outer_errors: 모양 (R, k, L). [r, i, j]는 그 학습 행 전체로 학습해 바깥 겹
            i에서 잰 오차입니다.
        true_errors: 모양 (R, L). [r, j]는 자료 r 전체로 학습한 모형의 참 오차입니다.

    돌려줄 값: (flat_gap, nested_gap). 자료마다 다음 두 차를 구해 평균 낸 값입니다.
        flat_gap: 보통 교차검증 값의 최솟값 − 기준
        nested_gap: 중첩 교차검증 값 − 기준

    약속
        - 기준은 둘 다 그 자료에서 보통 교차검증이 고른 후보의 참 오차입니다.
        - 중첩 교차검증 값은, 바깥 겹마다 안쪽 값으로 고른 후보의 바깥 오차를 읽어
          평균 낸 것입니다.
        - 고를 때는 값이 가장 작은 후보를, 동점이면 번호가 가장 작은 후보를 고릅니다.
        - 차의 부호는 그대로 둡니다. 음수이면 오차를 실제보다 작게 본 것입니다.
        - 네 표는 정수 배열일 수도 있습니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: 자료가 하나입니다. 보통 교차검증은 1번 후보를 고르므로 최솟값이 2, 기준이
    3입니다. 바깥 겹은 차례로 0번과 1번을 고르므로 중첩 교차검증 값은
    (4 + 6) / 2 = 5입니다.
        >>> cv_errors, true_errors = np.array([[4.0, 2.0]]), np.array([[1.0, 3.0]])
        >>> inner_errors = np.array([[[1.0, 2.0], [5.0, 3.0]]])
        >>> outer_errors = np.array([[[4.0, 1.0], [2.0, 6.0]]])
        >>> nested_gaps(cv_errors, inner_errors, outer_errors, true_errors)
        (-1.0, 2.0)
    """
    raise NotImplementedError
