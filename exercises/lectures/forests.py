"""The data of lecture 218."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from exercises.lectures.record import generator

Data = tuple[np.ndarray, np.ndarray]

MTRYS = (1, 2, 3, 6)
DEPTHS = (2, 4, 8, 16)
POSITIVE_RATES = (0.5, 0.2, 0.05, 0.02)
SINE_REPEATS, SINE_MIN_LEAF = 60, 2
# Each row of `bias-variance`: (depth, number of trees). A lone tree gets no bootstrap.
SINE_ROWS = ((4, 1), (12, 1), (12, 25), (12, 100))
# Where `extrapolation` asks for predictions.
LINE_QUERIES = np.array([1.0, 2.5, 3.0, 5.0, 10.0])


def _toss(rng: np.random.Generator, log_odds: np.ndarray) -> np.ndarray:
    chance: np.ndarray = 1 / (1 + np.exp(-log_odds))
    return np.where(rng.random(len(log_odds)) < chance, 1.0, 0.0)


def bowl_log_odds(X: np.ndarray) -> np.ndarray:
    """Positive where the Bayes rule says 1."""
    return np.asarray(3 - X[:, 0] ** 2 - X[:, 1] ** 2 + 1.2 * X[:, 2])


def _bowl(name: str, n: int) -> Data:
    rng = generator(name)
    X = rng.uniform(-3, 3, (n, 6))
    return X, _toss(rng, bowl_log_odds(X))


def bowl_train() -> Data:
    return _bowl("bowl-train", 600)


def bowl_test() -> Data:
    return _bowl("bowl-test", 2500)


@cache
def _bowl_test_labels() -> np.ndarray:
    return bowl_test()[1]


def bowl_accuracy(scores: np.ndarray) -> float:
    """How well one score for each row of `bowl_test` tells its label."""
    return float(np.mean((scores > 0.5) == _bowl_test_labels()))


def draw_diagonal(rng: np.random.Generator, n: int) -> Data:
    X = rng.uniform(-3, 3, (n, 2))
    return X, (X.sum(axis=1) > 0).astype(float)


def diagonal_train() -> Data:
    return draw_diagonal(generator("diagonal-train"), 800)


def diagonal_test() -> Data:
    return draw_diagonal(generator("diagonal-test"), 3000)


def seven_features() -> Data:
    rng, n = generator("seven-features"), 700
    first = rng.standard_normal(n)
    columns: list[np.ndarray] = [first, first + rng.normal(0, 0.1, n), rng.standard_normal(n)]
    columns += [rng.integers(0, 2, n), rng.integers(0, 40, n), *rng.standard_normal((2, n))]
    X = np.column_stack(columns)
    return X, _toss(rng, X[:, :4] @ [1.5, 0.0, 1.0, 0.8])


def line() -> Data:
    x = np.linspace(0, 3, 300)
    return x[:, None], 2 * x + generator("line").normal(0, 0.2, 300)


def sine(n: int) -> Data:
    """The noise-free curve: `bias-variance` trains on 300 points and predicts on 1200."""
    x = np.linspace(-3, 3, n)
    return x[:, None], np.sin(1.5 * x)


def sine_repeats(row: int) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """The repeats of a row of `bias-variance`: (X, y, samples), with no tree grown yet."""
    rng, (X, truth) = generator("bias-variance", row), sine(300)
    _, count = SINE_ROWS[row]
    for _ in range(SINE_REPEATS):
        y = truth + rng.normal(0, 0.3, 300)
        yield X, y, rng.integers(0, 300, (count, 300)) if count > 1 else np.arange(300)[None]
