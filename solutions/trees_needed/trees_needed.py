import math


def trees_needed(rho: float, sigma2: float, target: float) -> int | None:
    if sigma2 <= target:
        return 1
    floor = rho * sigma2
    if target <= floor:
        return None
    return math.ceil((sigma2 - floor) / (target - floor))
