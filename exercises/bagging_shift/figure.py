from functools import partial

import numpy as np

from exercises.lectures.steps import fit_steps
from grader.figures.model import Answer, Column, Figure, Progress, Table

# A tree of depth 0 predicts the mean of y.
DEPTHS = {"y의 평균": 0, "깊이 1 나무": 1, "깊이 12 나무": 12}
NOTES = [
    "강의에는 이 실험이 없어서 자료를 따로 만들었습니다. 잡음이 없으므로 예측과 참값의 차가 곧 "
    "편향입니다. 다섯 행뿐이라 예측이 옮겨지는 폭은 실제 자료에서보다 큽니다.",
    "심화 2가 인용하는 강의의 편향 제곱은 bagged_predict의 검산에 있습니다.",
]


def figure(bagging_shift: Answer, progress: Progress) -> Figure:
    x = np.linspace(0, 3, 5)
    X, y = x[:, None], 2 * x
    fits = [partial(fit_steps, depth=depth, min_leaf=1) for depth in DEPTHS.values()]
    shifts = np.array([bagging_shift(fit, X, y, X) for fit in progress(fits)])
    misses = np.array([fit(X, y)(X) - y for fit in fits])
    before, after = np.mean(np.square([misses, misses + shifts]), axis=2)
    by_point = [Column("x", x, decimals=2), *map(Column, DEPTHS, shifts)]
    by_model = [Column("모형", DEPTHS), Column("배깅 전", before), Column("배깅 후", after)]
    return Figure(
        about="직선 y = 2x 위의 다섯 점으로 세 모형을 배깅하고, 예측이 얼마나 옮겨지는지 "
        "내 함수로 구했습니다.",
        tables=[
            Table("배깅 뒤의 예측에서 배깅 전의 예측을 뺀 값", by_point),
            Table("다섯 점에서 잰 편향 제곱", by_model),
        ],
        answer=f"편향 제곱의 변화는 y의 평균이 {after[0] - before[0]:z.6f}, 깊이 1 나무가 "
        f"{after[1] - before[1]:+.6f}, 깊이 12 나무가 {after[2] - before[2]:+.6f}입니다.",
        notes=NOTES,
    )
