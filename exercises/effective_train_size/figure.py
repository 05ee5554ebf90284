import numpy as np

from exercises.lectures.linear import PLAIN, draw_linear, equal_folds, ols_test, ridge_fold_errors
from exercises.lectures.record import generator, lecture_table
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress

N, P, KS = 60, 20, (2, 5, 10, 60)
CURVE = (
    "학습 곡선은 이런 자료 m행으로 학습한 최소제곱의 기대 오차를 식 1 + 20/(m−21)로 구한 것입니다."
)


def _mean_cv(row: int, w: np.ndarray) -> float:
    rng, values = generator("fold-count-bias", row), []
    for _repeat in range(200):
        X, y, _ = draw_linear(rng, N, P, w)
        values.append(
            ridge_fold_errors(X, y, PLAIN, equal_folds(rng, KS[row], N // KS[row])).mean()
        )
    return float(np.mean(values))


def figure(effective_train_size: Answer, progress: Progress) -> Figure:
    sizes, w = np.arange(28, 71), ols_test().w
    errors = 1 + P / (sizes - P - 1)
    cvs = [_mean_cv(row, w) for row in progress(range(len(KS)))]
    readings = [effective_train_size(sizes, errors, N, k, cv) for k, cv in zip(KS, cvs)]
    trained, biases, matched = np.array(readings, dtype=float).T
    read_off = [
        Column("학습 행 수", trained, decimals=1),
        Column("곡선에서 읽은 행 수", matched, decimals=1),
        Column("곡선이 내다본 치우침", biases),
    ]
    curves = [Curve("학습 곡선", sizes, errors), Curve("교차검증 평균", trained, cvs, joined=False)]
    return Figure(
        about="표본 60개, 계수 20개인 회귀의 교차검증 평균을 내 함수로 학습 곡선에 대어 봤습니다.",
        tables=[lecture_table("fold-count-bias", Column("교차검증 평균", cvs), extra=read_off)],
        answer=f"2겹 교차검증 값은 곡선에서 {matched[0]:.1f}행짜리 모형의 오차입니다.",
        plots=[Plot("학습 행 수", "오차", curves, [Guide(f"n = {N}", x=N)])],
        notes=[CURVE],
    )
