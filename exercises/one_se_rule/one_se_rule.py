"""212강 확인 5-3 · 한 표준오차 규칙

질문: 한 표준오차 문턱(threshold)은 얼마이고, 그 문턱으로 어느 λ를 고릅니까?

교차검증 값도 추정값이라 흔들립니다. 가장 좋은 후보와의 차이가 그 흔들림(표준오차)보다
작다면 더 단순한 모형, 곧 λ가 더 큰 쪽을 고르자는 것이 한 표준오차 규칙(one
standard error rule)입니다.

질문의 답은 함수를 완성한 뒤 `grader figure one_se_rule` 명령으로 봅니다.
"""

import numpy as np


def one_se_rule(lams: list[float] | np.ndarray, fold_errors: np.ndarray) -> tuple[float, float]:
    """한 표준오차 규칙으로 고른 λ와 그때의 문턱을 돌려줍니다.

    인자
        lams: 서로 다른 λ 후보. 리스트나 배열이고, 정렬되어 있지 않을 수 있습니다.
        fold_errors: 모양 (len(lams), k). i번째 행은 lams[i]의 겹(fold)별 오차입니다.

    돌려줄 값: (lam, threshold)
        threshold: 평균 오차가 가장 작은 후보의 (평균 오차) + (겹별 오차의 표준편차) / √k
        lam: 평균 오차가 threshold 이하인 후보 가운데 값이 가장 큰 λ

    약속
        - 표준편차는 k로 나누는 것(ddof=0)을 씁니다.
        - 평균 오차가 가장 작은 후보가 여럿이면 그중 맨 앞의 것으로 문턱을 정합니다.
        - 평균이 문턱과 똑같은 후보도 문턱 안에 듭니다.
        - lams와 fold_errors에는 정수가 들어 있을 수도 있습니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: 첫 후보의 평균이 2, 표준편차가 1이므로 문턱은 2 + 1/√4 = 2.5입니다.
        >>> fold_errors = np.array([[1.0, 3.0, 1.0, 3.0],
        ...                         [2.0, 2.0, 2.0, 3.0],
        ...                         [3.0, 3.0, 3.0, 3.0]])
        >>> one_se_rule([0.1, 1.0, 10.0], fold_errors)
        (1.0, 2.5)
    """
    raise NotImplementedError
