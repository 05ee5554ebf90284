import numpy as np

from exercises.lectures.linear import LAMBDAS, ridge_train
from exercises.lectures.record import recorded
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress, Table

RECORDED = recorded(__file__)
PENALTY = (
    "강의는 릿지에서도 같은 꼴이라고만 합니다. H의 벌점이 nλ이면 근사이고 (n−1)λ여야 정확합니다."
)


def figure(ridge_loo: Answer, progress: Progress) -> Figure:
    X, y, _ = ridge_train()
    n = len(y)
    errors, leverages = zip(*(ridge_loo(X, y, lam) for lam in progress(LAMBDAS)))
    refitted = RECORDED["refitted"]
    columns = [
        Column("λ", LAMBDAS, decimals=4),
        Column("내 함수", errors),
        Column(f"{n}번 다시 학습", refitted),
        Column("벌점이 nλ이면", [ridge_loo(X, y, lam * n / (n - 1))[0] for lam in LAMBDAS]),
        Column("가장 큰 지렛대", np.max(leverages, axis=1)),
    ]
    curves = [
        Curve("내 함수", LAMBDAS, errors),
        Curve("다시 학습", LAMBDAS, refitted, joined=False),
    ]
    return Figure(
        about="표본 50개, 변수 30개인 강의의 릿지 회귀에서 하나씩 빼기를 두 방법으로 쟀습니다.",
        tables=[Table("하나씩 빼기 오차", columns)],
        answer=f"내 함수와 {n}번 다시 학습한 값의 차는 커야 "
        f"{np.abs(refitted - errors).max():.6f}입니다.",
        plots=[Plot("λ (로그 눈금)", "하나씩 빼기 오차", curves, log_x=True)],
        notes=[PENALTY],
    )
