import numpy as np


def nested_gaps(
    cv_errors: np.ndarray,
    inner_errors: np.ndarray,
    outer_errors: np.ndarray,
    true_errors: np.ndarray,
) -> tuple[float, float]:
    def mean_at_picks(read: np.ndarray, picked_by: np.ndarray) -> float:
        picks = picked_by.argmin(axis=-1, keepdims=True)
        return float(np.take_along_axis(read, picks, axis=-1).mean())

    truth = mean_at_picks(true_errors, picked_by=cv_errors)
    flat = mean_at_picks(cv_errors, picked_by=cv_errors)
    nested = mean_at_picks(outer_errors, picked_by=inner_errors)
    return flat - truth, nested - truth
