from typing import Any

import numpy as np


def _leaf_value(node: dict[str, Any], row: np.ndarray) -> float:
    while "value" not in node:
        node = node["left"] if row[node["column"]] <= node["threshold"] else node["right"]
    return float(node["value"])


def predict_tree(tree: dict[str, Any], X: np.ndarray) -> np.ndarray:
    return np.array([_leaf_value(tree, row) for row in X])
