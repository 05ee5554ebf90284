"""The regression data of lecture 212, and its ridge."""

from typing import NamedTuple

import numpy as np

from exercises.lectures.record import generator

LAMBDAS = (0.0001, 0.001, 0.01, 0.05, 0.2, 1.0, 5.0)
# The lecture's "plain" regression is ridge with this λ; its two leak experiments use the other.
PLAIN, LEAK = 1e-8, 1e-3


class Linear(NamedTuple):
    """y = X w + standard normal noise."""

    X: np.ndarray
    y: np.ndarray
    w: np.ndarray


def draw_linear(
    rng: np.random.Generator, n: int, p: int, w: np.ndarray | None = None, spread: float = 1.0
) -> Linear:
    """Draws X, then w (unless given) with standard deviation `spread`, then the noise."""
    X = rng.standard_normal((n, p))
    w = spread * rng.standard_normal(p) if w is None else w
    return Linear(X, X @ w + rng.standard_normal(n), w)


def equal_folds(rng: np.random.Generator, k: int, size: int) -> list[np.ndarray]:
    """The folds that the lecture gets from this state of `rng`. Its folds are all of one size."""
    return list(rng.permutation(k * size).reshape(k, size))


def ols_test() -> Linear:
    """20000 × 20. The repeated experiments on 60 rows use its w."""
    return draw_linear(generator("ols-test"), 20000, 20)


def ols_fixed() -> Linear:
    """60 × 20."""
    return draw_linear(generator("ols-fixed"), 60, 20)


def ridge_train() -> Linear:
    """50 × 30."""
    return draw_linear(generator("ridge-train"), 50, 30, spread=0.3)


def ridge_test() -> Linear:
    """20000 × 30, with the w of `ridge_train`."""
    return draw_linear(generator("ridge-test"), 20000, 30, ridge_train().w)


def ridge_folds() -> list[np.ndarray]:
    """The five folds of `ridge_train` that all candidates share."""
    return equal_folds(generator("ridge-folds"), 5, 10)


def people() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(X, y, groups): five rows of each of 40 people; three features and a dummy per person."""
    rng, groups = generator("people"), np.arange(200) // 5
    effects, features = rng.normal(0, 1.5, 40), rng.standard_normal((200, 3))
    y = features @ [1.0, -0.5, 0.3] + effects[groups] + rng.normal(0, 0.3, 200)
    return np.column_stack([features, np.eye(40)[groups]]), y, groups


def ridge_fold_errors(
    X: np.ndarray, y: np.ndarray, lam: float, folds: list[np.ndarray]
) -> np.ndarray:
    """Each fold's error for ridge, by taking the fold's share out of one Gram matrix."""
    parts = [np.column_stack([X[fold], y[fold]]) for fold in folds]
    grams, sizes = np.array([part.T @ part for part in parts]), np.array([*map(len, parts)])
    rest = (grams.sum(axis=0) - grams) / (sizes.sum() - sizes)[:, None, None]
    weights = np.linalg.solve(rest[:, :-1, :-1] + lam * np.eye(X.shape[1]), rest[:, :-1, -1:])
    gaps = np.concatenate([weights[:, :, 0], -np.ones((len(folds), 1))], axis=1)
    errors: np.ndarray = np.einsum("ki,kij,kj->k", gaps, grams, gaps) / sizes
    return errors


def ridge_cv(data: Linear, folds: list[np.ndarray], lam: float = PLAIN) -> float:
    return float(ridge_fold_errors(data.X, data.y, lam, folds).mean())


def ridge_true_errors(train: Linear, test: Linear) -> np.ndarray:
    """The error on `test` for each of `LAMBDAS`, from one eigendecomposition of `train`."""
    scales, axes = np.linalg.eigh(train.X.T @ train.X)
    shrunk = (train.y @ train.X @ axes) / np.add.outer(len(train.y) * np.array(LAMBDAS), scales)
    errors: np.ndarray = np.square(shrunk @ axes.T @ test.X.T - test.y).mean(axis=1)
    return errors
