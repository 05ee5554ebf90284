import numpy as np

from exercises.lectures.xor import xor
from grader.figures.model import Answer, Column, Figure, Progress, Table

EXACT = "강의의 코드는 분위수 17곳만 잘라 보므로 첫 나눔의 자리가 이 표와 다릅니다."


def figure(best_split: Answer, progress: Progress) -> Figure:
    X, y = xor()
    scales = {
        "그대로": X,
        "0번 열 × 1000": X * [1000, 1],
        "1번 열 × 1000": X * [1, 1000],
        "표준화": (X - X.mean(axis=0)) / X.std(axis=0),
        "지수 함수 exp": np.exp(X),
    }
    columns, thresholds, sides = [], [], []
    for scaled in progress(scales.values()):
        j, t = best_split(scaled, y, 5)
        columns.append(int(j))
        thresholds.append(t)
        sides.append(scaled[:, int(j)] <= t)
    moved = [np.count_nonzero(left != sides[0]) for left in sides]
    table = [
        Column("눈금", scales),
        Column("고른 열", columns),
        Column("문턱", thresholds, decimals=3),
        Column("왼쪽 행 수", [np.count_nonzero(left) for left in sides]),
        Column("편이 바뀐 행 수", moved, asked=range(1, len(scales))),
    ]
    unmoved = "표의 어느 눈금에서도 결정나무의 첫 나눔은 행을 똑같이 가릅니다."
    return Figure(
        about="강의의 XOR 자료에서 눈금을 바꿔 가며 내 함수로 첫 나눔을 찾았습니다(min_leaf = 5).",
        tables=[Table("눈금을 바꿨을 때의 첫 나눔", table)],
        answer=f"눈금을 바꾸자 많게는 {max(moved)}행의 편이 바뀌었습니다."
        if any(moved)
        else unmoved,
        notes=[EXACT],
    )
