from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import numpy as np


def _draws(n, size=None):
    return product(range(n), repeat=size or n)


def _expected(fit, X, y, X_new, samples=_draws):
    ways = Counter(tuple(sorted(sample)) for sample in samples(len(y)))
    predictions = [fit(X[rows], y[rows])(X_new) for rows in map(list, ways)]
    return np.average(predictions, axis=0, weights=list(ways.values()))


def _shift(fit, X, y, X_new, samples=_draws):
    return _expected(fit, X, y, X_new, samples) - fit(X, y)(X_new)


def unordered_samples_alike(fit, X, y, X_new):
    """순서를 무시한 표본들을 모두 같은 확률로 본 것 같습니다.
    {0, 1}은 (0, 1)과 (1, 0) 두 가지로 뽑히지만 {0, 0}은 한 가지뿐입니다. 순서를 구별해 세거나, 가짓수만큼 가중치를 주세요."""
    return _shift(fit, X, y, X_new, lambda n: combinations_with_replacement(range(n), n))


def unordered_samples_alike__subsets(fit, X, y, X_new):
    return _shift(fit, X, y, X_new, lambda n: {frozenset(draw) for draw in _draws(n)})


def repeats_dropped(fit, X, y, X_new):
    """여러 번 뽑힌 행을 한 번만 넣은 것 같습니다.
    표본 (0, 0, 1)로 학습할 때는 0번 행이 두 번 들어가야 합니다."""
    return _shift(fit, X, y, X_new, lambda n: map(set, _draws(n)))


def nothing_resampled(fit, X, y, X_new):
    """어느 표본으로 학습해도 원래 자료와 같아서 차가 늘 0인 것 같습니다.
    순열은 행의 순서만 바꿉니다. 같은 행이 또 뽑히는 표본까지 만들고, 그 표본의 행으로 학습하세요."""
    return np.zeros(len(X_new))


def wrong_sample_size(fit, X, y, X_new):
    """표본 하나의 크기가 n이 아닌 것 같습니다.
    붓스트랩은 학습 자료의 행 수만큼, 같은 행을 또 뽑을 수 있게 뽑습니다."""
    return _shift(fit, X, y, X_new, lambda n: _draws(n, 2))


def wrong_sample_size__one_left_out(fit, X, y, X_new):
    return _shift(fit, X, y, X_new, lambda n: combinations(range(n), n - 1))


def pairs_broken(fit, X, y, X_new):
    """X와 y 가운데 한쪽만 표본의 행 번호로 고른 것 같습니다.
    그러면 행과 라벨의 짝이 어긋납니다. 둘 다 같은 번호로 고르세요."""
    predictions = [fit(X, y[list(draw)])(X_new) for draw in _draws(len(y))]
    return np.mean(predictions, axis=0) - fit(X, y)(X_new)


def pairs_broken__only_x(fit, X, y, X_new):
    predictions = [fit(X[list(draw)], y)(X_new) for draw in _draws(len(y))]
    return np.mean(predictions, axis=0) - fit(X, y)(X_new)


def original_not_subtracted(fit, X, y, X_new):
    """배깅의 기대 예측을 그대로 돌려준 것 같습니다.
    거기서 원래 자료로 학습한 모형의 예측을 빼야 옮겨 간 양이 됩니다."""
    return _expected(fit, X, y, X_new)


def subtracted_backwards(fit, X, y, X_new):
    """빼는 순서가 거꾸로인 것 같습니다.
    배깅이 예측을 올리면 양수가 되도록, 기대 예측에서 원래 예측을 빼세요."""
    return -_shift(fit, X, y, X_new)


def sign_lost(fit, X, y, X_new):
    """차에 절댓값이나 제곱을 씌운 것 같습니다.
    어느 쪽으로 옮겨 가는지가 중요하므로 부호를 그대로 둡니다."""
    return np.abs(_shift(fit, X, y, X_new))


def sign_lost__squared(fit, X, y, X_new):
    return _shift(fit, X, y, X_new) ** 2


def wrong_sample_count(fit, X, y, X_new):
    """예측의 합을 표본의 가짓수로 나누지 않은 것 같습니다.
    순서를 구별한 표본은 n가지도 n²가지도 아닌 nⁿ가지입니다. 파이썬으로는 n ** n입니다."""
    return _miscounted(fit, X, y, X_new, len(y))


def wrong_sample_count__squared(fit, X, y, X_new):
    return _miscounted(fit, X, y, X_new, len(y) ** 2)


def wrong_sample_count__undivided(fit, X, y, X_new):
    return _miscounted(fit, X, y, X_new, 1)


def _miscounted(fit, X, y, X_new, count):
    return _expected(fit, X, y, X_new) * len(y) ** len(y) / count - fit(X, y)(X_new)


def averaged_over_rows(fit, X, y, X_new):
    """X_new의 서로 다른 행끼리도 평균 낸 것 같습니다.
    기댓값은 표본 방향(axis=0)으로만 내고, X_new의 행마다 값을 하나씩 돌려주세요."""
    return _shift(fit, X, y, X_new).mean()


def averaged_over_rows__before_subtracting(fit, X, y, X_new):
    return _expected(fit, X, y, X_new).mean() - fit(X, y)(X_new)


def predicts_training_rows(fit, X, y, X_new):
    """X_new가 아니라 학습 자료 X에서 차를 잰 것 같습니다.
    학습한 모형에는 X_new를 넣으세요."""
    return _shift(fit, X, y, X)
