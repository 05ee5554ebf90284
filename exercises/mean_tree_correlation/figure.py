import numpy as np

from exercises.lectures.record import lecture_table, printed, recorded
from grader.figures.model import Answer, Column, Figure, Progress

RECORDED = recorded(__file__)
NOTES = [
    "강의의 '한 그루 정확도'는 첫 나무 하나의 값이라서, 여기에는 25그루 각각의 평균을 실었습니다.",
    "이 상관은 여러 행에 걸쳐 잰 것입니다. 분산 공식의 ρ는 한 점에서 학습 자료를 바꿔 가며 잽니다.",
]


def figure(mean_tree_correlation: Answer, progress: Progress) -> Figure:
    correlations = np.array([mean_tree_correlation(preds) for preds in progress(RECORDED["preds"])])
    of_trees, of_forests = RECORDED["tree_accuracy"], RECORDED["forest_accuracy"]
    table = lecture_table(
        "tree-diversity",
        Column("나무끼리 예측 상관", correlations, asked=[3]),
        Column("25 그루 정확도", of_forests, asked=[1]),
        extra=[Column("한 그루 평균", of_trees)],
    )
    methods = printed("tree-diversity", "어떻게 다르게 만드나")
    least, best = correlations.argmin(), of_forests.argmax()
    return Figure(
        about="네 방법으로 25그루씩 심고, 검증 자료 2500행에 낸 예측의 상관을 내 함수로 쟀습니다.",
        tables=[table],
        answer=f"상관이 가장 낮은 방법은 '{methods[least]}'({correlations[least]:.6f})이고, "
        f"25그루 정확도가 가장 높은 방법은 '{methods[best]}'({of_forests[best]:.6f})입니다.",
        notes=NOTES,
    )
