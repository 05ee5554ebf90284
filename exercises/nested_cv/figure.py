import numpy as np

from exercises.lectures.linear import LAMBDAS, Linear, ridge_cv, ridge_train, ridge_true_errors
from exercises.lectures.record import generator, lecture_table, printed
from exercises.lectures.repeats import NESTED_REPEATS, Nesting, draw_nesting, nested_repeats
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Figure, Progress, Table

SHARED = (
    "강의의 코드는 λ마다 안쪽 겹을 새로 나눕니다. 이 문제는 확인 3-1대로 모든 후보가 같은 안쪽 "
    "겹을 쓰므로 값이 다릅니다."
)


def figure(nested_cv: Answer, progress: Progress) -> Figure:
    def nested(data: Linear, folds: Nesting) -> tuple[float, list[float]]:
        error, picks = nested_cv(
            fit_ridge, data.X, data.y, list(LAMBDAS), folds.outer, folds.inner[0]
        )
        return error, picks

    errors, varied = [], 0
    for train, test, flat_folds, nesting in progress(nested_repeats(), NESTED_REPEATS):
        flat = np.array([ridge_cv(train, flat_folds, lam) for lam in LAMBDAS])
        error, picks = nested(train, nesting)
        errors.append([flat.min(), error, ridge_true_errors(train, test)[flat.argmin()]])
        varied += len(set(picks)) > 1
    means = np.mean(errors, axis=0)
    table = lecture_table(
        "nested-cv",
        Column("40 번 평균", means, notes={1: SHARED}),
        Column("참 오차와의 차", means - means[2], notes={1: SHARED}),
    )
    _, picks = nested(ridge_train(), draw_nesting(generator("nested-picks")))
    names = [f"바깥 겹 {i}" for i in range(1, 6)]
    lecture = [printed("nested-picks", name)[0] for name in names]
    picked = Column("고른 λ", picks, lecture, notes=dict.fromkeys((0, 3), SHARED))
    return Figure(
        about=f"표본 50개, 변수 30개인 자료를 {NESTED_REPEATS}번 새로 뽑아 내 함수로 바깥 5겹, "
        "안쪽 4겹의 중첩 교차검증(강의의 '두 겹 교차검증')을 했습니다. 둘째 표는 강의 문제 3의 "
        "자료에서 고른 λ입니다.",
        tables=[table, Table("바깥 겹마다 고른 λ", [Column("어디", names), picked])],
        answer=f"중첩 교차검증 값은 평균 {means[1]:.6f}입니다. 자료 {NESTED_REPEATS}벌 가운데 "
        f"{varied}벌에서는 바깥 겹에 따라 고른 λ가 달랐습니다.",
    )
