import numpy as np

from exercises.lectures.record import generator, lecture_table
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress

SIZES = (10, 50, 500, 5000)
PLOTTED = (1, 2, 3, 5, 10, 20, 50, 100, 500, 5000)


def _share_left_out(n: int, rng: np.random.Generator) -> float:
    drawn = [np.count_nonzero(np.bincount(rng.integers(0, n, n))) for _ in range(200)]
    return float(1 - np.mean(drawn) / n)


def figure(oob_probability: Answer, progress: Progress) -> Figure:
    rng, limit = generator("bootstrap-left-out"), np.exp(-1)
    chances = {n: oob_probability(n) for n in PLOTTED}
    shares = [_share_left_out(n, rng) for n in progress(SIZES)]
    table = lecture_table(
        "bootstrap-left-out",
        Column("뽑히지 않을 확률", [chances[n] for n in SIZES], asked=[3]),
        Column("실제 비율", shares),
    )
    curves = [
        Curve("내 함수", PLOTTED, list(chances.values())),
        Curve("실제 비율", SIZES, shares, joined=False),
    ]
    guides = [Guide("극한", y=limit)]
    return Figure(
        about="내 함수가 구한 확률을, 붓스트랩을 200번 해서 실제로 빠진 행의 비율과 견줬습니다.",
        tables=[table],
        answer=f"n = 5000에서 {chances[5000]:.6f}입니다. 극한은 약 {limit:.6f}입니다.",
        plots=[Plot("표본 크기 (로그 눈금)", "뽑히지 않을 확률", curves, guides, log_x=True)],
    )
