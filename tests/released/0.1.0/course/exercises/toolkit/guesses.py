def guess_zero(y):
    return 0 * y
