import numpy as np

from exercises.lectures.linear import draw_linear, equal_folds, ols_test, ridge_cv
from exercises.lectures.record import generator, lecture_table
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

KS = (2, 5, 10, 60)
ALIKE = (
    "강의는 하나씩 빼기의 추정 60개가 거의 같다고 하지만, 거의 같은 것은 모형입니다. 겹별 오차는 "
    "시험 행이 저마다 달라 크게 흩어집니다."
)


def figure(training_overlap: Answer, progress: Progress) -> Figure:
    w, rng, shares, spreads = ols_test().w, generator("fold-overlap"), [], []
    for k in progress(KS):
        runs = [(draw_linear(rng, 60, 20, w), equal_folds(rng, k, 60 // k)) for _ in range(100)]
        spreads.append(np.std([ridge_cv(data, folds) for data, folds in runs]))
        pairs = np.array(training_overlap(runs[0][1]), dtype=float)
        shares.append(pairs[~np.eye(k, dtype=bool)].mean())
    table = lecture_table(
        "fold-overlap",
        Column("학습 집합 중 다른 부분", shares, asked=[3]),
        Column("자료가 바뀔 때의 표준편차", spreads),
    )
    curves = [Curve("학습 집합 중 다른 부분", KS, shares), Curve("표준편차", KS, spreads)]
    return Figure(
        about="표본 60개를 겹 수마다 나눠 내 함수에 넣고, 서로 다른 두 겹의 값을 평균 냈습니다. "
        "표준편차는 자료를 100번 새로 뽑아 잰 교차검증 값의 흔들림입니다.",
        tables=[table],
        answer=f"60겹에서 두 학습 집합이 서로 다른 부분의 비율은 {shares[3]:.6f}입니다. 겹을 "
        f"10개에서 60개로 늘려도 표준편차는 {1 - spreads[3] / spreads[2]:.1%}밖에 줄지 않습니다.",
        plots=[Plot("겹 수 (로그 눈금)", "비율, 표준편차", curves, log_x=True)],
        notes=[ALIKE],
    )
