"""Every allowed split of a problem, scored in exact arithmetic so that a tie is a tie."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np


class Candidate(NamedTuple):
    column: int
    # How many rows go left.
    left: int
    impurity: Fraction
    # What the commonest mistake minimises: the two sides' impurities, unweighted.
    plain_sum: Fraction


def exact_gini(labels: list[int]) -> Fraction:
    return Fraction(2 * labels.count(0) * labels.count(1), len(labels) ** 2)


def candidates(X: np.ndarray, y: np.ndarray, min_leaf: int) -> list[Candidate]:
    found, labels = [], y.tolist()
    for j, column in enumerate(X.T.tolist()):
        for t in sorted(set(column)):
            left = [i for i, value in enumerate(column) if value <= t]
            if min_leaf <= len(left) <= len(y) - min_leaf:
                on_left = exact_gini([labels[i] for i in left])
                on_right = exact_gini([label for label, v in zip(labels, column) if v > t])
                impurity = on_right + (on_left - on_right) * Fraction(len(left), len(y))
                found.append(Candidate(j, len(left), impurity, on_left + on_right))
    return found


def has_one_least(values: list[Fraction]) -> bool:
    return bool(values) and values.count(min(values)) == 1
