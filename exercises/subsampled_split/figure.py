from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np

from exercises.lectures.boxes import fit_boxes
from exercises.lectures.forests import MTRYS, bowl_accuracy, bowl_test, bowl_train
from exercises.lectures.quantiles import GRID_218
from exercises.lectures.record import generator, lecture_table
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

TREES = 50
FIRST_TREE = (
    "강의의 한 그루 정확도는 첫 나무 하나의 값입니다. 50그루 각각의 평균은 오른쪽에 있습니다."
)
OTHER_DRAWS = "열을 뽑거나 동점을 가르는 방법이 강의와 다르면, 맞는 답도 0.01쯤 다른 값을 냅니다."


def _search(X: np.ndarray, y: np.ndarray, j: int) -> tuple[float, float]:
    """The lecture's gain for column j, on its grid of quantiles, and the threshold."""
    order = X[:, j].argsort()
    n, ones_below = len(y), [0.0, *accumulate(y[order].tolist())]
    ones = ones_below[n]
    # The order of operations is the lecture's: its rounding decides between equal cuts.
    whole = 2 * (ones / n) * (1 - ones / n)
    best = 0.0, 0.0
    for size, threshold in GRID_218.cuts(X[order, j].tolist(), 1).items():
        p, q = ones_below[size] / size, (ones - ones_below[size]) / (n - size)
        gain = whole - (size * (2 * p * (1 - p)) + (n - size) * (2 * q * (1 - q))) / n
        if gain > best[0]:
            best = gain, threshold
    return best


def figure(subsampled_split: Answer, progress: Progress) -> Figure:
    def split(mtry: int, rng: np.random.Generator, X: np.ndarray, y: np.ndarray) -> Any:
        return subsampled_split(partial(_search, X, y), X.shape[1], mtry, rng)

    (X, y), (X_test, _) = bowl_train(), bowl_test()
    rows = []
    for row, mtry in enumerate(progress(MTRYS)):
        rng = generator("features-per-split", row)
        alone, summed = [], np.zeros(len(X_test))
        for _tree in range(TREES):
            sample = rng.integers(0, len(y), len(y))
            scores = fit_boxes(partial(split, mtry, rng), X[sample], y[sample], depth=12)(X_test)
            alone.append(bowl_accuracy(scores))
            summed += scores
        rows.append([alone[0], np.mean(alone), bowl_accuracy(summed / TREES)])
    first, each, together = np.array(rows).T
    table = lecture_table(
        "features-per-split",
        Column("한 그루 정확도", first, notes={0: FIRST_TREE}),
        Column("50 그루 정확도", together, asked=[0, 3]),
        extra=[Column("한 그루 평균", each)],
    )
    curves = [Curve("50그루", MTRYS, together), Curve("한 그루 평균", MTRYS, each)]
    return Figure(
        about="마디마다 내 함수로 나눔을 골라, 강의의 자료에 50그루짜리 숲 네 개를 심었습니다.",
        tables=[table],
        answer=f"50그루의 정확도는 변수를 1개 볼 때 {together[0]:.6f}, "
        f"6개 볼 때 {together[3]:.6f}입니다.",
        plots=[Plot("한 나눔에 보는 변수 수", "정확도", curves)],
        notes=[OTHER_DRAWS],
    )
