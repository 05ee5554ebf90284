import numpy as np

from exercises.lectures.forests import LINE_QUERIES, line
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

RECORDED = recorded(__file__)
PLOTTED = (1, 2.5, 10)
INEXACT = "강의의 말대로 근접도를 정규화해 무게로 쓴 예측입니다. 숲의 예측과 조금 어긋납니다."


def figure(forest_weights: Answer, progress: Progress) -> Figure:
    X, y = line()
    leaves, new_leaves = RECORDED["leaves"], RECORDED["new_leaves"]
    weights = np.array(forest_weights(leaves, RECORDED["samples"], new_leaves))
    predictions, is_neighbour = weights @ y, weights > 1e-12
    neighbours = is_neighbour.sum(axis=1)
    # Weighing by normalised proximity is pooling the leaves of all the trees.
    pooled = [y[np.nonzero(leaves == leaf[:, None])[1]].mean() for leaf in new_leaves.T]
    table = lecture_table(
        "extrapolation",
        Column("숲의 예측", predictions),
        extra=[
            Column("무게의 합", weights.sum(axis=1), decimals=3),
            Column("이웃 수", neighbours),
            Column("근접도로 낸 예측", pooled, notes={0: INEXACT}),
        ],
    )
    curves = [
        Curve(f"x = {x:g}의 이웃", X[near, 0], row[near], joined=False)
        for x, row, near in zip(LINE_QUERIES, weights, is_neighbour)
        if x in PLOTTED
    ]
    return Figure(
        about="강의의 외삽 실험에 쓴 40그루에서 학습 자료 300행의 무게를 내 함수로 구하고, "
        "weights @ y로 숲의 예측을 다시 만들었습니다.",
        tables=[table],
        answer=f"x = 1의 예측 {predictions[0]:.6f}에 무게를 보태는 행은 300행 가운데 "
        f"{neighbours[0]}행뿐입니다.",
        plots=[Plot("학습 행의 x", "무게", curves)],
        notes=["이웃은 무게가 0보다 큰 학습 행입니다. 학습 자료의 x는 0에서 3 사이입니다."],
    )
