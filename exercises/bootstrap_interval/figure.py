import numpy as np

from exercises.lectures.linear import LAMBDAS, ridge_fold_errors, ridge_train
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Figure, Progress, Table

RESAMPLES, SHOWN = 200, 5
COPIES = (
    "λ를 고를 때 같은 행의 복사본은 한 겹에 넣었습니다. 흩어 놓으면 시험지가 학습 자료로 샙니다."
)


def figure(bootstrap_interval: Answer, progress: Progress) -> Figure:
    X, y, _ = ridge_train()
    n, p = X.shape
    known: dict[bytes, float] = {}

    def select(X_b: np.ndarray, y_b: np.ndarray) -> float:
        X_b, y_b = np.asarray(X_b), np.asarray(y_b)
        if (key := np.sort(y_b).tobytes()) not in known:
            # Dealt by the rank of the first column: the same for any order, and for every copy.
            owner = np.unique(X_b[:, 0], return_inverse=True)[1] % 5
            folds = [np.flatnonzero(owner == fold) for fold in range(5)]
            known[key] = min(
                LAMBDAS, key=lambda lam: ridge_fold_errors(X_b, y_b, lam, folds).mean()
            )
        return known[key]

    samples = np.random.default_rng(212).integers(n, size=(RESAMPLES, n))
    picks = [select(X[rows], y[rows]) for rows in progress(samples)]
    # With no intercept, the prediction for a unit vector is that column's coefficient.
    intervals = np.array(bootstrap_interval(select, fit_ridge, X, y, samples, np.eye(p), 0.9))
    reselected, fixed = intervals[:, :, 1] - intervals[:, :, 0]
    widths = [
        Column("계수", [*(f"{j + 1}번" for j in range(SHOWN)), f"{p}개 평균"]),
        Column(f"λ = {select(X, y):g} 고정", [*fixed[:SHOWN], fixed.mean()]),
        Column("λ를 다시 고름", [*reselected[:SHOWN], reselected.mean()]),
    ]
    counts = [
        Column("λ", LAMBDAS, decimals=4),
        Column("횟수", map(picks.count, LAMBDAS), decimals=0),
    ]
    return Figure(
        about="표본 50개, 변수 30개인 강의의 릿지 회귀에서 붓스트랩 표본 200개를 뽑아, 내 함수로 "
        "계수의 90% 구간을 만들었습니다. λ는 5겹 교차검증으로 골랐습니다.",
        tables=[Table("붓스트랩 표본이 고른 λ", counts), Table("구간의 폭", widths)],
        answer=f"구간의 평균 폭은 λ를 고정하면 {fixed.mean():.6f}, 표본마다 다시 고르면 "
        f"{reselected.mean():.6f}입니다.",
        notes=[COPIES],
    )
