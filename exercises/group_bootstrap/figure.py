import numpy as np

from exercises.lectures.boxes import fit_boxes
from grader.figures.model import Answer, Column, Figure, Progress, Table

PEOPLE, VISITS, REPEATS = 40, 5, 100


def _people(rng: np.random.Generator, count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(X, y, groups): a person's rows lie close together, and share one noisy label."""
    centres, groups = rng.standard_normal((count, 3)), np.arange(count).repeat(VISITS)
    labels = centres[:, 0] + rng.standard_normal(count) > 0
    return centres[groups] + rng.normal(0, 0.05, (len(groups), 3)), labels[groups], groups


def _halve(X: np.ndarray, y: np.ndarray) -> tuple[int, float]:
    """The middle of the widest column."""
    low, high = X.min(axis=0), X.max(axis=0)
    column = int((high - low).argmax())
    return column, float(low[column] + high[column]) / 2


def figure(group_bootstrap: Answer, progress: Progress) -> Figure:
    # Two generators, so that the data do not depend on how the answer draws.
    data_rng, rng = np.random.default_rng(218).spawn(2)
    (X_new, y_new, _), scores = _people(data_rng, 1000), []
    for _repeat in progress(range(REPEATS)):
        X, y, groups = _people(data_rng, PEOPLE)
        rows = data_rng.integers(0, len(y), len(y))
        by_row = rows, np.setdiff1d(np.arange(len(y)), rows)
        for sample, oob in (by_row, group_bootstrap(groups, rng)):
            tree = fit_boxes(_halve, X[sample], y[sample], depth=12)
            hits = (tree(X[oob]) > 0.5) == y[oob], (tree(X_new) > 0.5) == y_new
            scores.append([np.mean(part) for part in hits])
    estimates, truths = np.reshape(scores, (REPEATS, 2, 2)).mean(axis=0).T
    gaps = estimates - truths
    columns = [
        Column("뽑는 단위", ["행", "개체 (내 함수)"]),
        Column("안 본 자료", estimates, decimals=3),
        Column("새 개체", truths, decimals=3),
        Column("차", gaps, decimals=3),
    ]
    return Figure(
        about=f"{PEOPLE}명을 {VISITS}번씩 잰 자료를 {REPEATS}번 새로 만들어, 뽑는 방법마다 나무를 "
        "한 그루씩 심고 정확도를 평균 냈습니다. 한 사람의 행들은 값이 비슷하고 라벨이 같습니다.",
        tables=[Table("붓스트랩의 단위와 정확도", columns)],
        answer=f"안 본 자료와 새 개체의 정확도 차는 행 단위로 뽑으면 {gaps[0]:+.3f}, "
        f"개체 단위로 뽑으면 {gaps[1]:+.3f}입니다.",
        notes=["강의에는 이 실험이 없어서 자료를 따로 만들었습니다."],
    )
