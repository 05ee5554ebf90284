"""What each figure needs that it would take a solution to compute, as named arrays."""

from collections.abc import Callable
from functools import partial

import msgspec
import numpy as np

from exercises.lectures.forests import (
    DEPTHS,
    LINE_QUERIES,
    POSITIVE_RATES,
    SINE_MIN_LEAF,
    SINE_ROWS,
    bowl_test,
    bowl_train,
    diagonal_test,
    draw_diagonal,
    line,
    seven_features,
    sine,
    sine_repeats,
)
from exercises.lectures.linear import (
    LAMBDAS,
    PLAIN,
    Linear,
    draw_linear,
    equal_folds,
    ols_test,
    ridge_train,
)
from exercises.lectures.record import generator
from exercises.lectures.xor import MIN_LEAF, draw_noisy_xor, xor
from exercises.toolkit.models import fit_ridge
from solutions.accuracy_by_trees.accuracy_by_trees import accuracy_by_trees
from solutions.bagged_predict.bagged_predict import bagged_predict
from solutions.cv_error.cv_error import cv_error
from solutions.forest_gain.forest_gain import forest_gain
from solutions.recordings.forests import imbalanced, lecture_forest
from solutions.recordings.growing import Learner, Tree
from solutions.recordings.splitting import GRID_12
from solutions.three_errors.three_errors import three_errors

Arrays = dict[str, np.ndarray]


def as_json(trees: list[Tree]) -> np.ndarray:
    """What `recorded_trees` reads."""
    return np.array(msgspec.json.encode([tree.as_dict() for tree in trees]))


def as_boxes(trees: list[Tree], columns: int) -> Arrays:
    """What `unpacked` reads."""
    boxes, ends = [], []
    for tree in trees:
        waiting = [(0, np.full(columns, -np.inf), np.full(columns, np.inf))]
        while waiting:
            node, low, high = waiting.pop()
            left = int(tree.left[node])
            if left == node:
                boxes.append((low, high, tree.value[node]))
            else:
                floor, ceiling = low.copy(), high.copy()
                floor[tree.column[node]] = ceiling[tree.column[node]] = tree.threshold[node]
                waiting += (left + 1, floor, high), (left, low, ceiling)
        ends.append(len(boxes))
    lows, highs, values = map(np.array, zip(*boxes))
    return {"low": lows, "high": highs, "value": values, "starts": np.array(ends[:-1])}


def _on_bowl_test(table: str, row: int | None = None) -> np.ndarray:
    return lecture_forest(table, row).predictions(bowl_test()[0])


def _xor_learner(depth: int) -> Learner:
    return Learner(depth, MIN_LEAF, grid=GRID_12)


def _left_out_errors(data: Linear) -> np.ndarray:
    """By really refitting once a row, for each of `LAMBDAS`."""
    single_rows = list(np.arange(len(data.y))[:, None])
    fits = [partial(fit_ridge, lam=lam) for lam in LAMBDAS]
    return np.array([cv_error(fit, data.X, data.y, single_rows) for fit in fits])


def _accuracy_by_trees() -> Arrays:
    return {"preds": _on_bowl_test("tree-count")}


def _bias_variance() -> Arrays:
    X_new, _ = sine(1200)
    preds = []
    for row, (depth, _) in enumerate(SINE_ROWS[:3]):
        fit = Learner(depth, SINE_MIN_LEAF, regression=True).fit
        preds.append([bagged_predict(fit, *repeat, X_new) for repeat in sine_repeats(row)])
    # Half the size, and still good for the table's six decimals.
    return {"preds": np.array(preds, dtype=np.float32)}


def _boundary_errors() -> Arrays:
    X, _ = diagonal_test()
    more_rows = 3200
    more_data = draw_diagonal(np.random.default_rng(218), more_rows)
    return {
        "scores": np.array([lecture_forest("diagonal-boundary", row)(X) for row in range(3)]),
        "scores_with_more": lecture_forest("diagonal-boundary", 1, more_data)(X),
        "more_rows": np.array(more_rows),
    }


