from functools import partial

import numpy as np

from exercises.lectures.linear import PLAIN, equal_folds, ols_fixed
from exercises.lectures.record import generator, lecture_table
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

KS = (2, 5, 10, 60)


def figure(repeated_cv: Answer, progress: Progress) -> Figure:
    fit, (X, y, _), rng = partial(fit_ridge, lam=PLAIN), ols_fixed(), generator("split-spread")
    rows = [
        repeated_cv(fit, X, y, [equal_folds(rng, k, 60 // k) for _ in range(100)])
        for k in progress(KS)
    ]
    means, spreads, ranges = np.array(rows, dtype=float).T
    table = lecture_table(
        "split-spread",
        Column("평균", means),
        Column("표준편차", spreads, asked=[1, 3]),
        Column("가장 큰 값 빼기 작은 값", ranges),
    )
    curve = Curve("교차검증 값의 평균 ± 표준편차", KS, means, band=spreads)
    return Figure(
        about="표본 60개, 계수 20개인 강의의 자료 한 벌을 겹 수마다 100번씩 다르게 나눠 내 함수에 "
        "넣었습니다.",
        tables=[table],
        answer=f"나누기만 바꿀 때의 표준편차는 5겹이 {spreads[1]:.6f}, 60겹이 "
        f"{spreads[3]:.6f}입니다. 60겹은 하나씩 빼기라서 나누는 방법이 하나뿐입니다.",
        plots=[Plot("겹 수 (로그 눈금)", "교차검증 오차", [curve], log_x=True)],
    )
