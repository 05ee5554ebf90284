import numpy as np

from exercises.lectures.boxes import Boxes, fit_boxes
from exercises.lectures.record import lecture_table
from exercises.lectures.xor import _draw_xor, draw_noisy_xor, lecture_cut, noisy_xor_test, xor
from exercises.toolkit.splitters import split_in_half
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress, Table

LECTURE_DEPTHS = [1, 2, 3, 5]
DEPTHS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 30]
LUCKY = "강의의 자료는 운이 좋은 경우입니다. 자료를 새로 뽑으면 깊이 2로는 대개 모자랍니다."
NO_NOISE = (
    "강의의 XOR 자료에는 잡음이 없어 과적합이 보이지 않습니다. "
    "둘째 표는 라벨의 15%를 뒤집은 자료입니다."
)
_known_cuts: dict[bytes, tuple[int, float] | None] = {}


def _cut(X: np.ndarray, y: np.ndarray) -> tuple[int, float] | None:
    """Remembered, since a deeper tree begins with all the cuts of a shallower one."""
    key = X.tobytes() + y.tobytes()
    if key not in _known_cuts:
        _known_cuts[key] = lecture_cut(X, y)
    return _known_cuts[key]


def _lecture_tree(X: np.ndarray, y: np.ndarray, depth: int) -> Boxes:
    return fit_boxes(_cut, X, y, depth)


def _cut_to_the_last_row(X: np.ndarray, y: np.ndarray) -> tuple[int, float] | None:
    """Goes on halving where the lecture stops, so that a deep tree memorises the noise."""
    return _cut(X, y) or split_in_half(X, y, min_leaf=1)


def _unchecked_tree(X: np.ndarray, y: np.ndarray, depth: int) -> Boxes:
    return fit_boxes(_cut_to_the_last_row, X, y, depth)


def figure(accuracy_by_depth: Answer, progress: Progress) -> Figure:
    fresh = _draw_xor(np.random.default_rng(999), 1000)
    sets = [xor(), *(_draw_xor(np.random.default_rng(seed), 300) for seed in range(50))]
    first, *others = (
        accuracy_by_depth(_lecture_tree, X, y, *fresh, LECTURE_DEPTHS) for X, y in progress(sets)
    )
    typical = np.mean([train for train, _, _ in others], axis=0)
    lecture = lecture_table(
        "xor-depth",
        Column("정확도", first[0], notes={1: LUCKY}),
        rows=range(1, 5),
        extra=[
            Column("검증", first[1], decimals=3),
            Column("새 자료 50벌의 학습 평균", typical, decimals=3),
        ],
    )
    X, y = draw_noisy_xor(np.random.default_rng(0), 300)
    train, val, best = accuracy_by_depth(_unchecked_tree, X, y, *noisy_xor_test(), DEPTHS)
    noisy = [
        Column("깊이", DEPTHS),
        Column("학습", train, decimals=3),
        Column("검증", val, decimals=3),
    ]
    curves = [Curve("학습", DEPTHS, train), Curve("검증", DEPTHS, val)]
    return Figure(
        about="XOR 자료에서 깊이를 바꿔 가며 내 함수로 학습 정확도와 검증 정확도를 쟀습니다.",
        tables=[lecture, Table("잡음이 섞인 XOR (잎 최소 표본 1)", noisy)],
        answer=f"잡음이 있을 때 고른 깊이는 {best}입니다. 깊이 30에서는 학습 정확도가 "
        f"{train[-1]:.3f}, 검증 정확도가 {val[-1]:.3f}입니다.",
        plots=[Plot("깊이", "정확도", curves, [Guide("고른 깊이", x=best)], log_x=True)],
        notes=[NO_NOISE],
    )
