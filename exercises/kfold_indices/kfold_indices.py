"""212강 준비 운동 · 겹 나누기

질문: 자료를 어떻게 나눠야 모든 행이 꼭 한 번씩 시험지가 됩니까?

교차검증은 자료를 겹(fold) k개로 나누는 데서 시작합니다. 자료가 날짜나 갈래(class)
순서로 저장되어 있을 수 있으므로 먼저 무작위로 섞습니다.
"""

import numpy as np


def kfold_indices(n: int, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    """행 번호 0, 1, …, n-1을 무작위로 k개의 겹에 나눕니다.

    인자
        n: 행의 수.  k: 겹의 수 (2 ≤ k ≤ n).
        rng: 난수 생성기 (numpy.random.Generator)

    돌려줄 값: 길이가 k인 리스트. 원소 하나는 한 겹의 행 번호를 담은 정수 배열입니다.

    약속
        - 모든 행이 꼭 한 겹에 들어갑니다.
        - 가장 큰 겹과 가장 작은 겹의 크기 차이는 1 이하입니다.
        - 이 조건에 맞는 나누기가 모두 같은 확률로 나와야 합니다.
        - 난수는 rng에서만 뽑습니다. rng의 상태가 같으면 답도 같아야 합니다.
        - 겹의 순서와 겹 안에서 행의 순서는 자유입니다. 순서만 다른 것은 같은 나누기로
          치므로, 큰 겹이 늘 앞에 와도 됩니다.

    예: 어느 행이 어느 겹에 가는지는 구현마다 달라도 됩니다.
        >>> folds = kfold_indices(8, 3, np.random.default_rng(0))
        >>> sorted(len(fold) for fold in folds)
        [2, 3, 3]
        >>> sorted(np.concatenate(folds).tolist())
        [0, 1, 2, 3, 4, 5, 6, 7]
    """
    raise NotImplementedError
