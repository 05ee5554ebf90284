import numpy as np

from exercises.lectures.forests import LINE_QUERIES
from exercises.lectures.record import lecture_table, recorded, recorded_trees
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress

RECORDED = recorded(__file__)
GRID = np.linspace(0, 10, 201)
BELOW_HIGH = "값이 가장 큰 잎의 자리가 나무마다 같지는 않아서, 예측은 천장에 조금 못 미칩니다."


def figure(forest_bounds: Answer, progress: Progress) -> Figure:
    trees = recorded_trees(RECORDED["trees"])
    predictions, low, high = forest_bounds(trees, LINE_QUERIES[:, None])
    truth = 2 * LINE_QUERIES
    table = lecture_table(
        "extrapolation",
        Column("숲의 예측", predictions, asked=[3, 4]),
        Column("차", predictions - truth),
        extra=[Column("참값", truth, decimals=1)],
    )
    curves = [
        Curve("숲의 예측", GRID, forest_bounds(trees, GRID[:, None])[0]),
        Curve("참 함수 2x", GRID[[0, -1]], 2 * GRID[[0, -1]]),
    ]
    guides = [Guide("천장 (high)", y=high), Guide("학습 범위의 끝", x=3)]
    return Figure(
        about="x가 0에서 3 사이인 300행으로 심은 강의의 40그루를 내 함수에 넣었습니다.",
        tables=[table],
        answer=f"숲의 예측은 x = 5에서 {predictions[3]:.6f}, "
        f"x = 10에서 {predictions[4]:.6f}입니다. "
        f"어떤 x를 넣어도 예측은 {low:.6f} 이상 {high:.6f} 이하입니다.",
        plots=[Plot("x", "y", curves, guides)],
        notes=[BELOW_HIGH],
    )
