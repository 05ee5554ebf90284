import math

import numpy as np


def _missed(n, *, rows=0, draws=0):
    """With so many more rows, or more draws, than there should be."""
    return (1 - 1 / (n + rows)) ** (n + draws)


def the_limit(n):
    """n과 상관없이 극한인 1/e을 돌려준 것 같습니다.
    1/e은 n이 한없이 커질 때 다가가는 값입니다. 주어진 n에서의 확률은 그보다 조금 작습니다."""
    return math.exp(-1)


def the_limit__six_digits(n):
    return 0.367879


def the_limit__three_digits(n):
    return 0.368


def limit_when_large(n):
    """n이 크면 극한인 1/e로 바꿔 답한 것 같습니다.
    n = 1,000,000에서도 둘의 상대 오차는 5e-7쯤입니다. n이 커도 같은 식으로 계산하세요."""
    return math.exp(-1) if n > 1000 else _missed(n)


def limit_when_large__only_huge(n):
    return math.exp(-1) if n > 10_000 else _missed(n)


def chance_of_being_drawn(n):
    """그 행이 적어도 한 번 뽑힐 확률을 구한 것 같습니다.
    약 63%는 뽑히는 쪽입니다. 여기서 묻는 것은 한 번도 뽑히지 않을 확률입니다."""
    return 1 - _missed(n)


def one_draw_only(n):
    """한 번 뽑을 때 그 행이 나오지 않을 확률만 구한 것 같습니다.
    붓스트랩은 n번 뽑습니다. n번 모두 그 행을 비껴가야 합니다."""
    return 1 - 1 / n


def drawn_every_time(n):
    """1/n을 n번 곱한 것 같습니다.
    그것은 n번 모두 그 행만 뽑힐 확률입니다. 한 번 뽑을 때 그 행이 나오지 않을 확률을 곱하세요."""
    return (1 / n) ** n


def power_before_subtraction(n):
    """1에서 (1/n)의 n제곱을 뺀 것 같습니다.
    그것은 다른 행이 한 번이라도 뽑힐 확률입니다. **는 빼기보다 먼저 계산되니 괄호를 확인하세요."""
    return 1 - (1 / n) ** n


def multiplied_by_n(n):
    """한 번 비껴갈 확률에 n을 곱한 것 같습니다.
    n번 모두 비껴갈 확률은 n배가 아니라 n제곱입니다. 파이썬의 거듭제곱은 **입니다."""
    return (1 - 1 / n) * n


def draws_off_by_one(n):
    """뽑는 횟수가 n과 하나 다른 것 같습니다.
    정확히 n번 뽑습니다. 지수나 반복 횟수를 확인하세요. range(1, n)은 n−1번만 돕니다."""
    return _missed(n, draws=-1)


def draws_off_by_one__more(n):
    return _missed(n, draws=1)


def rows_off_by_one(n):
    """행의 수가 n과 하나 다른 것 같습니다.
    한 번 뽑을 때 나올 수 있는 행은 n개이고, 그중 n−1개가 다른 행입니다."""
    return _missed(n, rows=1)


def without_replacement(n):
    """답이 늘 0입니다. 뽑은 행을 되돌려 놓지 않는다고 보았거나 //로 나눈 것 같습니다.
    붓스트랩은 매번 n행 전체에서 뽑습니다. 확률은 몫을 구하는 //가 아니라 /로 계산하세요."""
    return math.prod((left - 1) / left for left in range(n, 0, -1))


def expected_count(n):
    """뽑히지 않는 행이 평균 몇 개인지를 구한 것 같습니다.
    묻는 것은 행 하나의 확률이므로 n을 곱하지 않습니다."""
    return n * _missed(n)


def rounded_to_six_digits(n):
    """답을 소수 여섯째 자리로 반올림한 것 같습니다.
    강의의 표는 보여 줄 때만 반올림한 것입니다. 계산한 값을 그대로 돌려주세요."""
    return round(_missed(n), 6)


def log_of_zero(n):
    """n = 1에서 0의 로그를 구하려 한 것 같습니다.
    로그로 계산해도 되지만 n = 1은 따로 처리해야 합니다. 하나뿐인 행은 반드시 뽑힙니다."""
    return math.exp(n * math.log1p(-1 / n))


def single_precision(n):
    """float32로 계산한 것 같습니다.
    유효 숫자가 일곱 자리쯤이라 n번 곱하는 동안 오차가 커집니다. 파이썬의 float을 그대로 쓰세요."""
    return np.float32(1 - 1 / n) ** n
