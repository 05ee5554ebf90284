"""The functions that Colab's numpy 2.1 has and later ones lack. What passes there passes here."""

from typing import Any

import numpy as np


def restore_removed_functions() -> None:
    removed = {"in1d": _in1d, "row_stack": np.vstack, "trapz": np.trapezoid}
    for name, function in removed.items():
        if name not in vars(np):
            setattr(np, name, function)
            np.__all__.append(name)


def _in1d(ar1: Any, ar2: Any, *options: Any, **named: Any) -> np.ndarray:
    return np.isin(np.ravel(ar1), ar2, *options, **named)
