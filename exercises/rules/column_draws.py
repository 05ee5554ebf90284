"""Rules for a split among randomly drawn columns. column_draws.toml words their violations.

Only the winner of a draw is seen. A list of chances has one entry for each column's winning, and
a last one for None.
"""

import math
from typing import Any

from exercises.rules.chance import is_unlikely
from exercises.rules.shuffles import Tally
from exercises.rules.splits import column_and_threshold
from grader.findings import Doubt, Violation


def _winner(split: Any, thresholds: list[float]) -> int:
    if split is None:
        return len(thresholds)
    j, t = column_and_threshold(split, len(thresholds))
    if not math.isclose(t, thresholds[j], abs_tol=1e-7):
        raise Violation("another_threshold", column=j, returned=t, due=thresholds[j])
    return j


def could_win(split: Any, thresholds: list[float], chances: list[float]) -> None:
    winner = _winner(split, thresholds)
    if chances[winner]:
        return
    if split is None:
        raise Violation("cannot_be_none")
    # Where None can come, any column with a gain can win.
    if chances[-1]:
        raise Violation("gainless_split_returned", column=winner)
    raise Violation("cannot_win", column=winner)


def could_all_win(tally: Tally, thresholds: list[float], chances: list[float]) -> None:
    for split, _ in tally:
        could_win(split, thresholds, chances)


def wins_fairly(
    tally: Tally, thresholds: list[float], chances: list[float], rivals: dict[str, list[float]]
) -> None:
    """`rivals` are the chances under known mistakes. One is named if it alone fits the counts."""
    counts = [0] * len(chances)
    try:
        for split, times in tally:
            counts[_winner(split, thresholds)] += times
    except Violation as violation:
        if violation.finding.label != "another_threshold":
            raise
        if _either_half_wins_fairly(tally, thresholds, chances):
            return
        raise
    draws = sum(counts)
    if _rule_out(counts, chances):
        fitting = [label for label, rival in rivals.items() if _fits(counts, rival, deviations=4)]
        otherwise = "same_winner" if draws in counts else "uneven_wins"
        label = fitting[0] if len(fitting) == 1 else otherwise
        fair = [round(chance * draws) for chance in chances]
        raise Violation(label, counts=counts, fair=fair)
    if not _fits(counts, chances, deviations=2.5):
        raise Doubt


def _either_half_wins_fairly(tally: Tally, thresholds: list[float], chances: list[float]) -> bool:
    """When `j` and `t` are not a pair, one of them may still show a fair draw."""
    p = len(thresholds)
    by_column, by_threshold = [0] * (p + 1), [0] * (p + 1)
    for split, times in tally:
        j, t = (p, None) if split is None else column_and_threshold(split, p)
        by_column[j] += times
        by_threshold[thresholds.index(t) if t is not None and t in thresholds else p] += times
    if not (_rule_out(by_column, chances) and _rule_out(by_threshold, chances)):
        return True
    if sum(by_column) in by_column:
        fair = [round(chance * sum(by_column)) for chance in chances]
        raise Violation("same_winner", counts=by_column, fair=fair)
    return False


def _rule_out(counts: list[int], chances: list[float]) -> bool:
    draws = sum(counts)
    return any(is_unlikely(n, draws, chance, len(counts)) for n, chance in zip(counts, chances))


def _fits(counts: list[int], chances: list[float], deviations: float) -> bool:
    draws = sum(counts)
    return all(
        abs(count - draws * chance) <= deviations * math.sqrt(draws * chance * (1 - chance))
        for count, chance in zip(counts, chances)
    )
