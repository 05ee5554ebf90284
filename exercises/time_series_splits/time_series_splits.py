"""212강 심화 4 · 시계열 나누기

질문: 시계열은 어떻게 나눠야 합니까?

시계열은 행에 시간 순서가 있습니다. 여기서는 그 순서대로 학습 구간과 시험 구간을
놓습니다. 지난 행을 모두 쓰면 늘어나는 창(expanding window), 최근 행만 쓰면 구르는
창(rolling window)이고, 두 구간의 사이(gap)를 띄울 수도 있습니다. 어느 방법이 참 오차를
제대로 재는지 검산에서 견줍니다.
"""

import numpy as np


def time_series_splits(
    n: int, k: int, size: int, window: int | None, gap: int
) -> list[tuple[np.ndarray, np.ndarray]]:
    """시간 순서로 놓인 행 0, 1, …, n-1에서 (학습 행, 시험 행)의 쌍 k개를 만듭니다.

    인자
        n: 행의 수.  k: 쌍의 수 (k ≥ 1).  size: 시험 구간 하나의 행 수 (size ≥ 1).
        window: 학습에 쓸 행의 최대 개수 (1 이상). None이면 제한이 없습니다.
        gap: 학습 구간과 시험 구간 사이에 비워 둘 행의 수 (gap ≥ 0).
        언제나 n > k × size + gap이어서 학습 행이 없는 일은 없습니다.

    돌려줄 값: (train, test) 쌍 k개의 리스트. 시험 구간이 이른 것부터 놓습니다.
        train과 test는 행 번호를 오름차순으로 담은 정수 배열입니다.

    약속
        - 시험 구간은 맨 끝의 k × size행을 size행씩 차례로 자른 것입니다.
        - 한 쌍에서 학습에 쓸 수 있는 행은 시험 구간이 s번 행에서 시작할 때 0번부터
          s − gap − 1번까지입니다. 앞선 쌍에서 시험에 쓴 행도 쓸 수 있습니다.
        - 쓸 수 있는 행이 window개보다 많으면 가장 최근의 window개만 쓰고, 그렇지
          않거나 window가 None이면 모두 씁니다.

    예: 첫 쌍은 3번 행을 비우고, 쓸 수 있는 세 행을 모두 씁니다. 둘째 쌍은 5번 행을
    비우고, 쓸 수 있는 다섯 행 가운데 최근의 네 행을 씁니다.
        >>> for train, test in time_series_splits(8, 2, 2, 4, 1):
        ...     print(train, test)
        [0 1 2] [4 5]
        [1 2 3 4] [6 7]
    """
    raise NotImplementedError
