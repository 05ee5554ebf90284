import numpy as np


def plain_loops(fit, X, y, held_out, X_new, y_new):
    def error(train, rows, labels):
        predict = fit([X[i] for i in train], [y[i] for i in train])
        total = 0.0
        for row, label in zip(rows, labels):
            total += (predict([row])[0] - label) ** 2
        return total / len(labels)

    every = range(len(y))
    kept = [i for i in every if i not in held_out]
    return [error(every, X, y), error(kept, X[held_out], y[held_out]), error(every, X_new, y_new)]


def one_prediction_for_both(fit, X, y, held_out, X_new, y_new):
    squares = (fit(X, y)(np.vstack([X, X_new])) - np.r_[y, y_new]) ** 2
    is_held = np.isin(np.arange(len(y)), held_out)
    holdout = np.average((fit(X[~is_held], y[~is_held])(X) - y) ** 2, weights=is_held)
    return np.array([squares[: len(y)].mean(), holdout, squares[len(y) :].mean()])


def with_norms(fit, X, y, held_out, X_new, y_new):
    rest = np.delete(X, held_out, axis=0), np.delete(y, held_out)
    exams = ((X, y), X, y), (rest, X[held_out], y[held_out]), ((X, y), X_new, y_new)
    return tuple(np.linalg.norm(fit(*seen)(A) - b) ** 2 / b.size for seen, A, b in exams)
