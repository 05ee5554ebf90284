import numpy as np


def plain_loops(fit, X, y, X_val, y_val, depths):
    def accuracy(predict, rows, labels):
        total = 0.0
        for row, label in zip(rows, labels):
            if (1 if predict([row])[0] > 0.5 else 0) == label:
                total += 1 / len(labels)
        return total

    train = [accuracy(fit(X, y, depth), X, y) for depth in depths]
    val = [accuracy(fit(X, y, depth), X_val, y_val) for depth in depths]
    return [train, val, max(sorted(depths), key=lambda depth: val[depths.index(depth)])]


def one_minus_the_errors(fit, X, y, X_val, y_val, depths):
    rows, labels = np.vstack([X, X_val]), np.append(y, y_val)
    wrong = np.array([np.round(fit(X, y, depth=depth)(rows)) != labels for depth in depths])
    train, val = (1 - part.mean(axis=1) for part in np.hsplit(wrong, [len(y)]))
    return train, val, np.array(depths)[np.lexsort((depths, -val))[0]]


def by_dictionary(fit, X, y, X_val, y_val, depths):
    scores = {}
    for depth in depths:
        predict = fit(X, y, depth)
        pairs = ((predict(X), y), (predict(X_val), y_val))
        scores[depth] = [np.where(p <= 0.5, 1 - t, t).sum() / len(t) for p, t in pairs]
    return *zip(*scores.values()), min(scores, key=lambda depth: (-scores[depth][1], depth))
