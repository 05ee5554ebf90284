from functools import partial

import numpy as np

from exercises.lectures.linear import LEAK
from exercises.lectures.record import lecture_table
from exercises.lectures.repeats import KEPT_COLUMNS, LEAK_REPEATS, covarying_columns, leak_repeats
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Figure, Progress

NEW_ROWS = 1000
NOISE_FLOOR = (
    "강의의 1은 잰 값이 아니라 잡음만의 오차입니다. 쓸모없는 변수로 학습한 모형을 새 자료에서 "
    "재면 그보다 큽니다."
)


def figure(selection_leak: Answer, progress: Progress) -> Figure:
    fit, rng, errors = partial(fit_ridge, lam=LEAK), np.random.default_rng(212), []
    X_new = rng.standard_normal((NEW_ROWS, 3000))
    for X, y, *splits in progress(leak_repeats(), LEAK_REPEATS):
        y_new = rng.standard_normal(NEW_ROWS)
        # The lecture measures its two orders on different folds, so each takes a call.
        first, second = (
            selection_leak(fit, covarying_columns, X, y, folds, X_new, y_new) for folds in splits
        )
        errors.append([first[0], second[1], second[2]])
    before, inside, truth = np.mean(errors, axis=0)
    column = Column(
        "5 겹 교차검증 오차", [before, inside, truth], asked=[0, 1], notes={2: NOISE_FLOOR}
    )
    return Figure(
        about=f"라벨과 아무 상관 없는 변수 3000개에서 {KEPT_COLUMNS}개를 고르는 실험을 내 함수로 "
        f"{LEAK_REPEATS}번 반복했습니다. 참 오차는 새 자료 {NEW_ROWS}개로 쟀습니다.",
        tables=[lecture_table("selection-leak", column)],
        answer=f"오차는 먼저 고르면 {before:.6f}, 겹 안에서 고르면 {inside:.6f}입니다. 참 오차와의 "
        f"차는 각각 {before - truth:+.3f}, {inside - truth:+.3f}입니다.",
    )
