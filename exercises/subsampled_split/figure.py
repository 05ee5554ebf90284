from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np

from exercises.lectures.forests import MTRYS, bowl_test, bowl_train
from exercises.lectures.growing import Learner
from exercises.lectures.record import generator, lecture_table
from exercises.lectures.splitting import GRID_218, by_gini
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

FIRST_TREE = (
    "강의의 한 그루 정확도는 첫 나무 하나의 값입니다. 50그루 각각의 평균은 오른쪽에 있습니다."
)
OTHER_DRAWS = "열을 뽑거나 동점을 가르는 방법이 강의와 다르면, 맞는 답도 0.01쯤 다른 값을 냅니다."


def _search(X: np.ndarray, y: np.ndarray, j: int) -> tuple[float, float]:
    order = X[:, j].argsort()
    cuts = GRID_218.cuts(X[order, j].tolist(), 1)
    gain, size = by_gini([*accumulate(y[order].tolist())], cuts)
    return gain, cuts.get(size, 0.0)


def figure(subsampled_split: Answer, progress: Progress) -> Figure:
    def split(mtry: int, rng: np.random.Generator, X: np.ndarray, y: np.ndarray) -> Any:
        return subsampled_split(partial(_search, X, y), X.shape[1], mtry, rng)

    X_test, y_test = bowl_test()
    rows = []
    for row in progress(range(len(MTRYS))):
        rng = generator("features-per-split", row)
        forest = Learner(12, split=partial(split, MTRYS[row], rng)).forest(*bowl_train(), 50, rng)
        preds = forest.predictions(X_test)
        alone = ((preds > 0.5) == y_test).mean(axis=1)
        rows.append([alone[0], alone.mean(), np.mean((preds.mean(axis=0) > 0.5) == y_test)])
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
