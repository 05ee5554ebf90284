from typing import Any

import numpy as np

from exercises.lectures.growing import Learner, Tree
from exercises.lectures.record import lecture_table
from exercises.lectures.splitting import GRID_12
from exercises.lectures.xor import xor
from grader.figures.model import Answer, Column, Figure, Progress

DEPTHS = (1, 2, 3, 5)
LUCKY = "깊이 2로 이만큼 맞힌 것은 운이 좋은 경우입니다. accuracy_by_depth의 표에서 다시 봅니다."


def _lecture_split(X: np.ndarray, y: np.ndarray, min_leaf: int) -> tuple[int, float] | None:
    top = Learner(1, min_leaf, grid=GRID_12).fit(X, y).as_dict()
    return None if "value" in top else (top["column"], top["threshold"])


def _flattened(tree: dict[str, Any]) -> Tree:
    nodes, rows = [tree], []
    for number, node in enumerate(nodes):
        if "value" in node:
            rows.append((0, np.inf, number, node["value"]))
        else:
            rows.append((int(node["column"]), node["threshold"], len(nodes), 0.0))
            nodes += node["left"], node["right"]
    columns, thresholds, lefts, values = map(np.array, zip(*rows))
    return Tree(columns, thresholds, lefts, values, depth=len(nodes))


def figure(grow_tree: Answer, progress: Progress) -> Figure:
    X, y = xor()
    trees = [_flattened(grow_tree(_lecture_split, X, y, depth, 5)) for depth in progress(DEPTHS)]
    accuracy = [np.mean((tree(X) > 0.5) == y) for tree in trees]
    leaves = [len(set(tree.leaves(X))) for tree in trees]
    table = lecture_table(
        "xor-depth",
        Column("정확도", accuracy, notes={1: LUCKY}),
        rows=range(1, 5),
        extra=[Column("잎의 수", leaves)],
    )
    return Figure(
        about="강의의 나눔 찾기를 find_split으로 주고, 내 함수로 XOR 자료에서 나무를 키웠습니다.",
        tables=[table],
        answer=f"max_depth가 5일 때 잎은 많아야 32개인데, 이 나무의 잎은 {leaves[-1]}개입니다.",
    )
