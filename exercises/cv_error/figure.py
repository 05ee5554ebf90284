from functools import partial

import numpy as np

from exercises.lectures.linear import PLAIN, draw_linear, equal_folds, ols_test
from exercises.lectures.record import generator, lecture_table, recorded
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Figure, Progress

RECORDED = recorded(__file__)


def figure(cv_error: Answer, progress: Progress) -> Figure:
    fit, test, rng = partial(fit_ridge, lam=PLAIN), ols_test(), generator("error-estimates")
    errors = []
    for _repeat in progress(range(200)):
        X, y, _ = draw_linear(rng, 60, 20, test.w)
        rng.permutation(60)  # The lecture draws its hold-out here.
        errors.append(cv_error(fit, X, y, equal_folds(rng, 5, 12)))
    by_way = np.array([RECORDED["training"], errors, RECORDED["true"]])
    means, spreads = np.mean(by_way, axis=1), np.std(by_way, axis=1)
    gaps = means - means[2]
    table = lecture_table(
        "error-estimates",
        Column("평균", means),
        Column("참 오차와의 차", gaps, asked=[0, 1]),
        Column("표준편차", spreads),
        rows=[0, 2, 3],
    )
    return Figure(
        about="표본 60개, 계수 20개인 자료를 200번 새로 뽑아 내 함수로 5겹 교차검증을 했습니다.",
        tables=[table],
        answer=f"참 오차와의 차가 학습 오차는 {gaps[0]:+.6f}, 교차검증은 {gaps[1]:+.6f}입니다.",
    )
