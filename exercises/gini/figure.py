import numpy as np

from exercises.lectures.xor import xor
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress, Table

GROUPS = ("나누기 전", "0번 열 ≤ 0", "0번 열 ≤ 0이고 1번 열 ≤ 0", "0번 열 ≤ 0이고 1번 열 > 0")


def figure(gini: Answer, progress: Progress) -> Figure:
    X, y = xor()
    first, second = (X <= 0).T
    groups = [y, y[first], y[first & second], y[first & ~second]]
    impurities = [gini(labels) for labels in groups]
    sizes = Column("행 수", [len(labels) for labels in groups])
    columns = [Column("어느 행", GROUPS), sizes, Column("지니 불순도", impurities, decimals=3)]
    shares = np.arange(21) / 20
    curve = [gini((shares[:-1] < share).astype(int)) for share in progress(shares)]
    return Figure(
        about="강의의 XOR 자료에 질문을 하나씩 던지며 내 함수로 불순도를 쟀습니다.",
        tables=[Table("XOR 자료의 불순도", columns)],
        answer=f"불순도는 처음에 {impurities[0]:.3f}, 한 번 물으면 {impurities[1]:.3f}, "
        f"두 번 물으면 {impurities[2]:.3f}입니다.",
        plots=[Plot("1의 비율", "지니 불순도", [Curve("내 함수", shares, curve)])],
    )
