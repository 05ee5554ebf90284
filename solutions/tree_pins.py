"""A short way to write the tree of a pinned example."""

from typing import Any

Tree = dict[str, Any]


def node(column: int, threshold: float, left: Tree | float, right: Tree | float) -> Tree:
    """A side given as a number is a leaf with that value."""
    left, right = (s if isinstance(s, dict) else {"value": float(s)} for s in (left, right))
    return {"column": column, "threshold": float(threshold), "left": left, "right": right}
