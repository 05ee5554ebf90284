import numpy as np

from exercises.lectures.linear import Linear, equal_folds, ols_fixed, ridge_cv
from exercises.lectures.record import lecture_table
from exercises.lectures.repeats import Folds, wobble_data, wobble_splits
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

M = 10


def _lined_up(data: Linear, own: Folds, shared: Folds) -> Linear:
    """`data` reordered so that `shared` cuts it as `own` did.

    The lecture splits its two experiments differently, and the exercise splits them alike.
    """
    rows = np.concatenate(own)[np.argsort(np.concatenate(shared))]
    return Linear(data.X[rows], data.y[rows], data.w)


def figure(split_vs_data: Answer, progress: Progress) -> Figure:
    firsts, rng = wobble_splits(), np.random.default_rng(212)
    new_data = [_lined_up(data, own, first) for (data, own), first in zip(wobble_data(), firsts)]
    splits = [[first, *(equal_folds(rng, 5, 12) for _ in range(M - 1))] for first in firsts]
    split_only, with_data = split_vs_data(ridge_cv, ols_fixed(), new_data, splits)
    table = lecture_table(
        "split-vs-data",
        Column("표준편차", [split_only[0], with_data[0]], asked=[0, 1]),
        extra=[Column(f"나누기 {M}개를 평균 내면", [split_only[-1], with_data[-1]])],
    )
    counts = range(1, M + 1)
    curves = [Curve("나누기만", counts, split_only), Curve("자료까지", counts, with_data)]
    return Figure(
        about="표본 60개, 계수 20개인 회귀를 100명이 저마다 5겹 교차검증으로 잽니다. 보고한 값의 "
        "표준편차를 내 함수로 구했습니다.",
        tables=[table],
        answer=f"표준편차는 나누기만 바꾸면 {split_only[0]:.6f}, 자료까지 바꾸면 "
        f"{with_data[0]:.6f}입니다. 나누기 {M}개를 평균 내면 각각 {split_only[-1]:.6f}, "
        f"{with_data[-1]:.6f}입니다.",
        plots=[Plot("평균 낸 나누기의 수 m", "표준편차", curves)],
    )
