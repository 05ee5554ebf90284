"""212강 심화 2 · 교차검증이 재는 표본 크기

질문: k겹 교차검증은 몇 행으로 학습한 모형의 오차를 재는 것입니까?

알고 싶은 것은 n행으로 학습한 모형의 오차입니다. 학습 행 수에 따른 참 오차(일반화 오차),
곧 학습 곡선(learning curve)이 있으면 겹(fold)의 수에 따른 교차검증의 치우침(편향)을
미리 읽을 수 있습니다. 거꾸로, 실제로 잰 교차검증 값이 몇 행짜리 모형의 오차인지도 읽을
수 있습니다.
"""

import numpy as np


def effective_train_size(
    sizes: np.ndarray, errors: np.ndarray, n: int, k: int, cv: float
) -> tuple[float, float, float]:
    """학습 곡선에서 교차검증의 학습 행 수로 오차를 읽고, 거꾸로 오차로 행 수를 읽습니다.

    인자
        sizes, errors: 길이가 같은 배열. sizes[i]행으로 학습하면 참 오차가 errors[i]입니다.
            sizes는 서로 다른 정수 둘 이상이고, 정렬되어 있지 않을 수 있습니다.
            행이 많을수록 오차는 반드시 작아집니다. errors도 정수 배열일 수 있습니다.
        n: 자료의 행 수.  k: 겹의 수 (2 ≤ k ≤ n).
        cv: 실제로 잰 k겹 교차검증 값

    돌려줄 값: (size, bias, matched)
        size: 겹을 하나씩 뺄 때 남는 학습 행 수의 평균. 정수가 아닐 수 있습니다.
        bias: size행일 때의 곡선 값에서 n행일 때의 곡선 값을 뺀 것
        matched: 곡선 값이 cv와 같아지는 행 수. 정수가 아닐 수 있습니다.

    약속
        - 학습 곡선은 행 수가 이웃한 점끼리 직선으로 이은 것입니다.
        - size와 n은 늘 곡선의 범위 안에 있습니다.
        - cv가 errors의 최솟값보다 작거나 최댓값보다 크면 matched는 nan입니다.
          최솟값이나 최댓값과 똑같을 때는 그 점의 행 수입니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: 8행을 4겹으로 나누면 6행으로 학습합니다. 곡선은 6행에서 2, 8행에서 1이므로
    치우침은 1입니다. 곡선이 5가 되는 곳은 2행(7)과 4행(3)의 한가운데입니다.
        >>> sizes, errors = np.array([2, 4, 8]), np.array([7.0, 3.0, 1.0])
        >>> effective_train_size(sizes, errors, 8, 4, 5.0)
        (6.0, 1.0, 3.0)
    """
    raise NotImplementedError
