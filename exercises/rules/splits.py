"""The rule for a best split, of which there may be many. splits.toml words its violations."""

from typing import Any

from grader.findings import Violation

# Every allowed split: its column, how many rows go left, and the impurity that it leaves.
Allowed = list[tuple[int, int, float]]


def column_and_threshold(split: Any, columns: int) -> tuple[int, float]:
    """The `(j, t)` of an answer that is not None. In an array, `j` is a whole float."""
    if type(split) is list and split and all(part is None for part in split[:2]):
        raise Violation("tuple_of_nones")
    if type(split) is not list or not all(type(part) in (int, float) for part in split):
        raise Violation("not_a_split")
    if len(split) != 2:
        raise Violation("three_values") if len(split) == 3 else Violation("not_a_split")
    j, t = split
    if j not in range(columns):
        raise Violation("no_such_column", column=j, columns=columns)
    return int(j), t


def least_impure(
    split: Any, X: list[list[float]], min_leaf: int, allowed: Allowed, gains: bool
) -> None:
    """Violations hold the split's sides and never `t`, so that they read alike for every `t`."""
    try:
        _least_impure(split, X, min_leaf, allowed, gains)
    except Violation:
        if type(split) is list and [type(part) for part in split] == [float, int]:
            raise Violation("threshold_first") from None
        raise


def _least_impure(
    split: Any, X: list[list[float]], min_leaf: int, allowed: Allowed, gains: bool
) -> None:
    if split is None:
        if allowed:
            raise Violation("split_missed") if gains else Violation("gainless_split_missed")
        return
    j, t = column_and_threshold(split, len(X[0]))
    left = [i for i, row in enumerate(X) if row[j] <= t]
    if min(len(left), len(X) - len(left)) < min_leaf:
        raise Violation("side_too_small", column=j, left=left, n=len(X), min_leaf=min_leaf)
    impurity = next(value for column, rows, value in allowed if (column, rows) == (j, len(left)))
    least = min(value for _, _, value in allowed)
    if impurity > least:
        raise Violation("not_least_impure", column=j, left=left, impurity=impurity, least=least)
