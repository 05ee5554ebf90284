import math
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product

import numpy as np

CONCEPT = [
    "unordered_samples_alike",
    "nothing_resampled",
    "wrong_sample_size",
    "repeats_dropped",
    "original_not_subtracted",
]


def _draws(n, size=None):
    return product(range(n), repeat=size or n)


def _sorted(sample):
    return tuple(sorted(sample))


def _answer(
    fit,
    X,
    y,
    X_new,
    *,
    samples=_draws,
    choose=tuple,
    samples_X=True,
    start=lambda n: 0,
    add=lambda total, prediction, ways: total + ways * prediction,
    count=lambda n, samples: samples,
    merge=lambda expected: expected,
    baseline=lambda original, last, samples: original,
):
    original = fit(X, y)(X_new)  # step: 원래 자료로 학습한 예측
    ways = _ways(samples, len(y), choose, samples_X)
    total, prediction = start(len(y)), original
    for rows, times in ways:
        X_train = X[rows] if samples_X else X
        prediction = fit(X_train, y[rows])(X_new)  # step: 표본으로 학습한 예측
        total = add(total, prediction, times)
    drawn = sum(times for _, times in ways)
    expected = merge(total / count(len(y), drawn))  # step: 예측의 기댓값
    shift = expected - baseline(original, prediction, drawn)  # step: 두 예측의 차
    return shift


@cache
def _ways(samples, n, choose, any_order):
    """Samples that train the same model are fitted once, since there are nⁿ of them."""
    chosen = map(choose, samples(n))
    return [(list(r), k) for r, k in Counter(map(_sorted, chosen) if any_order else chosen).items()]


def _unordered(n):
    return combinations_with_replacement(range(n), n)


def _subsets(n):
    return sorted({_distinct(draw) for draw in _draws(n)})


def _distinct(sample):
    return _sorted(set(sample))


def _orders(n):
    return permutations(range(n))


def _two_draws(n):
    return _draws(n, 2)


def _one_draw_short(n):
    return product(range(n), repeat=n - 1)


def _one_left_out(n):
    return combinations(range(n), n - 1)


def _without_the_last(n):
    return product(range(n - 1), repeat=n)


def _without_the_first(n):
    return product(range(1, n), repeat=n)


def unordered_samples_alike(fit, X, y, X_new):
    """순서를 무시한 표본들을 모두 같은 확률로 본 것 같습니다.
    {0, 1}은 (0, 1)과 (1, 0) 두 가지로 뽑히지만 {0, 0}은 한 가지뿐입니다. 순서를 구별해 세거나, 가짓수만큼 가중치를 주세요."""
    return _answer(fit, X, y, X_new, samples=_unordered)


def unordered_samples_alike__subsets(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, samples=_subsets)


def unordered_samples_alike__over_all_draws(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, samples=_unordered, count=lambda n, samples: n**n)


def repeats_dropped(fit, X, y, X_new):
    """여러 번 뽑힌 행을 한 번만 넣은 것 같습니다.
    표본 (0, 0, 1)로 학습할 때는 0번 행이 두 번 들어가야 합니다."""
    return _answer(fit, X, y, X_new, choose=_distinct)


def nothing_resampled(fit, X, y, X_new):
    """어떤 자료에서도 차가 0으로 나옵니다.
    같은 행이 또 뽑힌 표본으로 학습한 예측은 원래 자료로 학습한 예측과 다를 수 있습니다. 두 예측을 각각 구해 견주세요.
    if `permutations`: 순열은 행의 순서만 바꾸므로 늘 원래 자료와 같은 모형이 나옵니다."""
    return _answer(fit, X, y, X_new, samples=_orders)


def wrong_sample_size(fit, X, y, X_new):
    """표본 하나의 크기가 n이 아닌 것 같습니다.
    붓스트랩은 학습 자료의 행 수만큼, 같은 행을 또 뽑을 수 있게 뽑습니다."""
    return _answer(fit, X, y, X_new, samples=_two_draws)


def wrong_sample_size__one_left_out(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, samples=_one_left_out)


def wrong_sample_size__one_short(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, samples=_one_draw_short)


def one_row_never_drawn(fit, X, y, X_new):
    """첫 행이나 마지막 행이 어느 표본에도 뽑히지 않는 것 같습니다.
    뽑을 때마다 0번부터 n−1번까지 어느 행이든 나올 수 있어야 합니다."""
    return _answer(fit, X, y, X_new, samples=_without_the_last)


def one_row_never_drawn__first(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, samples=_without_the_first)


def pairs_broken(fit, X, y, X_new):
    """X와 y 가운데 한쪽만 표본의 행 번호로 고른 것 같습니다.
    그러면 행과 라벨의 짝이 어긋납니다. 둘 다 같은 번호로 고르세요."""
    return _answer(fit, X, y, X_new, samples_X=False)


