"""218강 심화 3 · 개체 단위 붓스트랩

질문: 안 본 자료 추정은 언제 맞지 않고, 그때는 어떻게 뽑아야 합니까?

한 사람을 여러 번 잰 자료처럼 개체(group) 하나가 여러 행을 차지할 수 있습니다. 이런
자료에서도 안 본 자료(out-of-bag, OOB)로 잰 정확도를 믿어도 되는지 알아봅니다. 개체를
통째로 뽑는 붓스트랩(부트스트랩, bootstrap)을 만들어, 행 단위로 뽑을 때와 견줍니다.
"""

import numpy as np


def group_bootstrap(groups: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """개체 단위로 붓스트랩 표본을 하나 뽑아, 뽑힌 행과 안 본 행을 돌려줍니다.

    인자
        groups: 모양 (n,)인 정수 배열. groups[i]는 i번 행이 속한 개체의 번호입니다.
            번호는 아무 정수이고, 같은 개체의 행이 흩어져 있을 수 있습니다.
        rng: 난수 생성기 (numpy.random.Generator)

    돌려줄 값: (sample, oob). 둘 다 행 번호를 담은 정수 배열입니다.
        sample: 뽑힌 개체의 모든 행. 두 번 뽑힌 개체의 행은 두 번씩 들어갑니다.
        oob: 한 번도 뽑히지 않은 개체의 모든 행이 한 번씩 들어갑니다.

    약속
        - 개체가 G개(G ≥ 1)이면, 개체 하나를 뽑고 되돌려 놓기를 G번 합니다.
        - 행이 많은 개체든 적은 개체든 한 번에 뽑힐 확률은 1/G로 같습니다.
        - sample의 길이는 n과 다를 수 있고, oob는 비어 있을 수 있습니다. 그래도
          다시 뽑지 않습니다. 빈 oob의 dtype은 채점하지 않습니다.
        - 난수는 rng에서만 뽑습니다. rng의 상태가 같으면 답도 같아야 합니다.
        - 행 번호의 순서는 자유입니다. groups는 바꾸지 않습니다.

    예: 개체 7은 0번과 2번 행, 개체 3은 1번 행입니다. 7이 두 번, 둘이 한 번씩, 3이 두 번
    뽑히는 세 경우가 각각 1/4, 1/2, 1/4의 확률로 나옵니다.
        >>> rng, seen = np.random.default_rng(0), set()
        >>> for _ in range(100):
        ...     sample, oob = group_bootstrap(np.array([7, 3, 7]), rng)
        ...     seen.add(f"sample {np.sort(sample)}, oob {np.sort(oob)}")
        >>> for case in sorted(seen):
        ...     print(case)
        sample [0 0 2 2], oob [1]
        sample [0 1 2], oob []
        sample [1 1], oob [0 2]
    """
    raise NotImplementedError
