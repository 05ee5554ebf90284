import numpy as np

from exercises.lectures.forests import diagonal_test
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

RECORDED = recorded(__file__)


def figure(boundary_errors: Answer, progress: Progress) -> Figure:
    X, y = diagonal_test()

    def measure(scores: np.ndarray) -> list[float]:
        return list(boundary_errors(scores, X, np.ones(2), 0.0))

    scores = RECORDED["scores"]
    rates, distances = np.array([measure(each) for each in progress(scores)]).T
    # Scores that miss every row give the mean distance of all the rows.
    _, usual_distance = measure(1 - y)

    rate_with_more, _ = measure(RECORDED["scores_with_more"])
    not_a_limit = (
        f"학습 자료가 800행일 때의 값입니다. {RECORDED['more_rows']}행으로 배우면 25그루만으로도 "
        f"오류율이 {rate_with_more:.6f}입니다."
    )
    table = lecture_table(
        "diagonal-boundary",
        Column("정확도", 1 - rates),
        Column("남은 오류율", rates, asked=[2], notes={2: not_a_limit}),
        extra=[Column("틀린 행에서 경계까지의 평균 거리", distances, decimals=3)],
    )
    missed = X[scores[2].round() != y]
    curves = [
        Curve("200그루가 틀린 행", missed[:, 0], missed[:, 1], joined=False),
        Curve("참 경계", [-3, 3], [3, -3]),
    ]
    return Figure(
        about="45도 경계의 800행으로 숲을 심고, 검증 자료 3000행에 남은 오류를 내 함수로 쟀습니다.",
        tables=[table],
        answer=f"200그루에 남은 오류율은 {rates[2]:.6f}입니다. 경계까지의 평균 거리는 "
        f"검증 자료 전체가 {usual_distance:.3f}, 틀린 행만 보면 {distances[2]:.3f}입니다.",
        plots=[Plot("1번 변수", "2번 변수", curves)],
    )
