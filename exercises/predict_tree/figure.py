import numpy as np

from exercises.lectures.record import lecture_table, recorded, recorded_trees
from exercises.lectures.xor import xor
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

RECORDED = recorded(__file__)


def figure(predict_tree: Answer, progress: Progress) -> Figure:
    X, y = xor()
    trees = recorded_trees(RECORDED["trees"])  # Of depths 1, 2, 3 and 5.
    answers = [np.array(predict_tree(tree, X)) > 0.5 for tree in progress(trees)]
    accuracy = [np.mean(answer == y) for answer in answers]
    sides = {"깊이 2의 답이 0": X[~answers[1]], "깊이 2의 답이 1": X[answers[1]]}
    points = [Curve(label, rows[:, 0], rows[:, 1], joined=False) for label, rows in sides.items()]
    return Figure(
        about="강의가 XOR 자료로 키운 나무 네 그루를 내 함수로 따라 내려갔습니다.",
        tables=[lecture_table("xor-depth", Column("정확도", accuracy), rows=range(1, 5))],
        answer=f"정확도는 한 번 물으면 {accuracy[0]:.3f}, 두 번 물으면 {accuracy[1]:.3f}입니다.",
        plots=[Plot("0번 열", "1번 열", points)],
    )
