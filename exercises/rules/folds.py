"""Rules for one answer of a splitter. shuffles.py judges many; folds.toml words the violations."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from grader.findings import Violation

Folds = list[list[int]]


def partition(folds: Any, n: int, k: int) -> None:
    """`k` folds, none empty, that hold each of the rows 0..n-1 once."""
    each_row_once(folds, [0] * n, k)
    _none_empty(folds)


def even_partition(folds: Any, n: int, k: int) -> None:
    each_row_once(folds, [0] * n, k)
    _even_sizes(folds)


def whole_groups(folds: Any, groups: list[int], k: int) -> None:
    each_group_once(folds, groups, k)
    _none_empty(folds)


def even_groups(folds: Any, groups: list[int], k: int) -> None:
    each_group_once(folds, groups, k)
    counts = [len({groups[row] for row in fold}) for fold in folds]
    if not _within_one(counts):
        raise Violation("uneven_groups", counts=sorted(counts))


def even_classes(folds: Any, y: list[int], k: int) -> None:
    """Each class is spread evenly, whatever that does to the folds' sizes."""
    each_row_once(folds, y, k)
    for label in sorted(set(y)):
        counts = [sum(y[row] == label for row in fold) for fold in folds]
        if not _within_one(counts):
            raise Violation("uneven_classes", name=label, counts=sorted(counts))


def stratified(folds: Any, y: list[int], k: int) -> None:
    even_classes(folds, y, k)
    _even_sizes(folds)


def every_time(tally: list[tuple[Any, int]], check: str, **facts: Any) -> None:
    """The rule named `check` holds for each answer to a repeated call."""
    rules = (partition, even_partition, whole_groups, even_groups, even_classes, stratified)
    rule: Any = next(each for each in rules if each.__name__ == check)
    for folds, _ in tally:
        rule(folds, **facts)


def each_row_once(folds: Any, y: list[int], k: int) -> None:
    n = len(y)
    rows = sorted(_rows(folds, n, k))
    if rows == list(range(n)):
        return
    if rows == sorted(list(range(n)) * (k - 1)):
        raise Violation("training_rows", times=k - 1)
    missing = sorted(set(range(n)) - set(rows))
    lost = {y[row] for row in missing}
    is_whole = rows == [row for row in range(n) if y[row] not in lost]
    # A class of fewer than k rows may have been lost as a remainder.
    if is_whole and not lost & {0, 1} and any(y.count(label) >= k for label in lost):
        raise Violation("labels_count_from_zero", names=sorted(lost))
    _each_unit_once(folds, k, units=list(range(n)), classes=y)


def _within_one(counts: list[int]) -> bool:
    return max(counts) - min(counts) <= 1


def _even_sizes(folds: Folds) -> None:
    sizes = [len(fold) for fold in folds]
    if not _within_one(sizes):
        raise Violation("uneven_sizes", sizes=sizes)


def _none_empty(folds: Folds) -> None:
    if not all(folds):
        raise Violation("empty_fold", sizes=[len(fold) for fold in folds])


def each_group_once(folds: Any, groups: list[int], k: int) -> None:
    rows, ids = sorted(_rows(folds, len(groups), k)), sorted(set(groups))
    if rows != list(range(len(groups))):
        _misread_ids(rows, groups, ids)
    _each_unit_once(folds, k, units=groups, classes=[0] * len(groups))
    homes = Counter(group for fold in folds for group in {groups[row] for row in fold})
    if torn := [group for group in ids if homes[group] > 1]:
        raise Violation("group_torn", group=torn[0])


def _misread_ids(rows: list[int], groups: list[int], ids: list[int]) -> None:
    """Names the ways of taking the ids for what they are not. `rows` are sorted, and wrong."""
    if rows == [row for row, group in enumerate(groups) if 0 <= group < len(ids)]:
        lost = [group for group in ids if not 0 <= group < len(ids)]
        raise Violation("ids_count_from_zero", groups=lost)
    if rows in (ids, sorted(groups), list(range(len(ids)))):
        raise Violation("ids_for_rows", n=len(groups))


def _rows(folds: Any, n: int, k: int) -> list[int]:
    """The entries of all folds, once it is sure that there are `k` lists of integers."""
    if type(folds) is not list or not all(type(fold) is list for fold in folds):
        is_flat = type(folds) is list and len(folds) == n and all(type(x) is int for x in folds)
        raise Violation("fold_numbers") if is_flat else Violation("not_folds", k=k)
    rows = [row for fold in folds for row in fold]
    if not all(type(row) is int for row in rows):
        if all(len(fold) == 2 and type(fold[0]) is list for fold in folds):
            raise Violation("train_test_pairs")
        if all(type(row) is bool for row in rows):
            raise Violation("masks_for_rows")
        if all(type(row) is int or (type(row) is float and row.is_integer()) for row in rows):
            raise Violation("floats_for_rows")
        raise Violation("not_row_numbers", row=next(r for r in rows if type(r) is not int))
    if len(folds) != k:
        raise Violation("fold_count", count=len(folds), k=k)
    return rows


def _each_unit_once(folds: Any, k: int, units: list[int], classes: list[int]) -> None:
    """Row `i` belongs to `units[i]`, and the units of each class are shared out among the folds."""
    n = len(units)
    rows = _rows(folds, n, k)
    if sorted(rows) == list(range(n)):
        return
    if strays := [row for row in rows if not 0 <= row < n]:
        raise Violation("no_such_row", row=strays[0], n=n)
    row, times = Counter(rows).most_common(1)[0] if rows else (0, 0)
    if times > 1:
        raise Violation("repeated_rows", row=row, times=times)

    def units_by_class(some_rows: Iterable[int]) -> Counter[int]:
        return Counter({units[row]: classes[row] for row in some_rows}.values())

    missing = sorted(set(range(n)) - set(rows))
    spare = Counter({label: size % k for label, size in units_by_class(range(n)).items()})
    if units_by_class(missing) == spare:
        raise Violation("remainder_dropped", missing=missing)
    raise Violation("missing_rows", missing=missing)
