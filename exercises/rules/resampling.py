"""Rules for a bootstrap by group, returned as `(sample, oob)`. resampling.toml words them.

`groups[i]` is the group of row `i`.
"""

import math
from collections import Counter
from itertools import combinations_with_replacement
from typing import Any

from exercises.rules.chance import FALSE_ALARM, is_unlikely
from grader.findings import Violation

# With more groups than this, most outcomes are too rare to be counted one by one.
_FEW_GROUPS = 4


def _rows(pair: Any, part: int, n: int) -> list[int]:
    if type(pair) is not list or len(pair) != 2 or not all(type(rows) is list for rows in pair):
        raise Violation("not_sample_and_oob")
    name = ("sample", "oob")[part]
    for row in pair[part]:
        if type(row) is bool:
            raise Violation("mask_for_rows", name=name)
        if type(row) is list:
            raise Violation("rows_left_nested", name=name)
        if type(row) is not int:
            raise Violation("rows_not_integers", name=name)
        if not 0 <= row < n:
            raise Violation("row_out_of_range", name=name, n=n)
    return sorted(pair[part])


def _times_drawn(pair: Any, groups: list[int]) -> dict[int, int]:
    """How often each group was drawn, in the order of their ids."""
    copies = Counter(_rows(pair, 0, len(groups)))
    first_rows = {group: groups.index(group) for group in sorted(set(groups))}
    for row, group in enumerate(groups):
        if copies[row] != copies[first := first_rows[group]]:
            times = [copies[first], copies[row]]
            raise Violation("group_not_whole", group=group, rows=[first, row], times=times)
    return {group: copies[first] for group, first in first_rows.items()}


def whole_groups(pair: Any, groups: list[int]) -> None:
    """`sample` holds as many groups as there are, each with all its rows."""
    drawn = _times_drawn(pair, groups)
    times = list(drawn.values())
    count, draws = len(times), sum(times)
    if draws != count:
        _not_from_zero({group for group in drawn if drawn[group]}, groups)
    if draws < count and max(times) == 1:
        raise Violation("repeats_dropped", count=count, draws=draws)
    if draws > count and draws == len(groups):
        raise Violation("draws_once_per_row", count=count, draws=draws)
    if draws != count:
        raise Violation("group_draw_count", count=count, draws=draws)
    if max(times) == 1:
        _could_draw_every_group(count)


def _not_from_zero(drawn: set[int], groups: list[int]) -> None:
    """Names a wrong answer that drew only ids in 0..G-1, though many lie outside."""
    ids = set(groups)
    places = set(range(len(ids)))
    if drawn and drawn <= places and len(ids - places) > _FEW_GROUPS:
        raise Violation("ids_counted_from_zero", count=len(ids))


def _could_draw_every_group(count: int) -> None:
    """Among a few groups that is luck; among many, they were not put back."""
    if math.factorial(count) / count**count < FALSE_ALARM:
        raise Violation("every_group_once", count=count)


def leaves_out_the_rest(pair: Any, groups: list[int]) -> None:
    """`oob` holds, once each, the rows of the groups that have no row in `sample`."""
    drawn = {groups[row] for row in _rows(pair, 0, len(groups))}
    oob = _rows(pair, 1, len(groups))
    rest = [row for row, group in enumerate(groups) if group not in drawn]
    if oob != rest:
        _not_from_zero(drawn, groups)
        ids = sorted(set(groups))
        places = [place for place, group in enumerate(ids) if group not in drawn]
        if oob in (places, [ids[place] for place in places]):
            raise Violation("returns_group_ids", rest=rest)
        if oob == sorted(set(range(len(groups))) - drawn):
            raise Violation("oob_mixes_ids_and_rows", rest=rest)
    if leaked := [row for row in oob if groups[row] in drawn]:
        raise Violation("oob_leaks", row=leaked[0], group=groups[leaked[0]])
    if oob != rest:
        raise Violation("oob_not_the_rest", rest=rest)
    if not rest:
        _could_draw_every_group(len(drawn))


def sample_varies(tally: list[tuple[Any, int]], groups: list[int]) -> None:
    """An answer that leaves rows out, and always the same ones, does not draw from `rng`."""
    try:
        sample = _rows(tally[0][0], 0, len(groups))
    except Violation:
        return
    if len(tally) == 1 and len(set(sample)) < len(groups):
        raise Violation("same_sample_every_time")


def groups_drawn_fairly(tally: list[tuple[Any, int]], groups: list[int], left_out: float) -> None:
    """The draws are independent, and each is as likely to be one group as another.

    `left_out` is then the chance that a given group is not drawn at all.
    """
    outcomes: Counter[tuple[int, ...]] = Counter()
    for pair, repeats in tally:
        whole_groups(pair, groups)
        outcomes[tuple(_times_drawn(pair, groups).values())] += repeats
    count = len(set(groups))
    # Among a few groups, a fixed seed may well draw each once: the cause cannot be told.
    if set(outcomes) == {(1,) * count} and count <= _FEW_GROUPS:
        raise Violation("one_outcome_only")
    if set(outcomes) == {(1,) * count}:
        raise Violation("every_group_once", count=count)
    if len(outcomes) == 1:
        raise Violation("same_sample_every_time")
    chances = _chances_of_outcomes(count) if count <= _FEW_GROUPS else {}
    looks = 2 * count + len(chances)
    _groups_are_alike(outcomes, groups, looks)

    runs, ids = outcomes.total(), sorted(set(groups))
    for outcome, chance in chances.items():
        if is_unlikely(outcomes[outcome], runs, chance, looks):
            drawn = [group for group, times in zip(ids, outcome) for _ in range(times)]
            met, fair = outcomes[outcome], round(chance * runs)
            raise Violation("draws_not_independent", runs=runs, drawn=drawn, met=met, fair=fair)
    for place, group in enumerate(ids):
        met = sum(repeats for outcome, repeats in outcomes.items() if not outcome[place])
        if is_unlikely(met, runs, left_out, looks):
            fair = round(left_out * runs)
            raise Violation("draws_not_independent", runs=runs, group=group, met=met, fair=fair)


def _chances_of_outcomes(count: int) -> dict[tuple[int, ...], float]:
    """The multinomial distribution of how often each of `count` groups is drawn."""
    chances = {}
    for drawn in combinations_with_replacement(range(count), count):
        outcome = tuple(map(drawn.count, range(count)))
        orders = math.factorial(count) / math.prod(map(math.factorial, outcome))
        chances[outcome] = orders / count**count
    return chances


def _groups_are_alike(outcomes: Counter[tuple[int, ...]], groups: list[int], looks: int) -> None:
    ids, runs = sorted(set(groups)), outcomes.total()
    draws = runs * len(ids)
    totals = {
        group: sum(outcome[place] * repeats for outcome, repeats in outcomes.items())
        for place, group in enumerate(ids)
    }
    group = max(ids, key=lambda group: abs(totals[group] - runs))
    if not is_unlikely(totals[group], draws, 1 / len(ids), looks):
        return
    total, shares = totals[group], {g: groups.count(g) / len(groups) for g in ids}
    if not any(is_unlikely(totals[g], draws, shares[g], looks) for g in ids):
        raise Violation("favours_large_groups", runs=runs, group=group, total=total)
    if never := [g for g in ids if not totals[g]]:
        raise Violation("group_never_drawn", runs=runs, group=never[0])
    raise Violation("groups_not_alike", runs=runs, group=group, total=total)
