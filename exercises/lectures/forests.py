"""The data of lecture 218, and the forest behind each of its tables."""

from collections.abc import Iterator

import numpy as np

from exercises.lectures.growing import Forest, Learner
from exercises.lectures.record import generator

Data = tuple[np.ndarray, np.ndarray]

MTRYS = (1, 2, 3, 6)
DEPTHS = (2, 4, 8, 16)
POSITIVE_RATES = (0.5, 0.2, 0.05, 0.02)
SINE_REPEATS = 60
# Where `extrapolation` asks for predictions.
LINE_QUERIES = np.array([1.0, 2.5, 3.0, 5.0, 10.0])


def _toss(rng: np.random.Generator, log_odds: np.ndarray) -> np.ndarray:
    return np.where(rng.random(len(log_odds)) < 1 / (1 + np.exp(-log_odds)), 1.0, 0.0)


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


def _sine_learner(depth: int) -> Learner:
    return Learner(depth, min_leaf=2, regression=True)


# By table, each row's (learner, number of trees, whether it bootstraps).
SETTINGS: dict[str, list[tuple[Learner, int, bool]]] = {
    "tree-diversity": [(Learner(12, mtry=m), 25, b) for m in (None, 2) for b in (False, True)],
    "oob-accuracy": [(Learner(12, mtry=2), 60, True)],
    "features-per-split": [(Learner(12, mtry=m), 50, True) for m in MTRYS],
    "bias-variance": [
        (_sine_learner(depth), count, count > 1)
        for depth, count in ((4, 1), (12, 1), (12, 25), (12, 100))
    ],
    "diagonal-boundary": [(Learner(8, min_leaf=5), count, count > 1) for count in (1, 25, 200)],
    "depth-sweep": [(Learner(depth, mtry=2), 50, True) for depth in DEPTHS],
    "importance-forest": [(Learner(10, min_leaf=3, mtry=3), 80, True)],
    "tree-count": [(Learner(12, mtry=2), 200, True)],
    "class-imbalance": [(Learner(10, mtry=2), 40, True)] * len(POSITIVE_RATES),
    "extrapolation": [(Learner(10, min_leaf=3, regression=True), 40, True)],
}
_TRAINED_ON = {
    **dict.fromkeys(("tree-diversity", "oob-accuracy", "features-per-split"), bowl_train),
    **dict.fromkeys(("depth-sweep", "tree-count"), bowl_train),
    "diagonal-boundary": diagonal_train,
    "importance-forest": seven_features,
    "extrapolation": line,
}


def _grow(name: str, row: int, data: Data, rng: np.random.Generator) -> Forest:
    learner, count, bootstrap = SETTINGS[name][row]
    return learner.forest(*data, count, rng, bootstrap)


def lecture_forest(name: str, row: int | None = None, data: Data | None = None) -> Forest:
    """The forest of a table, or of one row where each has its own; or its like on other `data`."""
    return _grow(name, row or 0, data or _TRAINED_ON[name](), generator(name, row))


def imbalanced(row: int) -> tuple[Forest, np.ndarray, np.ndarray]:
    """A row of `class-imbalance`: (forest, test X, test y)."""
    rng, weights = generator("class-imbalance", row), [1.5, -1.0, 0.5, 0.0]
    X, X_test = rng.uniform(-3, 3, (1500, 4)), rng.uniform(-3, 3, (2000, 4))
    cut = np.quantile(X @ weights, 1 - POSITIVE_RATES[row])
    forest = _grow("class-imbalance", row, (X, X @ weights > cut), rng)
    return forest, X_test, (X_test @ weights > cut).astype(float)


def sine_repeats(row: int) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """The repeats of a row of `bias-variance`: (X, y, samples), with no tree grown yet."""
    rng, (X, truth) = generator("bias-variance", row), sine(300)
    _, count, bootstrap = SETTINGS["bias-variance"][row]
    for _ in range(SINE_REPEATS):
        y = truth + rng.normal(0, 0.3, 300)
        yield X, y, rng.integers(0, 300, (count, 300)) if bootstrap else np.arange(300)[None]


def sine_forests(row: int) -> Iterator[Forest]:
    """The forest of each of those repeats."""
    learner = SETTINGS["bias-variance"][row][0]
    for X, y, samples in sine_repeats(row):
        yield Forest([learner.fit(X[sample], y[sample]) for sample in samples], samples)
