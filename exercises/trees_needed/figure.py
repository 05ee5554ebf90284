from exercises.lectures.record import printed
from grader.figures.model import Answer, Column, Figure, Progress, Table

RHOS = (0.0, 0.2, 0.5, 0.9)
TARGETS = (0.93, 0.57, 0.23, 0.03)
# The printed variances lie exactly on a boundary, where rounding could ask for one more tree.
NUDGE = 1e-10
NUDGED = "강의의 분산은 경계에 딱 걸리는 값이라, 반올림 오차를 피하려고 0.0000000001을 더했습니다."


def figure(trees_needed: Answer, progress: Progress) -> Figure:
    variances, rhos = printed("variance-of-mean", "m 이 1000"), printed("variance-of-mean", "상관")
    counts = [trees_needed(rho, 1.0, float(v) + NUDGE) for rho, v in zip(RHOS, variances)]
    backwards = [
        Column("상관", rhos),
        Column("목표 (강의의 분산)", variances, asked=[3]),
        Column("필요한 그루 수", counts, ["1000"] * len(RHOS), asked=[3]),
    ]
    by_target = [
        Column(f"목표 {target}", [trees_needed(rho, 1.0, target) for rho in RHOS], decimals=0)
        for target in TARGETS
    ]
    reached = "닿지 못합니다" if counts[3] is None else f"{counts[3]:g}그루가 필요합니다"
    return Figure(
        about="σ² = 1로 두고, 강의의 표에 나온 분산에 닿는 그루 수를 내 함수로 셌습니다.",
        tables=[
            Table("218강 문제 1의 검산을 거꾸로 읽기", backwards),
            Table("목표마다 필요한 그루 수", [Column("상관", rhos), *by_target]),
        ],
        answer=f"상관이 0.9일 때 분산을 {variances[3]}까지 낮추려면 {reached}. "
        "바닥 ρσ²보다 낮은 목표에는 몇 그루를 심어도 닿지 못합니다.",
        notes=[NUDGED],
    )
