"""Tests of randomness, with a proven bound on failing a right answer."""

import math
from collections.abc import Collection

from grader.findings import Doubt

# Per look at one call. A test of up to five calls, each looked at twice, stays within 1e-9.
FALSE_ALARM = 1e-10


def is_uneven(counts: Collection[int], cells: int) -> bool:
    """Whether `cells` outcomes, of which those seen have these counts, are not equally likely.

    Raises Doubt on a mild excess, so that only then are many more draws spent.
    """
    if cells == 1:
        return False
    draws, freedom = sum(counts), cells - 1
    surprise = sum(count * math.log(count * cells / draws) for count in counts)
    # Agrawal (2020), for the multinomial: P(n·KL ≥ t) ≤ exp(-t) (e t / (d-1))^(d-1) if t > d-1.
    if surprise > freedom:
        log_bound = freedom * (1 + math.log(surprise / freedom)) - surprise
        if log_bound < math.log(FALSE_ALARM):
            return True
    if 2 * surprise > freedom + 2.2 * math.sqrt(2 * freedom):
        raise Doubt
    return False


def is_unlikely(hits: int, draws: int, chance: float, looks: int) -> bool:
    """Whether `hits` of `draws` rules out `chance`, when `looks` such counts are examined."""
    sides = ((hits, chance), (draws - hits, 1 - chance))
    if any(count and share <= 0 for count, share in sides):
        return True
    surprise = sum(count * math.log(count / draws / share) for count, share in sides if count)
    # Chernoff's bound, on both tails.
    return surprise > math.log(2 * looks / FALSE_ALARM)
