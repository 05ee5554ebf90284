import math

import numpy as np

CONCEPT = ["same_winner", "gains_not_compared", "picks_least_gain", "compares_thresholds"]
EDGES = ["draws_again", "gainless_split_returned", "tuple_of_nones", "column_zero_taken_for_none"]


def _drawn(p, mtry, rng):
    return rng.choice(p, mtry, replace=False).tolist()


def _best(search, columns, key=lambda gain: gain, floor=0):
    useful = [j for j in columns if search(j)[0] > floor]
    j = max(useful, key=lambda j: key(search(j)[0]), default=None)
    return None if j is None else (j, search(j)[1])


def drawn_with_replacement(search, p, mtry, rng):
    """같은 열을 두 번 이상 뽑을 수 있게 한 것 같습니다.
    그러면 실제로 보는 열이 mtry개보다 적어집니다. 붓스트랩과 달리 열은 서로 다른 것으로 뽑습니다.
    if `choice`: choice는 따로 말하지 않으면 뽑은 것을 또 뽑습니다."""
    return _best(search, rng.choice(p, mtry))


def same_winner(search, p, mtry, rng):
    """rng의 상태가 달라져도 늘 같은 답이 나옵니다.
    모든 열을 보거나, 늘 같은 열을 보거나, 시드를 고정하면 나무가 서로 달라지지 않습니다. 부를 때마다 rng로 mtry개를 뽑아 그 열만 보세요."""
    return _best(search, range(p))


def same_winner__first_columns(search, p, mtry, rng):
    return _best(search, range(mtry))


def same_winner__fixed_seed(search, p, mtry, rng):
    return _best(search, _drawn(p, mtry, np.random.default_rng(42)))


def gains_not_compared(search, p, mtry, rng):
    """뽑은 열의 이득을 서로 견주지 않고 그중 하나를 돌려준 것 같습니다.
    뽑은 열을 끝까지 모두 보고 이득이 가장 큰 것을 고르세요.
    if `for `: return이 반복문 안에 있거나, 더 좋은 열을 찾고도 '지금까지 가장 큰 이득'을 그대로 두지 않았는지 보세요."""
    return _best(search, _drawn(p, mtry, rng), key=lambda gain: 0)


def gains_not_compared__the_last(search, p, mtry, rng):
    return _best(search, _drawn(p, mtry, rng)[::-1], key=lambda gain: 0)


def picks_least_gain(search, p, mtry, rng):
    """이득이 가장 작은 열을 고른 것 같습니다.
    search가 주는 것은 남은 불순도가 아니라 줄어든 불순도라서 클수록 좋습니다."""
    return _best(search, _drawn(p, mtry, rng), key=lambda gain: -gain)


def square_root_of_p(search, p, mtry, rng):
    """mtry가 아니라 √p개의 열을 뽑은 것 같습니다.
    제곱근은 mtry를 정할 때의 관례일 뿐입니다. 인자로 받은 mtry개를 뽑으세요."""
    return _best(search, _drawn(p, math.isqrt(p), rng))


def last_column_never_drawn(search, p, mtry, rng):
    """마지막 열은 뽑지 않는 것 같습니다.
    0번부터 p−1번까지 모든 열이 뽑힐 수 있어야 합니다.
    if `p - 1`: rng.choice(p, ...)와 range(p)는 이미 p−1까지만 줍니다."""
    return _best(search, rng.permutation(p - 1)[:mtry])


def neighbouring_columns(search, p, mtry, rng):
    """시작 자리만 뽑고 거기서부터 이어진 열을 본 것 같습니다.
    그러면 멀리 떨어진 열은 함께 뽑히지 않습니다. mtry개를 모두 무작위로 뽑으세요."""
    start = rng.integers(p - mtry + 1)
    return _best(search, range(start, start + mtry))


