"""Rules for splitters, whose right answers are many. folds.toml words their violations."""

import math
from collections import Counter
from itertools import combinations, pairwise
from typing import Any

from exercises.rules.chance import is_uneven, is_unlikely
from grader.findings import Violation

Folds = list[list[int]]
Partition = tuple[tuple[int, ...], ...]
Tally = list[tuple[Any, int]]


def partition(folds: Any, n: int, k: int) -> None:
    """`k` folds, none empty, that hold each of the rows 0..n-1 once."""
    if type(folds) is not list or not all(type(fold) is list for fold in folds):
        is_flat = type(folds) is list and len(folds) == n and all(type(x) is int for x in folds)
        raise Violation("fold_numbers") if is_flat else Violation("not_folds", k=k)
    rows = [row for fold in folds for row in fold]
    if not all(type(row) is int for row in rows):
        if all(len(fold) == 2 and type(fold[0]) is list for fold in folds):
            raise Violation("train_test_pairs")
        raise Violation("not_row_numbers", row=next(r for r in rows if type(r) is not int))
    if len(folds) != k:
        raise Violation("fold_count", count=len(folds), k=k)
    if sorted(rows) != list(range(n)):
        _say_which_rows(rows, n, k)
    if not all(folds):
        raise Violation("empty_fold", sizes=[len(fold) for fold in folds])


def _say_which_rows(rows: list[int], n: int, k: int) -> None:
    if strays := [row for row in rows if not 0 <= row < n]:
        raise Violation("no_such_row", row=strays[0], n=n)
    row, times = Counter(rows).most_common(1)[0] if rows else (0, 0)
    if times > 1:
        raise Violation("repeated_rows", row=row, times=times)
    missing = sorted(set(range(n)) - set(rows))
    if len(missing) == n % k:
        raise Violation("remainder_dropped", missing=missing)
    raise Violation("missing_rows", missing=missing)


def even_partition(folds: Any, n: int, k: int) -> None:
    partition(folds, n, k)
    sizes = sorted(len(fold) for fold in folds)
    if sizes[-1] - sizes[0] > 1:
        raise Violation("uneven_sizes", sizes=[len(fold) for fold in folds])


def unordered(folds: Folds) -> Partition:
    return tuple(sorted(tuple(sorted(fold)) for fold in folds))


def count_partitions(tally: Tally) -> Counter[Partition]:
    counts: Counter[Partition] = Counter()
    for folds, times in tally:
        counts[unordered(folds)] += times
    return counts


def is_in_order(parts: Partition) -> bool:
    """Cut into runs, or dealt like cards, with no shuffle before."""
    steps = {b - a for part in parts for a, b in pairwise(part)}
    return steps <= {1} or steps == {len(parts)}


def varies(tally: Tally, n: int, k: int) -> None:
    """A shuffled answer that is the same for every state of `rng` has a seed of its own."""
    folds = tally[0][0]
    try:
        partition(folds, n, k)
    except Violation:
        return
    if len(tally) == 1 and not is_in_order(unordered(folds)):
        raise Violation("fixed_seed", folds=folds)


def uniform(tally: Tally, n: int, k: int) -> None:
    for folds, _ in tally:
        even_partition(folds, n, k)
    equally_likely(count_partitions(tally), n, k)


def equally_likely(counts: Counter[Partition], n: int, k: int) -> None:
    """Every split of the units 0..n-1 into `k` near-equal parts is as likely as any other."""
    draws, (commonest, most) = counts.total(), counts.most_common(1)[0]
    if len(counts) == 1:
        if is_in_order(commonest):
            raise Violation("not_shuffled", folds=commonest)
        raise Violation("fixed_seed", folds=commonest)
    small, larger = divmod(n, k)
    orders = math.factorial(small) ** (k - larger) * math.factorial(small + 1) ** larger
    cells = math.factorial(n) // (orders * math.factorial(larger) * math.factorial(k - larger))
    if cells > draws:
        _pairs_meet_fairly(counts, n)
    elif is_uneven(counts.values(), cells):
        least = min(counts.values()) if len(counts) == cells else 0
        raise Violation("biased_shuffle", draws=draws, cells=cells, most=most, least=least)


def _pairs_meet_fairly(counts: Counter[Partition], n: int) -> None:
    """With more partitions than draws, how often each two units share a fold is counted instead."""
    together: Counter[tuple[int, int]] = Counter()
    for parts, times in counts.items():
        together.update([pair for part in parts for pair in combinations(part, 2)] * times)
    draws, pairs = counts.total(), math.comb(n, 2)
    chance = together.total() / draws / pairs
    for pair in combinations(range(n), 2):
        if is_unlikely(together[pair], draws, chance, pairs):
            fair = round(chance * draws)
            raise Violation("biased_shuffle", draws=draws, pair=pair, met=together[pair], fair=fair)
