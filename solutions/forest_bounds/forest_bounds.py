from typing import Any

import numpy as np


def forest_bounds(trees: list[dict[str, Any]], X: np.ndarray) -> tuple[np.ndarray, float, float]:
    def predict(node: dict[str, Any], row: np.ndarray) -> float:
        while "value" not in node:
            node = node["left"] if row[node["column"]] <= node["threshold"] else node["right"]
        return float(node["value"])

    def leaf_values(node: dict[str, Any]) -> list[float]:
        if "value" in node:
            return [node["value"]]
        return leaf_values(node["left"]) + leaf_values(node["right"])

    predictions = np.mean([[predict(tree, row) for row in X] for tree in trees], axis=0)
    low = np.mean([min(leaf_values(tree)) for tree in trees])
    high = np.mean([max(leaf_values(tree)) for tree in trees])
    return predictions, float(low), float(high)
