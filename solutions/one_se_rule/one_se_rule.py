import numpy as np


def one_se_rule(lams: list[float] | np.ndarray, fold_errors: np.ndarray) -> tuple[float, float]:
    means = fold_errors.mean(axis=1)
    best = fold_errors[np.argmin(means)]
    threshold = best.mean() + best.std() / np.sqrt(len(best))
    within = np.asarray(lams)[means <= threshold]
    return float(within.max()), float(threshold)
