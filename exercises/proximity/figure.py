import numpy as np

from exercises.lectures.forests import seven_features
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Figure, Progress

RECORDED = recorded(__file__)
TREES, ROWS = RECORDED["leaves"].shape
FITTED = "나무가 학습에 쓴 행까지 센 값입니다. 둘 다 안 본 행인 쌍만 세면 차이가 이보다 작습니다."


def figure(proximity: Answer, progress: Progress) -> Figure:
    _, y = seven_features()
    table = np.array(proximity(RECORDED["leaves"]))
    first, second = np.triu_indices(ROWS, 1)
    pairs, same_class = table[first, second], y[first] == y[second]
    same, different = pairs[same_class], pairs[~same_class]
    columns = [
        Column("평균 근접도", [same.mean(), different.mean()], asked=[0, 1]),
        Column("쌍의 개수", [len(same), len(different)]),
    ]
    return Figure(
        about=f"강의의 숲에서 앞의 {TREES}그루와 {ROWS}행을 골라 근접도를 내 함수로 쟀습니다.",
        tables=[lecture_table("proximity", *columns)],
        answer=f"같은 갈래끼리는 {same.mean():.6f}, 다른 갈래끼리는 {different.mean():.6f}입니다.",
        notes=[FITTED],
    )
