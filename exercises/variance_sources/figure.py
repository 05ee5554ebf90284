import numpy as np

from exercises.lectures.linear import equal_folds, ols_fixed, ridge_cv
from exercises.lectures.record import lecture_table
from exercises.lectures.repeats import wobble_data, wobble_splits
from grader.figures.model import Answer, Column, Figure, Progress, Table

SPLITS = 20
MIXED = (
    "강의는 자료마다 한 번씩만 나누므로 이 값에는 나누는 운도 섞여 있습니다. 두 운을 가르려면 "
    "자료마다 여러 번 나눠야 합니다."
)


def figure(variance_sources: Answer, progress: Progress) -> Figure:
    fixed, rng, values = ols_fixed(), np.random.default_rng(212), []
    for data, folds in progress(wobble_data()):
        splits = [folds, *(equal_folds(rng, 5, 12) for _ in range(SPLITS - 1))]
        values.append(np.array([ridge_cv(data, split) for split in splits]))
    one_data_set = [np.array([ridge_cv(fixed, folds) for folds in wobble_splits()])]
    one_split_each = [row[:1] for row in values]
    spreads = [np.sqrt(sum(variance_sources(table))) for table in (one_data_set, one_split_each)]
    parts = np.array(variance_sources(values), dtype=float)
    variances = np.append(parts, parts.sum())
    shares = variances / np.var(values)
    columns = [
        Column("원인", ["나누는 운", "표본 추출의 운", "합"]),
        Column("분산", variances, asked=[0, 1]),
        Column("전체 분산에서의 비율", shares, decimals=3),
    ]
    return Figure(
        about="표본 60개, 계수 20개인 회귀의 5겹 교차검증 값을 내 함수에 넣었습니다. 첫 표는 "
        "강의의 두 실험에서 두 몫을 더해 제곱근을 씌운 것이고, 둘째 표는 강의의 자료 100벌을 "
        f"{SPLITS}번씩 나눠 잰 것입니다.",
        tables=[
            lecture_table("split-vs-data", Column("표준편차", spreads, notes={1: MIXED})),
            Table(f"자료 100벌 × 나누기 {SPLITS}번", columns),
        ],
        answer=f"전체 분산에서 나누는 운이 {shares[0]:.1%}, "
        f"표본 추출의 운이 {shares[1]:.1%}를 차지합니다.",
    )
