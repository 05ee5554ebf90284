import numpy as np

from exercises.lectures.record import printed
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress, Table

RHO, COUNTS = 0.2, (2, 3, 5, 10, 30, 100, 1000)


def figure(variance_of_mean: Answer, progress: Progress) -> Figure:
    parts = [variance_of_mean(np.where(np.eye(m), 1.0, RHO)) for m in progress(COUNTS)]
    diagonal, off_diagonal, rho = np.array(parts).T
    total = diagonal + off_diagonal
    lecture = {m: printed("variance-of-mean", f"m 이 {m}")[1] for m in (10, 1000)}
    columns = [
        Column("m", COUNTS, decimals=0),
        Column("대각 칸의 몫", diagonal),
        Column("비대각 칸의 몫", off_diagonal),
        Column("평균의 분산", total, [lecture.get(m) for m in COUNTS]),
        Column("ρ", rho),
    ]
    curves = [Curve(column.heading, COUNTS, column.values) for column in columns[1:4]]
    return Figure(
        about=f"분산이 1이고 서로 상관이 {RHO}인 예측 m개의 공분산 행렬을 내 함수에 넣었습니다.",
        tables=[Table("평균의 분산을 이루는 두 몫", columns)],
        answer=f"m = 1000이면 대각 칸의 몫은 {diagonal[-1]:.6f}, 비대각 칸의 몫은 "
        f"{off_diagonal[-1]:.6f}입니다.",
        plots=[Plot("예측의 수 m (로그 눈금)", "분산", curves, log_x=True)],
    )
