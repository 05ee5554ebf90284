"""Tests of randomness, with a proven bound on failing a right answer."""

import math
from collections.abc import Collection

from grader.findings import Doubt

# Per look at one call. A test of up to six calls, each looked at twice, stays within 1e-9,
# with 4e-11 to spare for single calls that a right answer all but never fails.
FALSE_ALARM = 8e-11

# The counts of the outcomes that were seen, and how many outcomes are possible.
Table = tuple[Collection[int], int]


def surprise_of(tables: Collection[Table]) -> float:
    """How far the counts are from even: each table's draws times its KL divergence, added up."""
    return sum(
        count * math.log(count * cells / draws)
        for counts, cells in tables
        for draws in [sum(counts)]
        for count in counts
    )


def is_uneven(tables: Collection[Table]) -> bool:
    """Whether the outcomes of some of these independent tables are not equally likely.

    Raises Doubt on a mild excess, so that only then are many more draws spent.
    """
    surprise, freedom = surprise_of(tables), sum(cells - 1 for _, cells in tables)
    if not freedom:
        return False
    # Agrawal (2020), for the multinomial: P(n·KL ≥ t) ≤ exp(-t) (e t / (d-1))^(d-1) if t > d-1.
    # It comes from a bound on the moment generating function, so independent tables add their d-1.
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