def _cv_error() -> Arrays:
    fit, test, rng = partial(fit_ridge, lam=PLAIN), ols_test(), generator("error-estimates")
    errors = []
    for _repeat in range(200):
        X, y, _ = draw_linear(rng, 60, 20, test.w)
        errors.append(three_errors(fit, X, y, rng.permutation(60)[40:], test.X, test.y))
        equal_folds(rng, 5, 12)  # The lecture cross-validates here.
    training, _, true = np.array(errors).T
    return {"training": training, "true": true}


def _extra_split() -> Arrays:
    return {
        "random_forest": _on_bowl_test("tree-diversity", 3),
        "without_bootstrap": _on_bowl_test("tree-diversity", 2),
    }


def _forest_bounds() -> Arrays:
    return {"trees": as_json(lecture_forest("extrapolation").trees)}


def _forest_gain() -> Arrays:
    return {"preds": np.array([_on_bowl_test("depth-sweep", row) for row in range(len(DEPTHS))])}


def _forest_weights() -> Arrays:
    forest, (X, _) = lecture_forest("extrapolation"), line()
    return {
        "leaves": forest.leaves(X),
        "samples": forest.samples,
        "new_leaves": forest.leaves(LINE_QUERIES[:, None]),
    }


def _gain_importance() -> Arrays:
    forest = lecture_forest("importance-forest")
    return {"trees": as_json(forest.trees), "samples": forest.samples}


def _information_criteria() -> Arrays:
    small = ridge_train()
    large = draw_linear(np.random.default_rng(212), 500, 30, small.w)
    return {"left_out": np.array([_left_out_errors(small), _left_out_errors(large)])}


def _majority_vote() -> Arrays:
    """For each data set, a tree on all its rows and then 25 on bootstrap samples."""
    learner, trees = _xor_learner(5), []
    for seed in range(40):
        rng = np.random.default_rng(seed)
        X, y = draw_noisy_xor(rng, 120)
        trees += [learner.fit(X, y), *learner.forest(X, y, 25, rng).trees]
    return as_boxes(trees, columns=2)


def _mean_tree_correlation() -> Arrays:
    preds = np.array([_on_bowl_test("tree-diversity", row) for row in range(4)])
    of_trees, of_forests, _ = forest_gain(preds, bowl_test()[1])
    return {"preds": preds, "tree_accuracy": of_trees, "forest_accuracy": of_forests}


def _oob_accuracy() -> Arrays:
    forest, (X, y), (X_test, y_test) = lecture_forest("oob-accuracy"), bowl_train(), bowl_test()
    preds = forest.predictions(X)
    return {
        "preds": preds,
        "samples": forest.samples,
        "training": accuracy_by_trees(preds, y),
        "test": accuracy_by_trees(forest.predictions(X_test), y_test),
    }


def _permutation_importance() -> Arrays:
    forest = lecture_forest("importance-forest")
    return {**as_boxes(forest.trees, columns=7), "samples": forest.samples}


def _predict_tree() -> Arrays:
    return {"trees": as_json([_xor_learner(depth).fit(*xor()) for depth in (1, 2, 3, 5)])}


def _proximity() -> Arrays:
    X, _ = seven_features()
    return {"leaves": lecture_forest("importance-forest").leaves(X[:200])[:30]}


def _recall_at() -> Arrays:
    rows = [imbalanced(row) for row in range(len(POSITIVE_RATES))]
    return {
        "scores": np.array([forest(X) for forest, X, _ in rows]),
        "y": np.array([y for _, _, y in rows]),
    }


def _ridge_loo() -> Arrays:
    return {"refitted": _left_out_errors(ridge_train())}


RECORDERS: dict[str, Callable[[], Arrays]] = {
    "accuracy_by_trees": _accuracy_by_trees,
    "bias_variance": _bias_variance,
    "boundary_errors": _boundary_errors,
    "cv_error": _cv_error,
    "extra_split": _extra_split,
    "forest_bounds": _forest_bounds,
    "forest_gain": _forest_gain,
    "forest_weights": _forest_weights,
    "gain_importance": _gain_importance,
    "information_criteria": _information_criteria,
    "majority_vote": _majority_vote,
    "mean_tree_correlation": _mean_tree_correlation,
    "oob_accuracy": _oob_accuracy,
    "permutation_importance": _permutation_importance,
    "predict_tree": _predict_tree,
    "proximity": _proximity,
    "recall_at": _recall_at,
    "ridge_loo": _ridge_loo,
}
