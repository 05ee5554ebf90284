"""A rule for tables with an entry for each two rows, so that a wrong diagonal is only a slip."""

from itertools import permutations
from typing import Any

from grader.findings import Violation
from grader.verdicts.compare import close, shape


def matches_off_the_diagonal(table: Any, due: list[list[float]]) -> None:
    n = len(due)
    if shape(table) != [n, n]:
        raise Violation("not_a_pair_table", n=n)
    for i, j in permutations(range(n), 2):
        if not close(table[i][j], due[i][j]):
            raise Violation("pair_differs", i=i, j=j, got=table[i][j], due=due[i][j])
