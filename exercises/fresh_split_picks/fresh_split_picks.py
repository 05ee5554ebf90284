"""212강 문제 13 · 후보마다 새로 나누면

질문: 후보마다 새 나누기를 쓰면 어느 λ를 고르게 됩니까?

나누기를 후보의 수만큼 준비해 두 가지로 써 봅니다. 후보마다 하나씩 따로 주기도 하고,
나누기 하나를 모든 후보가 함께 쓰게도 합니다. 두 방법이 같은 λ를 고르는지 확인합니다.

질문의 답은 함수를 완성한 뒤 `grader figure fresh_split_picks` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def fresh_split_picks(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    splits: list[list[np.ndarray]],
) -> tuple[list[float], float, list[float]]:
    """나누기를 따로 쓸 때와 함께 쓸 때 고르게 되는 λ를 돌려줍니다.

    인자
        fit: predict = fit(X, y, lam)으로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).  정수 배열일 수도 있습니다.
        lams: 서로 다른 λ 후보. 리스트나 배열이고, 정렬되어 있지 않을 수 있습니다.
            값이 정수일 수도 있습니다.
        splits: 나누기 len(lams)개. 나누기 하나는 겹(fold)별 시험 행 번호를 담은 정수
            배열 k개의 리스트이고, 모든 행이 꼭 한 겹에 들어 있습니다.

    돌려줄 값: (fresh_errors, fresh_pick, shared_picks)
        fresh_errors: i번째는 lams[i]를 splits[i]로 잰 교차검증 값
        fresh_pick: fresh_errors가 가장 작은 λ
        shared_picks: s번째는 모든 후보를 splits[s]로 쟀을 때 교차검증 값이 가장 작은 λ

    약속
        - 교차검증 값은 겹마다 나머지 겹으로 학습해 그 겹에서 잰 평균제곱오차의
          평균입니다. 겹의 크기가 서로 달라도 가중치 없이 평균 냅니다.
        - 고른 λ는 lams에서의 번호가 아니라 값으로 돌려줍니다.
        - 동점이면 lams에서 맨 앞의 것을 고릅니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_shrunk_mean은 (학습 자료의 y 평균) / (1 + λ)로 예측합니다. λ = 1과 0의
    교차검증 값은 첫 나누기에서 3.25와 1, 둘째 나누기에서 4.5와 4입니다. 어느 쪽을 함께
    써도 λ = 0이 뽑히지만, 따로 쓰면 3.25와 4를 견주게 되어 λ = 1이 뽑힙니다.
        >>> from grader.toolkit import fit_shrunk_mean
        >>> X, y = np.zeros((4, 1)), np.array([2.0, 2.0, 4.0, 4.0])
        >>> splits = [[np.array([0, 2]), np.array([1, 3])],
        ...           [np.array([0, 1]), np.array([2, 3])]]
        >>> fresh_split_picks(fit_shrunk_mean, X, y, [1.0, 0.0], splits)
        ([3.25, 4.0], 1.0, [0.0, 0.0])
    """
    raise NotImplementedError
