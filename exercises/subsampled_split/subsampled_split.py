"""218강 확인 2-3 · 변수 뽑기

질문: 한 나눔(분할, split)에 변수를 1개만 볼 때와 6개를 다 볼 때, 50그루의 정확도는
얼마입니까?

나눌 때마다 모든 변수를 보면 나무마다 같은 변수가 뽑혀 서로 닮습니다. 랜덤포레스트는
나눔마다 변수 몇 개만 무작위로 뽑아 그 안에서 고릅니다. 이것이 변수
뽑기(feature subsampling)입니다. 뽑는 수에 따라 한 그루와 숲의 정확도가 어떻게
달라지는지 봅니다.

질문의 답은 함수를 완성한 뒤 `grader figure subsampled_split` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def subsampled_split(
    search: Callable[[int], tuple[float, float]], p: int, mtry: int, rng: np.random.Generator
) -> tuple[int, float] | None:
    """마디(node) 하나에서, 무작위로 뽑은 mtry개의 열 가운데 가장 좋은 나눔을 고릅니다.

    인자
        search: gain, t = search(j)는 이 마디에서 j번 열로 얻을 수 있는 가장 큰 나눔
            이득(나눠서 줄어드는 불순도, 0 이상)과 그때의 문턱(threshold)을 줍니다. j는
            정수 하나입니다.
        p: 열의 수. 열 번호는 0, 1, …, p-1입니다.  mtry: 뽑을 열의 수 (1 ≤ mtry ≤ p).
        rng: 난수 생성기 (numpy.random.Generator)

    돌려줄 값: (j, t). 뽑은 열 가운데 이득이 가장 큰 열의 번호와 그 열의 문턱입니다.
        뽑은 열의 이득이 모두 0이면 None입니다. 그때도 열을 다시 뽑지는 않습니다.

    약속
        - 서로 다른 열 mtry개를 뽑습니다. 어느 조합이나 같은 확률로 나와야 합니다.
        - 이득이 가장 큰 열이 여럿이면 그중 어느 것이든 됩니다.
        - 난수는 rng에서만 뽑습니다. rng의 상태가 같으면 답도 같아야 합니다.

    예: 세 열의 이득이 0.1, 0.3, 0.2입니다. 셋을 다 뽑으면 늘 1번 열이 이깁니다. 둘을
    뽑으면 1번 열이 빠졌을 때 2번 열이 이기고, 0번 열은 이길 수 없습니다.
        >>> from grader.toolkit import ColumnSearch
        >>> search = ColumnSearch(gains=[0.1, 0.3, 0.2], thresholds=[5.0, 6.0, 7.0])
        >>> rng = np.random.default_rng(0)
        >>> subsampled_split(search, 3, 3, rng)
        (1, 6.0)
        >>> sorted({subsampled_split(search, 3, 2, rng) for _ in range(100)})
        [(1, 6.0), (2, 7.0)]
    """
    raise NotImplementedError
