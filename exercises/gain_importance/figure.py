import numpy as np

from exercises.lectures.forests import lecture_forest, seven_features
from exercises.lectures.record import lecture_table
from exercises.toolkit.splitters import variance_impurity
from grader.figures.model import Answer, Column, Figure, Progress

ALL_ROWS = (
    "강의는 나무마다 700줄을 모두 내려보냅니다. "
    "그 나무를 키운 붓스트랩 표본으로 재는 것이 맞습니다."
)
OTHER_HALF = "같은 질문의 섞기 중요도는 permutation_importance의 표에 있습니다."


def figure(gain_importance: Answer, progress: Progress) -> Figure:
    X, y = seven_features()
    forest = lecture_forest("importance-forest")
    trees = [tree.as_dict() for tree in forest.trees]
    every_row = np.tile(np.arange(len(y)), (len(trees), 1))
    # On 0/1 labels the variance is half the Gini impurity, so the shares are the same.
    as_printed, as_grown = (
        gain_importance(variance_impurity, trees, samples, X, y)
        for samples in progress([every_row, forest.samples])
    )
    table = lecture_table(
        "gain-importance",
        Column("나눔 이득 중요도", as_printed, asked=[3], notes={3: ALL_ROWS}),
        extra=[
            Column("붓스트랩 표본으로", as_grown),
            Column("가짓수", [len(np.unique(column)) for column in X.T]),
        ],
    )
    return Figure(
        about="강의의 80그루를 내 함수로 돌았습니다. 참으로 쓰이는 변수는 1번, 3번, 4번입니다.",
        tables=[table],
        answer=f"4번 변수의 나눔 이득 중요도는 강의처럼 재면 {as_printed[3]:.6f}, "
        f"붓스트랩 표본으로 재면 {as_grown[3]:.6f}입니다.",
        notes=[OTHER_HALF],
    )
