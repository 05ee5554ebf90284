x = 1


def mae(y, predictions):
    return 0


def mae(y, predictions):
    return y[99]
