import numpy as np

from exercises.lectures.linear import (
    LAMBDAS,
    equal_folds,
    ridge_cv,
    ridge_test,
    ridge_train,
    ridge_true_errors,
)
from exercises.lectures.record import generator, lecture_table
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress

COUNTS, LAMBDA = (1, 5, 20, 100), 0.2
ONE_DRAW = (
    "강의의 표는 행마다 후보를 새로 뽑아 한 번 해 본 결과입니다. 기댓값은 마지막 행의 후보 "
    "100개에서 그만큼을 고르는 모든 경우의 평균입니다."
)
LUCK = (
    "후보가 1개일 때의 기댓값도 참 오차보다 낮습니다. 그 차이는 고르기 때문이 아니라 이 표본의 "
    "운입니다."
)


def figure(best_of_many: Answer, progress: Progress) -> Figure:
    data, rng = ridge_train(), generator("best-of-many")
    truth = ridge_true_errors(data, ridge_test())[LAMBDAS.index(LAMBDA)]
    by_row = [
        best_of_many(np.array([ridge_cv(data, equal_folds(rng, 5, 10), LAMBDA) for _ in range(m)]))
        for m in COUNTS
    ]
    # Choosing all m of m candidates leaves one combination: the lecture's single try.
    least, expected = [row[-1] for row in by_row], by_row[-1]
    table = lecture_table(
        "best-of-many",
        Column("최소 교차검증 값", least, asked=[0, 3]),
        Column("참 오차", [truth] * len(COUNTS)),
        extra=[Column("최소값의 기댓값", [expected[m - 1] for m in COUNTS])],
    )
    curves = [
        Curve("최소값의 기댓값", range(1, COUNTS[-1] + 1), expected),
        Curve("한 번 해 본 최소값", COUNTS, least, joined=False),
    ]
    guide = Guide("참 오차", y=truth)
    return Figure(
        about=f"강의의 릿지 회귀에서 λ = {LAMBDA:g} 하나를 나누기만 바꿔 가며 재고, 그 교차검증 "
        "값들을 후보로 삼아 내 함수에 넣었습니다.",
        tables=[table],
        answer=f"최소 교차검증 값은 후보가 1개일 때 {least[0]:.6f}, 100개일 때 "
        f"{least[3]:.6f}입니다. 참 오차는 그대로인데 고르는 것만으로 값이 내려갑니다.",
        plots=[Plot("후보 수 (로그 눈금)", "오차", curves, [guide], log_x=True)],
        notes=[ONE_DRAW, LUCK],
    )
