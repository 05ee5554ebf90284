from functools import partial

import numpy as np

from exercises.lectures.linear import PLAIN, draw_linear, equal_folds, ols_test
from exercises.lectures.record import generator, lecture_table
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Figure, Progress


def figure(three_errors: Answer, progress: Progress) -> Figure:
    fit, test, rng = partial(fit_ridge, lam=PLAIN), ols_test(), generator("error-estimates")
    errors = []
    for _repeat in progress(range(200)):
        X, y, _ = draw_linear(rng, 60, 20, test.w)
        errors.append(three_errors(fit, X, y, rng.permutation(60)[40:], test.X, test.y))
        equal_folds(rng, 5, 12)  # The lecture cross-validates here.
    means = np.array(errors).mean(axis=0)
    table = lecture_table(
        "error-estimates",
        Column("평균", means, asked=[0, 2]),
        Column("참 오차와의 차", means - means[2]),
        Column("표준편차", np.std(errors, axis=0)),
        rows=[0, 1, 3],
    )
    return Figure(
        about="표본 60개, 계수 20개인 자료를 200번 새로 뽑아 내 함수로 세 오차를 쟀습니다.",
        tables=[table],
        answer=f"학습 자료로 잰 값은 {means[0]:.6f}이고 참 오차는 {means[2]:.6f}입니다.",
    )
