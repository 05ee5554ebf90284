from functools import partial

import numpy as np

from exercises.lectures.linear import PLAIN, draw_linear, ols_test
from exercises.lectures.record import generator, lecture_table
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress

KS, REPEATS = (2, 5, 10, 60), 200
OTHER_DATA = (
    "강의는 참 오차를 잴 자료와 겹 수마다의 자료를 모두 따로 뽑습니다. 마지막 열은 내 함수가 "
    "돌려준 값 그대로, 교차검증을 한 바로 그 자료의 참 오차를 뺀 것입니다."
)


def figure(kfold_bias: Answer, progress: Progress) -> Figure:
    fit, test, rng = partial(fit_ridge, lam=PLAIN), ols_test(), generator("fold-count-bias")

    def draw(shuffled: bool) -> tuple[np.ndarray, np.ndarray]:
        X, y, _ = draw_linear(rng, 60, 20, test.w)
        order = rng.permutation(60) if shuffled else np.arange(60)
        return X[order], y[order]

    def measure(k: int, shuffled: bool) -> tuple[float, float]:
        datasets = [draw(shuffled) for _ in range(REPEATS)]
        biases, true_error = kfold_bias(fit, datasets, [k], test.X, test.y)
        return biases[0], true_error

    _, true_error = measure(2, shuffled=False)
    paired, own_true_errors = np.array([measure(k, shuffled=True) for k in progress(KS)]).T
    means = paired + own_true_errors
    biases = means - true_error
    table = lecture_table(
        "fold-count-bias",
        Column("교차검증 평균", means),
        Column("참 오차", [true_error] * len(KS)),
        Column("치우친 정도", biases, asked=[0, 1]),
        extra=[Column("같은 자료로 재면", paired)],
    )
    curve, guide = Curve("교차검증 평균", KS, means), Guide("참 오차", y=true_error)
    return Figure(
        about="표본 60개, 계수 20개인 자료를 겹 수마다 200벌씩 뽑아 내 함수에 넣었습니다.",
        tables=[table],
        answer=f"치우친 정도는 2겹이 {biases[0]:.6f}, 5겹이 {biases[1]:.6f}입니다.",
        plots=[Plot("겹 수 (로그 눈금)", "오차", [curve], [guide], log_x=True)],
        notes=[OTHER_DATA],
    )
