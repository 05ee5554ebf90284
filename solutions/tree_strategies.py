"""Trees for the hidden tests. exercises/toolkit/trees.py says how one is written."""

from typing import Any

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from solutions.tree_pins import node

# On the grid of `quarters(shape, -1, 1)`, so that rows often lie exactly on a threshold.
thresholds = st.integers(-3, 3).map(lambda value: value / 4)
shares = st.integers(0, 4).map(lambda value: value / 4)


@st.composite
def trees(
    draw: DrawFn, columns: int, depth: int, values: SearchStrategy[float] = shares
) -> dict[str, Any]:
    """At most `depth` deep, and seldom balanced."""
    if depth == 0 or draw(st.integers(0, 3)) == 0:
        return {"value": draw(values)}
    below = trees(columns, depth - 1, values)
    return {
        "column": draw(st.integers(0, columns - 1)),
        "threshold": draw(thresholds),
        "left": draw(below),
        "right": draw(below),
    }


def questions(
    columns: int, depth: int, values: SearchStrategy[float] = shares
) -> SearchStrategy[dict[str, Any]]:
    """Trees that are more than one leaf."""
    below = trees(columns, depth - 1, values)
    return st.builds(node, st.integers(0, columns - 1), thresholds, below, below)
