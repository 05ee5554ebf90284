import numpy as np

from exercises.lectures.forests import seven_features
from exercises.lectures.record import lecture_table, recorded, recorded_trees
from grader.figures.model import Answer, Column, Figure, Progress

RECORDED = recorded(__file__)
ALL_ROWS = (
    "강의는 나무마다 700행을 모두 내려보냅니다. "
    "그 나무를 키운 붓스트랩 표본으로 재는 것이 맞습니다."
)
OTHER_HALF = "같은 질문의 섞기 중요도는 permutation_importance의 표에 있습니다."


def _discord(signs: np.ndarray) -> float:
    """An impurity for labels of −1 and +1, which gives the lecture's shares. 0 for none."""
    return float(1 - (np.sum(signs) / len(signs)) ** 2) if len(signs) else 0.0


def figure(gain_importance: Answer, progress: Progress) -> Figure:
    X, y = seven_features()
    signs = np.where(y, 1.0, -1.0)
    trees = recorded_trees(RECORDED["trees"])
    every_row = np.tile(np.arange(len(y)), (len(trees), 1))
    as_printed, as_grown = (
        gain_importance(_discord, trees, samples, X, signs)
        for samples in progress([every_row, RECORDED["samples"]])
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
