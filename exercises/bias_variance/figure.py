import numpy as np

from exercises.lectures.forests import SINE_REPEATS, sine
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Figure, Progress

RECORDED = recorded(__file__)
# The lecture's last row says the same as its third.
ROWS = (0, 1, 2)
NOTES = [
    f"반복이 {SINE_REPEATS}번뿐이라 편향 제곱에는 분산의 1/{SINE_REPEATS - 1}이 섞여 있습니다. "
    "그것을 뺀 값이 '보정한 편향 제곱'이고, 작은 차이는 이 열로 견줘야 합니다.",
    "100그루까지 넣은 표 전체는 bagged_predict의 검산에 있습니다.",
]


def figure(bias_variance: Answer, progress: Progress) -> Figure:
    _, truth = sine(1200)
    preds = RECORDED["preds"].astype(float)
    bias2, variance = np.array([bias_variance(row, truth) for row in progress(preds)]).T
    table = lecture_table(
        "bias-variance",
        Column("편향 제곱", bias2, asked=[1, 2]),
        Column("분산", variance, asked=[1, 2]),
        rows=ROWS,
        extra=[Column("보정한 편향 제곱", bias2 - variance / (SINE_REPEATS - 1))],
    )
    return Figure(
        about=f"사인 곡선의 잡음을 {SINE_REPEATS}번 새로 뽑아 얻은 예측을 내 함수에 넣었습니다.",
        tables=[table],
        answer=f"깊이 12인 나무를 25그루 평균 내면 분산은 {variance[2] - variance[1]:+.6f}, "
        f"편향 제곱은 {bias2[2] - bias2[1]:+.6f}만큼 바뀝니다.",
        notes=NOTES,
    )
