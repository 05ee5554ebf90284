import numpy as np

from exercises.lectures.forests import bowl_train
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

RECORDED = recorded(__file__)
COUNTS = (1, 2, 3, 5, 10, 15, 20, 30, 40, 50, 60)
LUCK = "이 낙관은 이 표본의 우연입니다. 자료를 새로 뽑아 되풀이하면 평균으로는 조금 비관됩니다."


def figure(oob_accuracy: Answer, progress: Progress) -> Figure:
    _, y = bowl_train()
    preds, samples = RECORDED["preds"], RECORDED["samples"]
    unseen = [oob_accuracy(preds[:count], samples[:count], y) for count in progress(COUNTS)]
    # The recorded accuracies are those of 1, 2, …, 60 trees.
    picked = np.array(COUNTS) - 1
    accuracies = np.column_stack([RECORDED["training"][picked], unseen, RECORDED["test"][picked]])
    gaps = accuracies[-1] - accuracies[-1, 2]
    table = lecture_table(
        "oob-accuracy",
        Column("정확도", accuracies[-1]),
        Column("검증과의 차", gaps, asked=[0, 1], notes={1: LUCK}),
    )
    names = ("학습 자료 그대로", "안 본 자료", "따로 둔 검증 자료")
    curves = [Curve(name, COUNTS, values) for name, values in zip(names, accuracies.T)]
    return Figure(
        about="600행으로 60그루를 심고, 안 본 자료의 정확도를 내 함수로 쟀습니다.",
        tables=[table],
        answer=f"검증 정확도와의 차가 학습 자료는 {gaps[0]:.6f}, 안 본 자료는 {gaps[1]:.6f}입니다.",
        plots=[Plot("그루 수", "정확도", curves)],
    )
