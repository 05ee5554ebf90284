import numpy as np

from exercises.lectures.forests import line, sine_repeats
from exercises.lectures.record import generator
from exercises.lectures.steps import Steps, fit_steps
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress, Table

TREES = 40
PLACES = (0, 1, 2, 3, 4, 5, 6, 8, 10)
NOT_IN_LECTURE = (
    "강의에는 이 표가 없습니다. 학습 자료는 문제 5의 직선(x는 0에서 3)과 문제 3의 사인 곡선"
    "(-3에서 3)이고, 시험 자료는 잡음 없이 x를 10까지 늘린 것입니다."
)


def _fit_forest(X: np.ndarray, y: np.ndarray) -> Steps:
    """The forest of `extrapolation`. On one column it is a staircase, with every tree's edges."""
    X, y, rng = np.asarray(X), np.asarray(y), generator("extrapolation")
    start = 0.0
    edges: list[float] = []
    jumps: list[float] = []
    for _tree in range(TREES):
        rows = rng.integers(0, len(y), len(y))
        steps = fit_steps(X[rows], y[rows], depth=10, min_leaf=3)
        start += steps.heights[0]
        edges.extend(steps.edges)
        jumps.extend(np.diff(steps.heights))
    order = np.argsort(edges)
    heights = np.cumsum([start, *np.array(jumps)[order]]) / TREES
    return Steps(np.array(edges)[order], heights)


def figure(forest_vs_linear: Answer, progress: Progress) -> Figure:
    def on_line(x: np.ndarray) -> np.ndarray:
        return np.array(forest_vs_linear(_fit_forest, *line(), x[:, None], 2 * x))

    straight = on_line(np.linspace(0, 10, 1000))
    (X, y, _), x = next(sine_repeats(0)), np.linspace(-3, 10, 1000)
    curved = np.array(forest_vs_linear(_fit_forest, X, y, x[:, None], np.sin(1.5 * x)))
    forest, linear = np.hstack([straight, curved])
    columns = [
        Column(
            "자료", ["직선, 범위 안", "직선, 범위 밖", "사인 곡선, 범위 안", "사인 곡선, 범위 밖"]
        ),
        Column("숲", forest),
        Column("선형 모형", linear),
    ]
    # A lone test row lies on one side, and the other side's error is nan.
    squares = [np.nansum(on_line(np.array([x], float)), axis=1) for x in progress(PLACES)]
    misses = np.sqrt(squares).T
    curves = [Curve("숲", PLACES, misses[0]), Curve("선형 모형", PLACES, misses[1])]
    return Figure(
        about="강의의 두 자료에서 40그루 숲과 선형 모형의 시험 오차를 내 함수로 쟀습니다.",
        tables=[Table("학습 범위 안팎의 평균제곱오차", columns)],
        answer=f"사인 곡선의 범위 안에서는 오차가 숲 {forest[2]:.6f}, "
        f"선형 모형 {linear[2]:.6f}이고, "
        f"직선의 범위 밖에서는 숲 {forest[1]:.6f}, 선형 모형 {linear[1]:.6f}입니다.",
        plots=[Plot("x", "직선 자료에서 참값과의 거리", curves, [Guide("학습 범위의 끝", x=3)])],
        notes=[NOT_IN_LECTURE],
    )
