from functools import partial

import numpy as np

from exercises.lectures.linear import LEAK
from exercises.lectures.record import lecture_table
from exercises.lectures.repeats import KEPT_COLUMNS, LEAK_REPEATS, covarying_columns, leak_repeats
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Figure, Progress

COVARIANCE = "강의는 상관이 큰 변수를 고른다고 하지만, 강의의 코드도 이 문제도 공분산으로 고릅니다."


def figure(cv_with_selection: Answer, progress: Progress) -> Figure:
    fit, errors = partial(fit_ridge, lam=LEAK), []
    for X, y, first_folds, inside_folds in progress(leak_repeats(), LEAK_REPEATS):
        # Given only the columns chosen beforehand, the answer has nothing left to choose.
        first = cv_with_selection(fit, X[:, covarying_columns(X, y)], y, first_folds, KEPT_COLUMNS)
        errors.append([first, cv_with_selection(fit, X, y, inside_folds, KEPT_COLUMNS)])
    before, inside = np.mean(errors, axis=0)
    column = Column("5 겹 교차검증 오차", [before, inside], asked=[0, 1])
    return Figure(
        about=f"라벨과 아무 상관 없는 변수 3000개에서 {KEPT_COLUMNS}개를 고르는 실험을 "
        f"{LEAK_REPEATS}번 반복했습니다. 첫 행은 전체 자료로 먼저 고른 변수만, 둘째 행은 3000개를 "
        "모두 내 함수에 넣은 것입니다.",
        tables=[lecture_table("selection-leak", column, rows=[0, 1])],
        answer=f"오차는 먼저 고르면 {before:.6f}, 겹 안에서 고르면 {inside:.6f}입니다. 라벨이 "
        "분산 1인 잡음이라 참 오차는 1보다 작을 수 없습니다.",
        notes=[COVARIANCE],
    )
