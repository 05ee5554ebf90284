from collections.abc import Iterable

import numpy as np

from exercises.lectures.linear import equal_folds
from grader.figures.model import Answer, Column, Figure, Progress, Table

DAYS, SERIES, WINDOW, GAP = 100, 10000, 30, 5
# Each way's (window, gap).
WAYS = {"늘어나는 창": (None, 0), "구르는 창": (WINDOW, 0), "사이 띄우기": (None, GAP)}


def _error(series: np.ndarray, pairs: Iterable[tuple[np.ndarray, np.ndarray]]) -> float:
    """Predicts each test day by the mean of the two training days nearest in time."""
    errors = []
    for train, test in pairs:
        for day in test:
            nearest = np.array(train)[np.abs(np.subtract(train, day)).argsort(kind="stable")[:2]]
            errors.append(np.mean((series[nearest].mean(axis=0) - series[day]) ** 2))
    return float(np.mean(errors))


def _spans(time_series_splits: Answer) -> Table:
    rows = [
        [f"{way} {number}", *(f"{days[0]} ~ {days[-1]}" for days in pair)]
        for way, (window, gap) in WAYS.items()
        for number, pair in enumerate(time_series_splits(DAYS, 3, 10, window, gap), 1)
    ]
    columns = [Column(heading, cells) for heading, *cells in zip(["방법", "학습", "시험"], *rows)]
    return Table(f"내 함수가 나눈 행 번호 (시험 10행씩, 창 {WINDOW}행, 사이 {GAP}행)", columns)


def figure(time_series_splits: Answer, progress: Progress) -> Figure:
    rng, days = np.random.default_rng(212), np.arange(DAYS)
    series = rng.standard_normal((DAYS + GAP + 1, SERIES)).cumsum(axis=0)
    shuffled = _error(
        series, [(np.delete(days, fold), fold) for fold in equal_folds(rng, 5, DAYS // 5)]
    )
    adjacent, spaced = (
        _error(series, time_series_splits(DAYS, 50, 1, None, gap)) for gap in (0, GAP)
    )
    truth = _error(series, [(days, np.array([DAYS + GAP]))])
    ways = ["무작위로 섞은 5겹", "늘어나는 창 (내 함수)", "사이 띄우기 (내 함수)", "참 오차"]
    errors = Column("오차", [shuffled, adjacent, spaced, truth], decimals=2)
    return Figure(
        about=f"날마다 무작위로 오르내리는 {DAYS}일짜리 시계열을 {SERIES}개 만들었습니다. 모형은 "
        f"학습 행에서 날짜가 가장 가까운 두 값의 평균으로 예측하고, 실제로는 자료가 끝난 뒤 "
        f"{GAP}일을 건너뛴 다음 날을 맞히는 데 씁니다.",
        tables=[
            _spans(time_series_splits),
            Table(
                "나누는 방법과 오차 (내 함수는 시험 1행씩 50번)",
                [Column("어떻게 쟀나", ways), errors],
            ),
        ],
        answer=f"참 오차는 {truth:.2f}입니다. 섞어서 재면 {shuffled:.2f}, 앞뒤만 지키면 "
        f"{adjacent:.2f}, 사이까지 띄우면 {spaced:.2f}입니다.",
        notes=["강의에는 이 실험이 없어서 자료를 따로 만들었습니다."],
    )
