"""Rules that compare one part of a result, so that it earns apart. result_parts.toml words them.

A violation holds the whole part, since mistakes are told apart by it.
"""

from typing import Any

from exercises.rules.pair_tables import matches_off_the_diagonal
from grader.findings import Violation
from grader.verdicts.compare import close


def same_test_rows(pairs: Any, due: list[list[int]]) -> None:
    """The second of each `(train, test)`, earliest or latest first."""
    is_pairs = type(pairs) is list and all(type(pair) is list and len(pair) == 2 for pair in pairs)
    if not is_pairs:
        raise Violation("not_train_test_pairs")
    got = [test for _, test in pairs]
    if not (close(got, due) or close(got[::-1], due)):
        raise Violation("other_test_rows", got=got, due=due)


def same_off_the_diagonal(table: Any, due: list[list[float]]) -> None:
    try:
        matches_off_the_diagonal(table, due)
    except Violation as violation:
        if violation.finding.label != "pair_differs":
            raise
        rest = [row[:i] + row[i + 1 :] for i, row in enumerate(table)]
        violation.finding.values["rest"] = rest
        raise
