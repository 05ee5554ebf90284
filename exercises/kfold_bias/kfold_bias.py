"""212강 확인 1-3 · 겹 수와 치우침

질문: 2겹과 5겹 교차검증은 참 오차(일반화 오차)에서 얼마나 치우칩니까?

교차검증 값은 겹(fold)의 수에 따라 참 오차에서 벗어나는 정도가 다릅니다. 자료 하나로는
이 치우침(편향, bias)이 그 자료의 운과 섞이므로, 자료를 여러 벌 뽑아 평균을 내야
보입니다.

질문의 답은 함수를 완성한 뒤 `grader figure kfold_bias` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def kfold_bias(
    fit: Callable[..., Callable[..., np.ndarray]],
    datasets: list[tuple[np.ndarray, np.ndarray]],
    ks: list[int],
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[np.ndarray, float]:
    """겹 수마다 교차검증이 치우친 정도와, 그 기준인 참 오차를 돌려줍니다.

    인자
        fit: predict = fit(X, y)로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        datasets: 자료 (X, y)가 한 벌 이상 든 리스트. 모양은 모두 (n, p)와 (n,)입니다.
        ks: 서로 다른 겹 수의 리스트 (2 ≤ k ≤ n). 정렬되어 있지 않을 수 있습니다.
        X_new: 모양 (q, p).  y_new: 모양 (q,). 참 오차를 잴 새 자료입니다.

    돌려줄 값: (biases, true_error)
        true_error: 자료마다 n행 모두로 학습해 새 자료에서 오차를 재고 평균 낸 값
        biases: 모양 (len(ks),). i번째 값은 자료마다 구한 ks[i]겹 교차검증 값의
            평균에서 true_error를 뺀 것입니다. 음수일 수도 있습니다.

    약속
        - 오차는 모두 평균제곱오차입니다.
        - 행은 이미 섞여 있습니다. 다시 섞지 말고 앞에서부터 k조각으로 자릅니다.
          남는 행은 앞쪽 겹이 하나씩 더 갖습니다. n = 5, k = 3이면 겹은
          [0, 1], [2, 3], [4]입니다.
        - 교차검증 값은 겹마다 나머지 겹으로 학습해 그 겹에서 잰 오차를, 겹의 크기가
          달라도 가중치 없이 평균 낸 것입니다.
        - 자료의 X와 y, X_new와 y_new는 정수 배열일 수도 있습니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_mean은 학습 자료의 y 평균으로 예측합니다. 두 자료의 참 오차는 0과 1이고
    2겹 교차검증 값은 4와 16이므로, 치우침은 10 − 0.5 = 9.5입니다.
        >>> from grader.toolkit import fit_mean
        >>> X = np.zeros((2, 1))
        >>> datasets = [(X, np.array([0.0, 2.0])), (X, np.array([0.0, 4.0]))]
        >>> kfold_bias(fit_mean, datasets, [2], np.zeros((1, 1)), np.array([1.0]))
        (array([9.5]), 0.5)
    """
    raise NotImplementedError
