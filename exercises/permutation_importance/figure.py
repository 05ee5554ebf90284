import numpy as np

from exercises.lectures.boxes import unpacked
from exercises.lectures.forests import seven_features
from exercises.lectures.record import generator, lecture_table, printed, recorded
from grader.figures.model import Answer, Column, Figure, Progress

RECORDED = recorded(__file__)
SHUFFLES = 3
NOISE = "쓸모없는 7번이 4번보다 높은 것은 한 번만 섞어서 생긴 잡음입니다."


def figure(permutation_importance: Answer, progress: Progress) -> Figure:
    trees, (X, y) = unpacked(RECORDED), seven_features()
    rng, drops = generator("permutation-importance"), []
    # The first shuffle is the lecture's.
    for _shuffle in progress(range(SHUFFLES)):
        perms = np.array([rng.permutation(len(y)) for _column in X.T])
        drops.append(permutation_importance(trees, RECORDED["samples"], X, y, perms))
    once, most = drops[0], int(np.argmax(drops[0]))
    table = lecture_table(
        "permutation-importance",
        Column("섞었을 때 정확도 하락", once, asked=[3], notes={6: NOISE}),
        extra=[
            Column(f"{SHUFFLES}번 섞은 평균", np.mean(drops, axis=0)),
            Column("어떤 변수인가", printed("permutation-importance", "무엇을 뜻하나")),
        ],
    )
    return Figure(
        about="변수가 7개인 700행으로 80그루를 심고, 변수마다 섞기 중요도를 내 함수로 쟀습니다.",
        tables=[table],
        answer=f"섞었을 때 정확도가 가장 많이 떨어지는 것은 {most + 1}번 변수이고, "
        f"그 크기는 {once[most]:.6f}입니다. "
        f"확인 4-2가 묻는 4번 변수의 값은 {once[3]:.6f}입니다.",
        notes=["강의의 표는 변수를 1번부터 셉니다. 1번 변수가 X의 0번 열입니다."],
    )
