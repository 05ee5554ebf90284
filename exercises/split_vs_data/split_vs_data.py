"""212강 확인 2-3 · 나누는 운과 표본 추출의 운

질문: 나누기만 바꿀 때와 자료까지 바꿀 때 교차검증 값의 표준편차는 얼마입니까?

'나누기' 하나는 자료를 겹(fold)으로 나눈 결과 하나를 말합니다.
R명이 저마다 다른 나누기로 교차검증 값을 재어 보고합니다. 첫 실험에서는 모두 같은
자료를 쓰고, 둘째 실험에서는 자료도 저마다 새로 뽑습니다. 한 사람이 나누기 m개의
평균을 보고하게 하면(반복 교차검증) 어느 흔들림(표준편차)이 지워지고 어느 흔들림이 남는지
보입니다. 강의의 표는 m = 1일 때입니다.

질문의 답은 함수를 완성한 뒤 `grader figure split_vs_data` 명령으로 봅니다.
"""

from collections.abc import Callable
from typing import Any

import numpy as np


def split_vs_data(
    cv: Callable[[Any, list[np.ndarray]], float],
    data: Any,
    new_data: list[Any],
    splits: list[list[list[np.ndarray]]],
) -> tuple[np.ndarray, np.ndarray]:
    """두 실험에서 R명이 보고한 값의 표준편차를 m = 1, 2, …, M마다 돌려줍니다.

    인자
        cv: cv(자료, 나누기)가 교차검증 값 하나를 줍니다. 자료와 나누기는 속을
            들여다볼 것 없이 그대로 넘기면 됩니다.
        data: 첫 실험에서 모두가 함께 쓰는 자료 한 벌.
        new_data: 길이가 R인 리스트 (R ≥ 2). 둘째 실험에서 r번 사람은 new_data[r]만
            씁니다.
        splits: 길이가 R인 리스트. splits[r]은 r번 사람이 두 실험에서 똑같이 쓰는
            나누기 M개의 리스트입니다 (M ≥ 1).

    돌려줄 값: (split_only, with_data). 차례로 첫 실험과 둘째 실험의 결과이고, 둘 다
        모양 (M,)입니다. 나누기 m개를 평균 냈을 때의 표준편차를 [m - 1]번에 담습니다.

    약속
        - m마다, 한 사람은 자기 나누기 가운데 앞의 m개로 잰 값의 평균을 보고합니다.
        - 표준편차는 R로 나누는 것(ddof=0)을 씁니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: 첫 실험에서 두 사람이 잰 값은 (1, 4)와 (4, 1)입니다. m = 1이면 1과 4를,
    m = 2이면 둘 다 2.5를 보고합니다. 둘째 실험에서 잰 값은 (0, 0)과 (16, 4)입니다.
    m = 1이면 0과 16을, m = 2이면 0과 10을 보고합니다. 그래서 표준편차는 첫 실험이
    1.5와 0, 둘째 실험이 8과 5입니다.
        >>> from grader.toolkit import cv_of_mean
        >>> a = [np.array([0, 2]), np.array([1, 3])]
        >>> b = [np.array([0, 1]), np.array([2, 3])]
        >>> data = np.array([0.0, 0.0, 2.0, 2.0])
        >>> split_vs_data(cv_of_mean, data, [0 * data, 2 * data], [[a, b], [b, a]])
        (array([1.5, 0. ]), array([8., 5.]))
    """
    raise NotImplementedError
