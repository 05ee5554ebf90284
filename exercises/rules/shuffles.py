"""Rules for many answers of a splitter to one call. shuffles.toml words the violations.

A splitter shares out units: rows, or groups of rows. It is fair if swapping two units of one class
changes no partition's chance. Without classes, that makes every allowed partition equally likely.
"""

import math
from collections import Counter, defaultdict
from itertools import combinations, pairwise
from typing import Any

from exercises.rules.chance import Table, is_uneven, is_unlikely, surprise_of
from exercises.rules.folds import each_group_once, each_row_once, even_classes
from grader.findings import Violation

Partition = tuple[tuple[int, ...], ...]
Tally = list[tuple[Any, int]]


def varies(tally: Tally, classes: list[int], k: int) -> None:
    """A shuffled answer that is the same for every state of `rng` has a seed of its own.

    For a call in which each row is a unit of its own, numbered in order.
    """
    folds = tally[0][0]
    if len(tally) == 1 and _holds_each_row(folds, classes, k) and not _keeps_order(folds, classes):
        raise Violation("fixed_seed", folds=folds)


def shuffled(folds: Any, classes: list[int], k: int) -> None:
    """For one such call, of so many rows that a shuffle all but never leaves them in order."""
    if _holds_each_row(folds, classes, k) and all(folds) and _keeps_order(folds, classes):
        raise Violation("not_shuffled", folds=folds)


def fair_rows(tally: Tally, n: int, k: int) -> None:
    """Whatever the folds' sizes."""
    for folds, _ in tally:
        each_row_once(folds, [0] * n, k)
    _fair(tally, list(range(n)), [0] * n, unit="row")


def fair_groups(tally: Tally, groups: list[int], k: int) -> None:
    """Whatever the folds' numbers of groups."""
    for folds, _ in tally:
        each_group_once(folds, groups, k)
    _fair(tally, groups, [0] * len(groups), unit="group")


def fair_within_classes(tally: Tally, y: list[int], k: int) -> None:
    """A class that lies in one fold shows no shuffle, so the classes must be spread evenly too."""
    if len(tally) == 1:
        shuffled(tally[0][0], y, k)
    for folds, _ in tally:
        even_classes(folds, y, k)
    _fair(tally, list(range(len(y))), y, unit="row")


def _holds_each_row(folds: Any, classes: list[int], k: int) -> bool:
    try:
        each_row_once(folds, classes, k)
    except Violation:
        return False
    return True


def _keeps_order(folds: list[list[int]], classes: list[int]) -> bool:
    return all(
        _is_in_order(_unordered([row for row in fold if classes[row] == label] for fold in folds))
        for label in set(classes)
    )


def _unordered(parts: Any) -> Partition:
    return tuple(sorted(tuple(sorted(part)) for part in parts if part))


def _is_in_order(parts: Partition) -> bool:
    """Cut into runs, or dealt like cards, with no shuffle before."""
    rank = {unit: i for i, unit in enumerate(sorted(unit for part in parts for unit in part))}
    steps = {rank[b] - rank[a] for part in parts for a, b in pairwise(part)}
    return steps <= {1} or steps == {len(parts)}


def _fair(tally: Tally, units: list[int], classes: list[int], unit: str) -> None:
    """Row `i` belongs to `units[i]` and `classes[i]`. One test of chance is made, and no more."""
    class_of = dict(zip(units, classes))
    counts: Counter[Partition] = Counter()
    for folds, times in tally:
        counts[_unordered({units[row] for row in fold} for fold in folds)] += times
    if all(len(parts) == 1 for parts in counts):
        raise Violation("empty_fold", sizes=[len(fold) for fold in tally[0][0]])
    each_class = [_only(counts, class_of, label) for label in set(classes)]
    if all(len(seen) == 1 for seen in each_class):
        if all(_is_in_order(parts) for seen in each_class for parts in seen):
            raise Violation("not_shuffled", folds=tally[0][0])
        raise Violation("always_the_same", folds=tally[0][0])
    tables = _tables(counts, class_of)
    if sum(cells for _, cells in tables) > counts.total():
        _pairs_meet_fairly(counts, class_of, unit)
    elif is_uneven(tables):
        seen, cells = max(tables, key=lambda table: surprise_of([table]))
        draws, most, least = sum(seen), max(seen), min(seen) if len(seen) == cells else 0
        alone = sum(surprise_of(_tables(one, class_of)) for one in each_class)
        if alone < surprise_of(tables) / 10:
            raise Violation("classes_in_step", draws=draws, cells=cells, most=most, least=least)
        raise Violation("biased_shuffle", draws=draws, cells=cells, most=most, least=least)


def _only(counts: Counter[Partition], class_of: dict[int, int], label: int) -> Counter[Partition]:
    """The same draws, with the units of the other classes left out."""
    seen: Counter[Partition] = Counter()
    for parts, times in counts.items():
        seen[_unordered([u for u in part if class_of[u] == label] for part in parts)] += times
    return seen


def _tables(counts: Counter[Partition], class_of: dict[int, int]) -> list[Table]:
    """A table for each layout: how many units of each class each fold holds.

    Layouts may have any chances, since where the spare units go is the splitter's own choice.
    """
    by_layout = defaultdict(list)
    for parts, times in counts.items():
        by_layout[_unordered([class_of[u] for u in part] for part in parts)].append(times)
    return [(seen, _partitions_with(layout)) for layout, seen in by_layout.items()]


def _partitions_with(layout: Partition) -> int:
    def swaps(items: Any) -> int:
        return math.prod(map(math.factorial, Counter(items).values()))

    changing_nothing = swaps(layout) * math.prod(map(swaps, layout))
    return swaps(label for part in layout for label in part) // changing_nothing


def _pairs_meet_fairly(counts: Counter[Partition], class_of: dict[int, int], unit: str) -> None:
    """With more partitions than draws, how often each two units share a fold is counted instead.

    Given the layouts drawn, all pairs from the same two classes have the same chance in each draw.
    """
    together: Counter[tuple[int, int]] = Counter()
    for parts, times in counts.items():
        together.update([pair for part in parts for pair in combinations(part, 2)] * times)
    alike = defaultdict(list)
    for pair in combinations(sorted(class_of), 2):
        alike[frozenset(class_of[u] for u in pair)].append(pair)
    draws, looks = counts.total(), math.comb(len(class_of), 2)
    # Pairs within a class first: if they are off, the classes are not merely in step.
    for labels in sorted(alike, key=len):
        chance = sum(together[pair] for pair in alike[labels]) / (draws * len(alike[labels]))
        for pair in alike[labels]:
            if is_unlikely(together[pair], draws, chance, looks):
                values = {"unit": unit, "pair": pair, "met": together[pair], "draws": draws}
                label = "biased_shuffle" if len(labels) == 1 else "classes_in_step"
                raise Violation(label, fair=round(chance * draws), **values)
