from functools import partial

import numpy as np

from exercises.lectures.forests import SINE_MIN_LEAF, SINE_REPEATS, SINE_ROWS, sine, sine_repeats
from exercises.lectures.record import lecture_table
from exercises.lectures.steps import fit_steps
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress, Table

NOISE = (
    f"반복이 {SINE_REPEATS}번뿐이라 분산의 1/{SINE_REPEATS - 1}이 섞인 값입니다. 그것을 뺀 "
    "값이 '보정한 편향 제곱'이고, 작은 차이는 그 열로 견줘야 합니다."
)


def figure(bagged_predict: Answer, progress: Progress) -> Figure:
    X_new, truth = sine(1200)
    fits = [partial(fit_steps, depth=depth, min_leaf=SINE_MIN_LEAF) for depth, _ in SINE_ROWS]
    drift, total = np.zeros((len(fits), len(truth))), np.zeros(len(fits))
    distinct = []
    # One repeat of every row at a time, so that the progress bar moves evenly.
    repeats = zip(*map(sine_repeats, range(len(fits))))
    for repeat, data in enumerate(progress(repeats, SINE_REPEATS)):
        for row, fit in enumerate(fits):
            curve = np.array(bagged_predict(fit, *data[row], X_new), dtype=float)
            drift[row] += (curve - truth) / SINE_REPEATS
            total[row] += np.mean((curve - truth) ** 2) / SINE_REPEATS
            if repeat == 0:
                distinct.append(len(np.unique(curve.round(8))))
    bias2 = np.mean(drift**2, axis=1)
    variance = total - bias2
    # Two tables, since one would be wider than the page.
    errors = lecture_table(
        "bias-variance",
        Column("편향 제곱", bias2, notes={3: NOISE}),
        Column("분산", variance, asked=[1, 3]),
        extra=[Column("보정한 편향 제곱", bias2 - variance / (SINE_REPEATS - 1))],
    )
    rest = lecture_table(
        "bias-variance",
        Column("합", total),
        Column("예측값 가짓수", distinct),
    )
    counts = [count for _, count in SINE_ROWS[1:]]
    curves = [Curve("분산", counts, variance[1:]), Curve("편향 제곱", counts, bias2[1:])]
    return Figure(
        about=f"사인 곡선의 잡음을 {SINE_REPEATS}번 새로 뽑고, 그때마다 내 함수로 숲을 심어 "
        "1200곳에서 예측했습니다.",
        tables=[errors, Table("같은 표의 나머지 열", rest.columns)],
        answer=f"분산은 깊이 12인 나무 한 그루가 {variance[1]:.6f}, "
        f"100그루 숲이 {variance[3]:.6f}입니다.",
        plots=[Plot("그루 수 (깊이 12)", "오차", curves)],
    )
