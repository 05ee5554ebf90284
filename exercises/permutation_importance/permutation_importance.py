"""218강 확인 4-1 · 섞기 중요도

질문: 섞기 중요도(순열 중요도, permutation importance)는 무엇을 잽니까?

숲이 잘 맞히더라도 어느 변수 덕분인지는 바로 보이지 않습니다. 그래서 변수를 하나씩 골라
그 값을 행끼리 뒤섞고, 이미 만든 나무들을 다시 채점해 봅니다. 점수는 나무마다 그 나무가
뽑지 않은 행, 곧 안 본 자료(out-of-bag, OOB)에서 매깁니다.
"""

from collections.abc import Callable

import numpy as np


def permutation_importance(
    trees: list[Callable[..., np.ndarray]],
    samples: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    perms: np.ndarray,
) -> np.ndarray:
    """변수마다, 원래 X에서의 점수에서 그 변수만 섞었을 때의 점수를 뺀 값을 돌려줍니다.

    인자
        trees: 나무 B그루. trees[b](X)는 모양 (len(X),)의 예측(0 이상 1 이하)을 줍니다.
            X의 일부 행만 넣어도 되고, 행이 0개여도 됩니다.
        samples: 모양 (B, n)인 정수 배열. samples[b]는 나무 b가 뽑은 행 번호 n개입니다.
        X: 모양 (n, p). 정수 배열일 수도 있습니다.
        y: 모양 (n,). 라벨 0과 1이 정수나 실수로 들어 있습니다.
        perms: 모양 (p, n)인 정수 배열. perms[j]는 0, 1, …, n-1을 섞어 놓은 것입니다.

    돌려줄 값: 모양 (p,)인 배열. 음수가 나와도 그대로 둡니다.

    약속
        - 점수: (나무, 그 나무가 뽑지 않은 행)의 쌍을 모두 한데 모았을 때 맞힌 쌍의
          비율입니다. 예측을 나무끼리 평균 내지 않고 쌍마다 따로 채점합니다.
        - 예측이 0.5보다 크면 1, 아니면(정확히 0.5일 때도) 0으로 봅니다.
        - 변수 j를 섞는다는 것은 j번 열을 X[perms[j], j]로 바꾸는 것입니다. 곧 i번
          행의 새 값은 X[perms[j][i], j]입니다. 안 본 행끼리가 아니라 n행 전체를
          섞습니다. 다른 열과 y는 그대로이고, 모든 나무가 같은 섞기를 씁니다.
        - 안 본 행이 없는 나무도 있을 수 있지만, 쌍은 적어도 하나 있습니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: 이 나무는 0번 열이 0 이하이면 0, 아니면 1로 예측하고, 안 본 1번과 2번 행을 다
    맞힙니다. 0번 열을 섞으면 [1, 1, -1]이 되어 2번 행을 틀립니다. 1번 열은 쓰지 않습니다.
        >>> from grader.toolkit import Stump
        >>> trees, samples = [Stump(0, 0.0, 0.0, 1.0)], np.array([[0, 0, 0]])
        >>> X, y = np.array([[-1.0, 5.0], [1.0, 6.0], [1.0, 7.0]]), np.array([0, 1, 1])
        >>> permutation_importance(trees, samples, X, y, np.array([[1, 2, 0], [2, 1, 0]]))
        array([0.5, 0. ])
    """
    raise NotImplementedError