def draws_again(search, p, mtry, rng):
    """뽑은 열에 이득이 없을 때 다른 열을 더 본 것 같습니다.
    이 강의의 나무는 다시 뽑지 않습니다. 처음 뽑은 mtry개의 이득이 모두 0이면 None입니다."""
    while _best(search, range(p)):
        if split := _best(search, _drawn(p, mtry, rng)):
            return split
    return None


def draws_again__one_column_at_a_time(search, p, mtry, rng):
    order = rng.permutation(p)
    return next(filter(None, (_best(search, order[:m]) for m in range(mtry, p + 1))), None)


def gainless_split_returned(search, p, mtry, rng):
    """이득이 0인 열로도 나눔을 돌려줍니다.
    뽑은 열의 이득이 모두 0이면 None을 돌려줘야 합니다."""
    return _best(search, _drawn(p, mtry, rng), floor=-1)


def another_threshold(search, p, mtry, rng):
    """돌려준 열 번호와 문턱이 서로 짝이 아닙니다.
    j는 뽑은 목록에서의 자리가 아니라 원래의 열 번호이고, t는 그 열에서 search가 준 둘째 값입니다."""
    columns = _drawn(p, mtry, rng)
    split = _best(search, columns)
    return split and (columns.index(split[0]), split[1])


def another_threshold__the_last_searched(search, p, mtry, rng):
    columns = _drawn(p, mtry, rng)
    split = _best(search, columns)
    return split and (split[0], search(columns[-1])[1])


def another_threshold__the_gain(search, p, mtry, rng):
    split = _best(search, _drawn(p, mtry, rng))
    return split and (split[0], search(split[0])[0])


def tuple_of_nones(search, p, mtry, rng):
    """None 하나가 아니라 (None, None)처럼 None이 든 튜플을 돌려줬습니다.
    나누지 않을 때는 None 하나만 돌려주세요."""
    return _best(search, _drawn(p, mtry, rng)) or (None, None)


def ignores_rng(search, p, mtry, rng):
    """인자로 받은 rng가 아닌 곳에서 난수를 뽑은 것 같습니다.
    rng의 상태가 같으면 답도 같도록 난수는 rng에서만 뽑으세요.
    if `np.random.`: np.random의 함수나 새로 만든 생성기는 rng와 상관없이 움직입니다."""
    return _best(search, _drawn(p, mtry, np.random))


def column_zero_taken_for_none(search, p, mtry, rng):
    """0번 열이 이기면 None을 돌려줍니다.
    0도 열 번호입니다. None은 뽑은 열의 이득이 모두 0일 때만 돌려줍니다.
    if `if not`: 파이썬은 0도 None처럼 거짓으로 칩니다."""
    split = _best(search, _drawn(p, mtry, rng))
    return split if split and split[0] else None


def compares_thresholds(search, p, mtry, rng):
    """이득이 아니라 문턱이 가장 큰 열을 고른 것 같습니다.
    search가 주는 두 값 가운데 첫째가 이득이고, 열끼리는 그것으로 견줍니다."""
    columns = _drawn(p, mtry, rng)
    if _best(search, columns) is None:
        return None
    j = max(columns, key=lambda j: search(j)[1])
    return j, search(j)[1]


def first_column_never_drawn(search, p, mtry, rng):
    """0번 열은 뽑지 않는 것 같습니다.
    열 번호는 1이 아니라 0부터 시작합니다."""
    return _best(search, rng.permutation(p - 1)[:mtry] + 1)


def one_column_too_few(search, p, mtry, rng):
    """열을 mtry개보다 하나 적게 보는 것 같습니다.
    뽑은 mtry개의 열을 처음부터 끝까지 모두 견주세요."""
    return _best(search, rng.permutation(p)[: mtry - 1])


def three_values(search, p, mtry, rng):
    """값을 세 개 돌려줬습니다.
    돌려줄 것은 열 번호와 문턱뿐입니다. 이득은 답에 들어가지 않습니다."""
    split = _best(search, _drawn(p, mtry, rng))
    return split and (*split, search(split[0])[0])
