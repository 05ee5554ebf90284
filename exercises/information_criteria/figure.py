import numpy as np

from exercises.lectures.linear import LAMBDAS, draw_linear, ridge_train
from exercises.lectures.record import recorded
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress, Table

RECORDED = recorded(__file__)
SCALE = "exp(AIC/n)은 AIC를 오차의 눈금으로 되돌린 것이라 하나씩 빼기 오차와 바로 견줄 수 있습니다."


def figure(information_criteria: Answer, progress: Progress) -> Figure:
    small = ridge_train()
    large = draw_linear(np.random.default_rng(212), 500, 30, small.w)
    tables, curves, gaps = [], [], []
    for (X, y, _), loo in zip(progress([small, large]), RECORDED["left_out"]):
        n = len(y)
        df, aic, bic = np.array(information_criteria(X, y, list(LAMBDAS)))
        as_error = np.exp(aic / n)
        gaps.append(np.abs(as_error - loo).max())
        columns = [
            Column("λ", LAMBDAS, decimals=4),
            Column("유효 자유도", df, decimals=2),
            Column("AIC", aic, decimals=2),
            Column("BIC", bic, decimals=2),
            Column("exp(AIC/n)", as_error),
            Column("하나씩 빼기", loo),
        ]
        tables.append(Table(f"표본 {n}개", columns))
        curves += [Curve(f"{c.heading}, n = {n}", LAMBDAS, c.values) for c in columns[-2:]]
    return Figure(
        about="강의의 릿지 자료 50행과, 같은 계수로 새로 뽑은 500행을 내 함수에 넣었습니다.",
        tables=tables,
        answer=f"exp(AIC/n)과 하나씩 빼기 오차의 가장 큰 차는 표본 50개에서 {gaps[0]:.6f}, "
        f"500개에서 {gaps[1]:.6f}입니다.",
        plots=[Plot("λ (로그 눈금)", "오차", curves, log_x=True)],
        notes=[SCALE],
    )
