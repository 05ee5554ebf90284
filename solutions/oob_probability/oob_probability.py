def oob_probability(n: int) -> float:
    return (1 - 1 / n) ** n
