import numpy as np

from exercises.lectures.forests import POSITIVE_RATES
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

RECORDED = recorded(__file__)
THRESHOLDS = np.arange(20) / 20


def figure(recall_at: Answer, progress: Progress) -> Figure:
    rows = []
    for rate, scores, y in zip(progress(POSITIVE_RATES), RECORDED["scores"], RECORDED["y"]):
        accuracies = [np.mean((scores > threshold) == y) for threshold in (0.5, rate)]
        rows.append([*accuracies, recall_at(scores, y, 0.5), recall_at(scores, y, rate)])
    accuracy, lowered_accuracy, recall, lowered_recall = np.array(rows).T
    table = lecture_table(
        "class-imbalance",
        Column("정확도", accuracy),
        Column("양성 재현율", recall, asked=[3]),
        Column("문턱을 비율로 낮추면 재현율", lowered_recall, asked=[3]),
    )
    # The loop ends on the rarest positives, whose scores these are.
    curves = [
        Curve("재현율", THRESHOLDS, [recall_at(scores, y, t) for t in THRESHOLDS]),
        Curve("정확도", THRESHOLDS, [np.mean((scores > t) == y) for t in THRESHOLDS]),
    ]
    return Figure(
        about="양성 비율마다 40그루를 심고, 검증 자료 2000행의 재현율을 내 함수로 쟀습니다.",
        tables=[table],
        answer=f"양성 비율이 0.02일 때 재현율은 문턱 0.5에서 {recall[3]:.6f}, "
        f"문턱 0.02에서 {lowered_recall[3]:.6f}입니다.",
        plots=[Plot("문턱 (양성 비율 0.02)", "비율", curves)],
        notes=[
            "강의의 표에는 문턱을 낮춘 대가가 없습니다. 음성도 양성이라고 부르게 되어, 마지막 행의 "
            f"정확도는 {accuracy[3]:.4f}에서 {lowered_accuracy[3]:.4f}까지 떨어집니다."
        ],
    )