def pairs_broken__only_x(fit, X, y, X_new):
    # Apart from `_answer`: it takes all nⁿ fits, which is slow to repeat for every pair.
    predictions = [fit(X[list(draw)], y)(X_new) for draw in _draws(len(y))]
    return np.mean(predictions, axis=0) - fit(X, y)(X_new)


def original_not_subtracted(fit, X, y, X_new):
    """배깅의 기대 예측을 그대로 돌려준 것 같습니다.
    거기서 원래 자료로 학습한 모형의 예측을 빼야 옮겨 간 양이 됩니다."""
    return _answer(fit, X, y, X_new, baseline=lambda original, last, samples: 0)


def subtracts_last_sample(fit, X, y, X_new):
    """원래 자료가 아니라 마지막 표본으로 학습한 예측을 뺀 것 같습니다.
    빼는 값은 X와 y 전체로 학습한 예측입니다.
    if `for `: 반복문 안에서 원래 모형이나 자료를 담은 변수를 덮어쓰지 않았는지 확인하세요."""
    return _answer(fit, X, y, X_new, baseline=lambda original, last, samples: last)


def subtracts_labels(fit, X, y, X_new):
    """원래 자료로 학습한 예측이 아니라 y나 그 평균을 뺀 것 같습니다.
    빼는 값은 X와 y 전체로 학습한 모형이 X_new에 낸 예측입니다."""
    return _answer(fit, X, y, X_new, baseline=lambda original, last, samples: y.mean())


def subtracts_labels__each(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, baseline=lambda original, last, samples: y)


def subtracts_before_dividing(fit, X, y, X_new):
    """예측의 합에서 원래 예측을 한 번만 빼고 표본의 수로 나눈 것 같습니다.
    원래 예측은 합이 아니라 기댓값에서 뺍니다."""
    return _answer(fit, X, y, X_new, baseline=lambda original, last, samples: original / samples)


def subtracted_backwards(fit, X, y, X_new):
    """차의 부호가 거꾸로인 것 같습니다.
    배깅이 예측을 올리면 양수가 되도록, 기대 예측에서 원래 예측을 빼세요."""
    return -_answer(fit, X, y, X_new)


def sign_lost(fit, X, y, X_new):
    """차에 절댓값이나 제곱을 씌운 것 같습니다.
    어느 쪽으로 옮겨 가는지가 중요하므로 부호를 그대로 둡니다."""
    return np.abs(_answer(fit, X, y, X_new))


def sign_lost__squared(fit, X, y, X_new):
    return _answer(fit, X, y, X_new) ** 2


def wrong_sample_count(fit, X, y, X_new):
    """표본마다의 값을 더한 뒤 표본의 가짓수로 나누지 않은 것 같습니다.
    순서를 구별한 표본은 n가지도 n²가지도 아닌 nⁿ가지이고, 확률이 모두 같습니다."""
    return _answer(fit, X, y, X_new, count=lambda n, samples: n)


def wrong_sample_count__squared(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, count=lambda n, samples: n**2)


def wrong_sample_count__undivided(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, count=lambda n, samples: 1)


def wrong_sample_count__factorial(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, count=lambda n, samples: math.factorial(n))


def wrong_sample_count__of_shifts(fit, X, y, X_new):
    return _answer(fit, X, y, X_new) * len(y) ** (len(y) - 1)


def wrong_sample_count__of_shifts_squared(fit, X, y, X_new):
    return _answer(fit, X, y, X_new) * len(y) ** (len(y) - 2)


def wrong_sample_count__of_shifts_undivided(fit, X, y, X_new):
    return _answer(fit, X, y, X_new) * len(y) ** len(y)


def last_sample_only(fit, X, y, X_new):
    """마지막 표본으로 학습한 예측만 기댓값에 들어간 것 같습니다.
    기댓값에는 모든 표본의 예측이 들어갑니다."""
    return _answer(fit, X, y, X_new, add=lambda total, prediction, ways: prediction)


def sized_by_training_rows(fit, X, y, X_new):
    """예측을 학습 자료의 행 수만큼 담으려 한 것 같습니다.
    예측은 X_new의 행마다 하나씩이므로 답의 길이는 n이 아니라 m입니다."""

    def add(total, prediction, ways):
        total += ways * prediction
        return total

    return _answer(fit, X, y, X_new, start=np.zeros, add=add)


def averaged_over_rows(fit, X, y, X_new):
    """X_new의 서로 다른 행끼리도 평균 낸 것 같습니다.
    평균은 표본끼리만 내고, X_new의 행마다 값을 하나씩 돌려주세요.
    if `mean(`: 축을 정하지 않은 mean은 표 전체를 평균 냅니다."""
    return _answer(fit, X, y, X_new).mean()


def averaged_over_rows__before_subtracting(fit, X, y, X_new):
    return _answer(fit, X, y, X_new, merge=np.mean)


def predicts_training_rows(fit, X, y, X_new):
    """X_new가 아니라 학습 자료 X에서 차를 잰 것 같습니다.
    학습한 모형에는 X_new를 넣으세요."""
    return _answer(fit, X, y, X)
