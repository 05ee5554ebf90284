import numpy as np

from exercises.lectures.linear import LAMBDAS, ridge_cv, ridge_fold_errors, ridge_true_errors
from exercises.lectures.record import lecture_table
from exercises.lectures.repeats import NESTED_REPEATS, nested_repeats
from grader.figures.model import Answer, Column, Figure, Progress

UNSHARED = (
    "강의의 코드는 확인 3-1과 달리 λ마다 안쪽 겹을 새로 나눕니다. 마지막 열은 같은 자료에서 모든 "
    "후보가 같은 안쪽 겹을 쓰게 한 값입니다."
)


def figure(nested_gaps: Answer, progress: Progress) -> Figure:
    flat, fresh, shared, outer, truths = [], [], [], [], []
    for train, test, folds, nesting in progress(nested_repeats(), NESTED_REPEATS):
        flat.append([ridge_cv(train, folds, lam) for lam in LAMBDAS])
        own = zip(LAMBDAS, nesting.inner)
        fresh.append([[ridge_cv(train, split, lam) for split in splits] for lam, splits in own])
        first = nesting.inner[0]
        shared.append([[ridge_cv(train, split, lam) for split in first] for lam in LAMBDAS])
        outer.append([ridge_fold_errors(train.X, train.y, lam, nesting.outer) for lam in LAMBDAS])
        truths.append(ridge_true_errors(train, test))
    gaps, shared_gaps = (
        nested_gaps(
            np.array(flat), np.swapaxes(inner, 1, 2), np.swapaxes(outer, 1, 2), np.array(truths)
        )
        for inner in (fresh, shared)
    )
    table = lecture_table(
        "nested-cv",
        Column("참 오차와의 차", gaps, asked=[0, 1], notes={1: UNSHARED}),
        rows=[0, 1],
        extra=[Column("안쪽 겹을 함께 쓰면", shared_gaps)],
    )
    return Figure(
        about=f"표본 50개, 변수 30개인 자료를 {NESTED_REPEATS}번 새로 뽑아 강의와 같은 겹으로 "
        "오차를 모두 재고, 그 네 표를 내 함수에 넣었습니다. 강의는 보통 교차검증을 '한 겹', "
        "중첩 교차검증을 '두 겹'이라고 부릅니다.",
        tables=[table],
        answer=f"참 오차와의 차는 보통 교차검증의 최소값이 {gaps[0]:.6f}, 중첩 교차검증 값이 "
        f"{gaps[1]:.6f}입니다. 둘 다 학습 자료가 줄어 위로 치우치는데, 보통 교차검증에서는 "
        "고르기의 낙관이 그것을 우연히 상쇄합니다.",
    )
