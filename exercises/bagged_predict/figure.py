import numpy as np

from exercises.lectures.forests import SETTINGS, SINE_REPEATS, sine, sine_repeats
from exercises.lectures.record import lecture_table
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress, Table

ROWS = SETTINGS["bias-variance"]
NOISE = (
    f"반복이 {SINE_REPEATS}번뿐이라 분산의 1/{SINE_REPEATS - 1}이 섞인 값입니다. 그것을 뺀 "
    "'보정한 편향 제곱'을 보면, 숲은 작은 편향을 오히려 조금 키웁니다."
)


def _variance(preds: np.ndarray) -> float:
    """Half the mean squared gap between two repeats: the usual way solves bias_variance."""
    return float(np.mean([np.mean((preds - repeat) ** 2) for repeat in preds])) / 2


def figure(bagged_predict: Answer, progress: Progress) -> Figure:
    X_new, truth = sine(1200)
    preds = np.empty((len(ROWS), SINE_REPEATS, len(truth)))
    # One repeat of every row at a time, so that the progress bar moves evenly.
    repeats = zip(*map(sine_repeats, range(len(ROWS))))
    for repeat, data in enumerate(progress(repeats, SINE_REPEATS)):
        for row, (learner, _, _) in enumerate(ROWS):
            preds[row, repeat] = bagged_predict(learner.fit, *data[row], X_new)

    total = np.mean((preds - truth) ** 2, axis=(1, 2))
    variance = np.array([_variance(row) for row in preds])
    bias2 = total - variance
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
        Column("예측값 가짓수", [len(np.unique(first.round(8))) for first in preds[:, 0]]),
    )
    counts = [count for _, count, _ in ROWS[1:]]
    curves = [Curve("분산", counts, variance[1:]), Curve("편향 제곱", counts, bias2[1:])]
    return Figure(
        about=f"사인 곡선의 잡음을 {SINE_REPEATS}번 새로 뽑고, 그때마다 내 함수로 숲을 심어 "
        "1200곳에서 예측했습니다.",
        tables=[errors, Table("같은 표의 나머지 열", rest.columns)],
        answer=f"분산은 깊이 12인 나무 한 그루가 {variance[1]:.6f}, "
        f"100그루 숲이 {variance[3]:.6f}입니다.",
        plots=[Plot("그루 수 (깊이 12)", "오차", curves)],
    )
