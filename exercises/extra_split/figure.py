import math
from itertools import combinations
from typing import Any

import numpy as np

from exercises.lectures.boxes import fit_boxes
from exercises.lectures.forests import bowl_accuracy, bowl_test, bowl_train
from exercises.lectures.record import recorded
from grader.figures.model import Answer, Column, Figure, Progress, Table

RECORDED = recorded(__file__)
NO_BOOTSTRAP = (
    "강의의 정리 표와 달리, 극단 무작위 나무는 심화 4의 설명대로 대개 붓스트랩을 쓰지 않습니다."
)
ENTROPY = "내 함수에는 impurity로 엔트로피를 주었습니다. 강의의 두 숲은 지니 불순도로 키웠습니다."


def _entropy(y: np.ndarray) -> float:
    labels = np.asarray(y).tolist()
    shares = [labels.count(label) / len(labels) for label in set(labels)]
    return -sum(share * math.log2(share) for share in shares)


def figure(extra_split: Answer, progress: Progress) -> Figure:
    rng = np.random.default_rng(0)

    def split(X: np.ndarray, y: np.ndarray) -> Any:
        return extra_split(_entropy, X, y, rng.permutation(6)[:2], rng.random(2))

    X, y = bowl_train()
    X_test, _ = bowl_test()
    extra = np.array([fit_boxes(split, X, y, depth=12)(X_test) for _ in progress(range(25))])
    rows = []
    for preds in (RECORDED["random_forest"], RECORDED["without_bootstrap"], extra):
        alike = np.mean([np.mean(a == b) for a, b in combinations(preds > 0.5, 2)])
        each = [bowl_accuracy(scores) for scores in preds]
        rows.append([alike, np.mean(each), bowl_accuracy(preds.mean(axis=0))])
    agreement, alone, forest = np.array(rows).T
    columns = [
        Column("숲", ["랜덤포레스트", "변수 뽑기만", "극단 무작위 나무"]),
        Column("두 나무의 답이 같은 비율", agreement, decimals=3),
        Column("한 그루 평균", alone, decimals=3),
        Column("25그루 정확도", forest, decimals=3),
    ]
    return Figure(
        about="문제 1의 자료에 내 함수로 극단 무작위 나무 25그루를 심어 강의의 숲과 견줬습니다.",
        tables=[Table("깊이 12, 한 나눔에 변수 2개", columns)],
        answer=f"문턱을 무작위로 뽑으면 두 나무의 답이 같은 비율은 {agreement[1]:.3f}에서 "
        f"{agreement[2]:.3f}, 한 그루의 정확도는 {alone[1]:.3f}에서 {alone[2]:.3f}까지 움직입니다.",
        notes=[NO_BOOTSTRAP, ENTROPY],
    )
