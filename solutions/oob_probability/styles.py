import math
from decimal import Decimal

import numpy as np


def running_product(n):
    chance = 1.0
    for _ in range(n):
        chance = chance * (n - 1) / n
    return chance


def through_logarithms(n):
    return math.exp(n * math.log1p(-1 / n)) if n > 1 else 0


def product_of_an_array(n):
    return np.prod(np.full(n, 1 - 1 / n))


def in_decimals(n):
    return float((Decimal(n - 1) / n) ** n)
