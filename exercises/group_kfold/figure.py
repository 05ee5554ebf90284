import numpy as np

from exercises.lectures.linear import LEAK, equal_folds, people, ridge_fold_errors
from exercises.lectures.record import generator, lecture_table
from grader.figures.model import Answer, Column, Figure, Progress, Table

K, REPEATS = 5, 100
OTHER_DRAWS = (
    "맞는 답도 난수를 쓰는 방법에 따라 강의와 다른 겹을 냅니다. 강의의 값이 둘째 표의 범위 "
    "안이나 그 근처에 있는지 보세요."
)


def figure(group_kfold: Answer, progress: Progress) -> Figure:
    (X, y, groups), rng = people(), np.random.default_rng(212)
    rows = np.arange(len(y))

    def error(folds: list[np.ndarray]) -> float:
        return float(ridge_fold_errors(X, y, LEAK, folds).mean())

    # Each of the lecture's 40 people has five consecutive rows.
    by_person = rows.reshape(40, 5)[equal_folds(generator("group-leak", 1), K, 40 // K)].reshape(
        K, -1
    )
    lecture = [
        error(equal_folds(generator("group-leak", 0), K, len(y) // K)),
        error(list(by_person)),
    ]
    own = np.array(
        [
            [error(group_kfold(units.copy(), K, rng)) for units in (rows, groups)]
            for _ in progress(range(REPEATS))
        ]
    )
    means = own.mean(axis=0)
    columns = [
        Column("어떻게 나눴나", ["행 단위로", "사람 단위로"]),
        Column("평균", means),
        Column("가장 작은 값", own.min(axis=0)),
        Column("가장 큰 값", own.max(axis=0)),
    ]
    return Figure(
        about="40명에게서 5행씩 나온 강의의 자료를 5겹 교차검증했습니다. 첫 표는 강의가 뽑은 "
        "겹으로, 둘째 표는 내 함수가 나눈 겹으로 쟀습니다. 행 단위로 나눌 때는 행마다 다른 개체 "
        "번호를 주었습니다.",
        tables=[
            lecture_table("group-leak", Column("교차검증 오차", lecture, asked=[0, 1])),
            Table(f"내 함수로 {REPEATS}번 나눠 잰 교차검증 오차", columns),
        ],
        answer=f"강의의 겹으로 잰 오차는 행 단위가 {lecture[0]:.6f}, 사람 단위가 "
        f"{lecture[1]:.6f}입니다. 내 함수로 나누면 사람 단위의 평균이 행 단위의 "
        f"{means[1] / means[0]:.1f}배입니다.",
        notes=[OTHER_DRAWS],
    )
