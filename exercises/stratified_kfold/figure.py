import numpy as np

from exercises.lectures.linear import PLAIN, equal_folds, ridge_fold_errors
from grader.figures.model import Answer, Column, Figure, Progress, Table

N, RARE, K, REPEATS = 100, 10, 5, 500


def figure(stratified_kfold: Answer, progress: Progress) -> Figure:
    # Two generators, so that the plain folds do not depend on how the answer draws.
    data_rng, rng = np.random.default_rng(212).spawn(2)
    y = (data_rng.permutation(N) < RARE).astype(int)
    X = np.column_stack([np.ones(N), y + data_rng.standard_normal(N)])
    rates, values = np.empty((2, REPEATS, K)), np.empty((2, REPEATS))
    for repeat in progress(range(REPEATS)):
        for way, folds in enumerate(
            [equal_folds(data_rng, K, N // K), stratified_kfold(y.copy(), K, rng)]
        ):
            rates[way, repeat] = [y[fold].mean() for fold in folds]
            values[way, repeat] = ridge_fold_errors(X, y, PLAIN, folds).mean()
    missing = (rates == 0).any(axis=2).sum(axis=1)
    spreads = values.std(axis=1)
    measures = [
        "드문 갈래가 없는 겹이 생긴 횟수",
        "겹별 드문 갈래 비율의 표준편차",
        "교차검증 값의 표준편차",
    ]
    columns = [
        Column(heading, [int(missing[way]), rates[way].std(), spreads[way]])
        for way, heading in enumerate(["무작위 겹", "층화 겹 (내 함수)"])
    ]
    return Figure(
        about=f"{N}행 가운데 {RARE}행만 드문 갈래인 자료를 방법마다 {REPEATS}번씩 {K}겹으로 "
        "나눴습니다. 교차검증 값은 0과 1인 라벨을 직선으로 맞힌 평균제곱오차입니다.",
        tables=[Table("무작위 겹과 층화 겹", [Column("무엇", measures), *columns])],
        answer=f"드문 갈래가 없는 겹이 {REPEATS}번 가운데 무작위로 나누면 {missing[0]}번, 층화하면 "
        f"{missing[1]}번 생깁니다. 층화하면 교차검증 값의 표준편차는 무작위 겹의 "
        f"{spreads[1] / spreads[0]:.2f}배가 됩니다.",
        notes=["강의에는 이 실험이 없어서 자료를 따로 만들었습니다."],
    )
