import numpy as np

from exercises.lectures.boxes import unpacked
from exercises.lectures.record import lecture_table, recorded
from exercises.lectures.xor import draw_noisy_xor, noisy_xor_test
from grader.figures.model import Answer, Column, Figure, Progress, Table

RECORDED = recorded(__file__)
BY_CHANCE = (
    "강의의 '나무'는 라벨을 보지 않고 중앙값에서 자릅니다. 흔들림이 조금 준 것은 우연입니다."
)


def figure(majority_vote: Answer, progress: Progress) -> Figure:
    X_test, y_test = noisy_xor_test()

    def by_medians(X: np.ndarray) -> np.ndarray:
        first, second = (X_test > np.median(X, axis=0)).T
        return np.asarray(first != second, dtype=float)

    trees, repeats = iter(unpacked(RECORDED)), []
    for seed in progress(range(40)):
        rng = np.random.default_rng(seed)
        X, _ = draw_noisy_xor(rng, 120)
        samples = [np.arange(120), *(rng.integers(0, 120, 120) for _ in range(25))]
        medians = np.array([by_medians(X[rows]) for rows in samples])
        # One tree was recorded for each of these samples, in this order.
        grown = np.array([next(trees)(X_test) for _ in samples])
        forests = (medians[:1], medians[1:], grown[:1], grown[1:])
        repeats.append([np.mean(np.array(majority_vote(preds)) == y_test) for preds in forests])
    mean, wobble = np.mean(repeats, axis=0), np.std(repeats, axis=0)
    lecture = lecture_table(
        "vote-wobble", Column("평균", mean[:2]), Column("흔들림", wobble[:2], notes={1: BY_CHANCE})
    )
    real = [
        Column("모형", ["한 그루", "25그루 모음"]),
        Column("평균", mean[2:], decimals=3),
        Column("흔들림", wobble[2:], decimals=4),
    ]
    return Figure(
        about="잡음이 섞인 XOR 자료를 40번 새로 뽑아, 내 함수로 투표한 답의 정확도를 쟀습니다.",
        tables=[lecture, Table("라벨을 보고 키운 깊이 5의 나무", real)],
        answer=f"라벨을 보고 키운 나무의 흔들림(표준편차)은 한 그루일 때 {wobble[2]:.4f}, "
        f"25그루가 투표할 때 {wobble[3]:.4f}입니다.",
    )
