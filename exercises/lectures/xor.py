"""The data of lecture 12, and its tree."""

import numpy as np

from exercises.lectures.forests import Data
from exercises.lectures.growing import Learner
from exercises.lectures.record import generator
from exercises.lectures.splitting import GRID_12


def _draw_xor(rng: np.random.Generator, n: int) -> Data:
    X = rng.standard_normal((n, 2))
    return X, ((X[:, 0] > 0) != (X[:, 1] > 0)).astype(int)


def xor() -> Data:
    """300 rows without noise."""
    return _draw_xor(generator("xor"), 300)


def draw_noisy_xor(rng: np.random.Generator, n: int) -> Data:
    """15% of the labels flipped. `vote-wobble` draws 120 rows from each of the seeds 0 to 39."""
    X, y = _draw_xor(rng, n)
    return X, y ^ (rng.random(n) < 0.15)


def noisy_xor_test() -> Data:
    return draw_noisy_xor(generator("noisy-xor-test"), 3000)


def xor_learner(depth: int) -> Learner:
    return Learner(depth, min_leaf=5, grid=GRID_12)
