"""The exact chance of each winner, under the right draw and under the known wrong ones."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, permutations, product
from math import isqrt

Drawn = Sequence[int]


def _chances(p: int, draws: Iterable[Drawn], winner: Callable[[Drawn], int]) -> list[float]:
    wins = Counter(map(winner, draws))
    return [wins[outcome] / wins.total() for outcome in range(p + 1)]


def right_chances(gains: list[float], mtry: int) -> list[float]:
    """A tie goes to the column drawn first, so every tied column has some chance."""
    return _chances(len(gains), permutations(range(len(gains)), mtry), _best_of(gains))


def _best_of(gains: list[float]) -> Callable[[Drawn], int]:
    """Outcome `len(gains)` is None."""
    return lambda drawn: max(
        (j for j in drawn if gains[j]), key=gains.__getitem__, default=len(gains)
    )


def rival_chances(gains: list[float], mtry: int) -> dict[str, list[float]]:
    """By the mistake's label. For gains whose only ties are at 0."""
    p, best = len(gains), _best_of(gains)
    columns, useful = range(p), [j for j in range(p) if gains[j]]
    orders = list(permutations(columns, mtry))
    windows = [[(start + i) % p for i in range(mtry)] for start in columns]
    rivals = {
        "drawn_with_replacement": _chances(p, product(columns, repeat=mtry), best),
        "square_root_of_p": _chances(p, combinations(columns, isqrt(p)), best),
        "last_column_never_drawn": _chances(p, combinations(columns[:-1], mtry), best),
        "neighbouring_columns": _chances(p, windows[: p - mtry + 1], best),
        "column_zero_taken_for_none": _chances(p, orders, lambda drawn: best(drawn) or p),
    }
    if len(useful) == p:
        rivals["gains_not_compared"] = _chances(p, orders, lambda drawn: drawn[0])
        rivals["picks_least_gain"] = _chances(p, orders, _best_of([1 / gain for gain in gains]))
    else:
        rivals["draws_again"] = _chances(p, (o for o in orders if best(o) < p), best)
    return rivals
