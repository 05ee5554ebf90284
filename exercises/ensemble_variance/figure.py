import math

from exercises.lectures.record import lecture_table
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

RHOS = (0.0, 0.2, 0.5, 0.9)
COUNTS = (1, 2, 3, 5, 10, 20, 50, 100, 300, 1000)
UNIT = "강의의 검산은 σ² = 1입니다. σ²이 다르면 공식의 두 항에 모두 σ²이 곱해집니다."


def figure(ensemble_variance: Answer, progress: Progress) -> Figure:
    def by_rho(m: float) -> list[float]:
        return [ensemble_variance(rho, 1.0, m) for rho in RHOS]

    floors = by_rho(math.inf)
    columns = [Column(f"m 이 {m}", by_rho(m)) for m in (1, 10, 1000)]
    limit = Column("m 이 무한대", floors, asked=range(len(RHOS)))
    curves = [
        Curve(f"ρ = {rho:g}", COUNTS, [ensemble_variance(rho, 1.0, m) for m in COUNTS])
        for rho in RHOS
    ]
    return Figure(
        about="σ² = 1로 두고 상관과 예측의 수를 바꿔 가며 내 함수로 평균의 분산을 구했습니다.",
        tables=[lecture_table("variance-of-mean", *columns, extra=[limit])],
        answer=f"상관이 0.9이면 끝없이 평균 내도 분산이 {floors[3]:.6f}입니다.",
        plots=[Plot("예측의 수 m (로그 눈금)", "평균의 분산", curves, log_x=True)],
        notes=[UNIT],
    )
