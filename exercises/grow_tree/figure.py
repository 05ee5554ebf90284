from typing import Any

import numpy as np

from exercises.lectures.record import lecture_table
from exercises.lectures.xor import MIN_LEAF, lecture_cut, xor
from exercises.toolkit.splitters import split_in_half
from grader.figures.model import Answer, Column, Figure, Progress

DEPTHS = (1, 2, 3, 5)
LUCKY = "깊이 2로 이만큼 맞힌 것은 운이 좋은 경우입니다. accuracy_by_depth의 표에서 다시 봅니다."


def _find_split(X: np.ndarray, y: np.ndarray, min_leaf: int) -> tuple[int, float] | None:
    # The lecture's search has its own min_leaf built in. Only a wrong answer asks for another.
    return lecture_cut(X, y) if min_leaf == MIN_LEAF else split_in_half(X, y, min_leaf)


def figure(grow_tree: Answer, progress: Progress) -> Figure:
    X, y = xor()

    def hits_by_leaf(node: dict[str, Any], is_here: np.ndarray) -> list[int]:
        """How many of the lecture's labels each leaf gets right, if any row reaches it."""
        if not is_here.any():
            return []
        if "value" in node:
            return [int(np.sum(y[is_here] == (node["value"] > 0.5)))]
        is_above = X[:, int(node["column"])] > node["threshold"]
        left = hits_by_leaf(node["left"], is_here & ~is_above)
        return left + hits_by_leaf(node["right"], is_here & is_above)

    accuracy, leaves = [], []
    for depth in progress(DEPTHS):
        tree = grow_tree(_find_split, X, y, depth, MIN_LEAF)
        hits = hits_by_leaf(tree, np.full(len(y), True))
        accuracy.append(sum(hits) / len(y))
        leaves.append(len(hits))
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
