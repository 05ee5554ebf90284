def mae(y, predictions):
    return abs(y - predictions).sum()
