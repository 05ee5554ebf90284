"""212강 심화 5 · 고르기까지 넣은 구간

질문: 교차검증으로 고른 모형의 신뢰구간을 그대로 쓰면 왜 안 됩니까?

교차검증으로 λ를 고른 모형의 예측에 구간을 붙이려 합니다.
붓스트랩(부트스트랩, bootstrap) 구간은 처음 고른 λ를 고정해 두고 만들 수도 있고,
표본마다 λ를 다시 골라 만들 수도 있습니다. 둘을 모두 만들어 폭을 견줘 봅니다.
"""

from collections.abc import Callable

import numpy as np


def bootstrap_interval(
    select: Callable[..., float],
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    samples: np.ndarray,
    X_new: np.ndarray,
    level: float,
) -> tuple[np.ndarray, np.ndarray]:
    """X_new의 행마다 예측값의 붓스트랩 구간을 두 가지로 만듭니다.

    인자
        select: lam = select(X, y)로 λ를 고릅니다. 교차검증 같은 고르는 절차입니다.
        fit: predict = fit(X, y, lam)으로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. select와 fit 모두 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).
        samples: 모양 (B, n)인 정수 배열 (B ≥ 2). samples[b]는 b번째 붓스트랩 표본이
            뽑은 행 번호입니다. 여러 번 뽑힌 행은 그 횟수만큼 씁니다.
        X_new: 모양 (q, p). 예측할 행입니다.
        level: 구간이 담을 비율 (0 < level < 1)

    돌려줄 값: (reselected, fixed). 둘 다 모양 (q, 2)이고 한 행이 [아래 끝, 위 끝]입니다.
        reselected: 표본마다 그 표본으로 λ를 다시 고르고 그 표본으로 학습한 구간
        fixed: 원래 자료 X, y로 한 번 고른 λ를 두고 학습만 표본마다 다시 한 구간

    약속
        - 구간은 예측 B개의 분위수로 정합니다. 양쪽 꼬리를 똑같이 잘라 가운데에 level을
          남깁니다. level = 0.9이면 0.05 분위수와 0.95 분위수입니다.
        - 분위수는 이웃한 두 값 사이를 선형 보간합니다. np.quantile의 기본값입니다.
        - X, y, X_new는 정수 배열일 수도 있습니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: select_by_range는 y의 최댓값 − 최솟값을 λ로 고르고, fit_shrunk_mean은
    y의 평균 / (1 + λ)로 예측합니다. 세 표본에서 다시 고른 λ는 0, 1, 0이라 예측은
    2, 1.25, 3입니다. λ = 1로 고정하면 1, 1.25, 1.5입니다. level = 0.5이므로
    각각에서 0.25 분위수와 0.75 분위수를 구합니다.
        >>> from grader.toolkit import fit_shrunk_mean, select_by_range
        >>> X, y = np.zeros((2, 1)), np.array([2.0, 3.0])
        >>> samples = np.array([[0, 0], [0, 1], [1, 1]])
        >>> bootstrap_interval(select_by_range, fit_shrunk_mean, X, y, samples, X[:1], 0.5)
        (array([[1.625, 2.5  ]]), array([[1.125, 1.375]]))
    """
    raise NotImplementedError
