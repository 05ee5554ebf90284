import numpy as np


def plain_loops(fit, X, y, lams, fold_errors, X_new, y_new):
    picked = best = None
    least_cv = least_true = float("inf")
    for lam, errors in zip(lams, fold_errors.tolist()):
        predict = fit(X, y, lam)
        true = sum((predict([x])[0] - label) ** 2 / len(y_new) for x, label in zip(X_new, y_new))
        if sum(errors) / len(errors) < least_cv:
            picked, least_cv, true_of_picked = lam, sum(errors) / len(errors), true
        if true < least_true:
            best, least_true = lam, true
    return [picked, best, true_of_picked - least_true]


def one_matrix_of_predictions(fit, X, y, lams, fold_errors, X_new, y_new):
    predictions = np.column_stack([fit(X, y, lam)(X_new) for lam in lams])
    true = np.linalg.norm(predictions - y_new[:, None], axis=0) ** 2 / len(y_new)
    places = [fold_errors.sum(axis=1).argmin(), true.argmin()]
    return np.append(np.take(lams, places), np.ptp(true[places]))


def dictionaries(fit, X, y, lams, fold_errors, X_new, y_new):
    cv = dict(zip(lams, map(np.mean, fold_errors)))
    true = {lam: np.square(fit(X, y, lam)(X_new) - y_new).mean() for lam in lams}
    picked, best = min(cv, key=cv.get), min(true, key=true.get)
    return picked, best, true[picked] - true[best]
