import math
import operator

import numpy as np

CONCEPT = [
    "the_limit",
    "chance_of_being_drawn",
    "one_draw_only",
    "drawn_every_time",
    "multiplied_by_n",
    "without_replacement",
]
EDGES = ["limit_when_large", "log_of_zero", "one_row_left_out"]


def _miss(n):
    return 1 - 1 / n


def _answer(n, *, miss=_miss, extra_draws=0, repeat=pow, one_row=None, exact_up_to=math.inf):
    if n == 1 and one_row:
        return one_row()
    if n > exact_up_to:
        return math.exp(-1)
    once = miss(n)  # step: 한 번 뽑을 때 나오지 않을 확률
    return repeat(once, n + extra_draws)


def the_limit(n):
    """n과 상관없이 극한인 1/e을 돌려준 것 같습니다.
    1/e은 n이 한없이 커질 때 다가가는 값입니다. 주어진 n에서의 확률은 그보다 조금 작습니다."""
    return _answer(n, repeat=lambda *_: math.exp(-1))


def the_limit__six_digits(n):
    return _answer(n, repeat=lambda *_: 0.367879)


def the_limit__three_digits(n):
    return _answer(n, repeat=lambda *_: 0.368)


def limit_when_large(n):
    """n이 크면 극한인 1/e로 바꿔 답한 것 같습니다.
    n = 1,000,000에서도 둘의 상대 오차는 5e-7쯤입니다. n이 커도 같은 식으로 계산하세요."""
    return _answer(n, exact_up_to=1000)


def limit_when_large__only_huge(n):
    return _answer(n, exact_up_to=10_000)


def limit_when_large__only_the_largest(n):
    return _answer(n, exact_up_to=100_000)


def chance_of_being_drawn(n):
    """그 행이 적어도 한 번 뽑힐 확률을 구한 것 같습니다.
    약 63%는 뽑히는 쪽입니다. 여기서 묻는 것은 한 번도 뽑히지 않을 확률입니다."""
    return 1 - _answer(n)


def chance_of_being_drawn__rounded(n):
    # Pairs are compared to fewer digits than this rounding changes.
    return round(1 - _answer(n), 6)


def one_draw_only(n):
    """한 번 뽑을 때 그 행이 나오지 않을 확률만 구한 것 같습니다.
    붓스트랩은 n번 뽑습니다. n번 모두 그 행을 비껴가야 합니다."""
    return _answer(n, repeat=lambda once, draws: once)


def drawn_in_one_draw(n):
    """한 번 뽑을 때 그 행이 나올 확률 1/n을 돌려준 것 같습니다.
    묻는 것은 n번 뽑는 동안 한 번도 나오지 않을 확률입니다."""
    return _answer(n, miss=lambda n: 1 / n, repeat=lambda once, draws: once)


def drawn_every_time(n):
    """1/n을 n번 곱한 것 같습니다.
    그것은 n번 모두 그 행만 뽑힐 확률입니다. 한 번 뽑을 때 그 행이 나오지 않을 확률을 곱하세요."""
    return _answer(n, miss=lambda n: 1 / n)


def power_before_subtraction(n):
    """1에서 (1/n)의 n제곱을 뺀 것 같습니다.
    그것은 다른 행이 한 번이라도 뽑힐 확률입니다. 한 번 비껴갈 확률을 먼저 구하고, 그것을 n번 곱합니다.
    if `**`: **는 빼기보다 먼저 계산됩니다."""
    return 1 - drawn_every_time(n)


def no_brackets(n):
    """n에서 (1/n)의 n제곱을 뺀 값이 나옵니다.
    한 번 비껴갈 확률은 n−1 전체를 n으로 나눈 것이고, 그 몫을 통째로 n번 곱합니다."""
    return _answer(n, miss=lambda n: n - 1 / n, repeat=lambda once, draws: n - (1 / n) ** draws)


def multiplied_by_n(n):
    """답이 n−1로 나옵니다. 한 번 비껴갈 확률에 n을 곱했을 때의 값입니다.
    n번 모두 비껴갈 확률은 n배가 아니라 n제곱입니다."""
    return _answer(n, repeat=operator.mul)


def draws_off_by_one(n):
    """뽑는 횟수가 n과 하나 다른 것 같습니다.
    정확히 n번 뽑습니다. 지수나 반복 횟수를 확인하세요.
    if `range(1, n)`: range(1, n)은 n−1번만 돕니다."""
    return _answer(n, extra_draws=-1)


def draws_off_by_one__more(n):
    return _answer(n, extra_draws=1)


def rows_off_by_one(n):
    """행의 수가 n과 하나 다른 것 같습니다.
    한 번 뽑을 때 나올 수 있는 행은 n개이고, 그중 n−1개가 다른 행입니다."""
    return _answer(n, miss=lambda n: _miss(n + 1))


def rows_off_by_one__fewer(n):
    return _answer(n, miss=lambda n: _miss(n - 1))


def plus_for_minus(n):
    """1 + 1/n을 n번 곱한 것 같습니다.
    확률은 1을 넘지 못합니다. 한 번 비껴갈 확률은 1에서 그 행이 나올 확률을 뺀 것입니다."""
    return _answer(n, miss=lambda n: 1 + 1 / n)


def without_replacement(n):
    """답이 0으로 나옵니다.
    붓스트랩은 뽑은 행을 되돌려 놓고 매번 n행 전체에서 뽑으므로, n ≥ 2이면 확률이 0보다 큽니다.
    if `//`: //는 소수점 아래를 버립니다."""
    return _answer(n, repeat=lambda *_: 0.0)


def always_left_out(n):
    """답이 1로 나옵니다.
    뽑을 때마다 그 행이 1/n의 확률로 나오므로, 한 번도 나오지 않을 확률은 1보다 작습니다.
    if `//`: //는 소수점 아래를 버립니다."""
    return _answer(n, repeat=lambda *_: 1.0)


def always_left_out__unless_alone(n):
    # Not a part: pairs with it would look like other, likelier ones.
    return (1 - 1 // n) ** n


def expected_count(n):
    """뽑히지 않는 행이 평균 몇 개인지를 구한 것 같습니다.
    묻는 것은 행 하나의 확률이므로 n을 곱하지 않습니다."""
    return n * _answer(n)


def rounded_to_six_digits(n):
    """답을 소수 여섯째 자리로 반올림한 것 같습니다.
    강의의 표는 보여 줄 때만 반올림한 것입니다. 계산한 값을 그대로 돌려주세요."""
    return round(_answer(n), 6)


def log_of_zero(n):
    """n = 1일 때 계산할 수 없는 값을 만나 멈춥니다.
    n = 1에서도 답을 내야 합니다. 하나뿐인 행은 반드시 뽑힙니다.
    if `log`: n = 1이면 0의 로그를 구하게 됩니다. 그 경우는 따로 처리하세요."""
    return _answer(n, one_row=lambda: math.log(0))


def one_row_left_out(n):
    """n = 1일 때 1을 돌려준 것 같습니다.
    하나뿐인 행은 반드시 뽑힙니다. 묻는 것은 뽑히지 않을 확률입니다."""
    return _answer(n, one_row=lambda: 1.0)


def single_precision(n):
    """float32로 계산한 것 같습니다.
    유효 숫자가 일곱 자리쯤이라 n번 곱하는 동안 오차가 커집니다. 파이썬의 float을 그대로 쓰세요."""
    return _answer(n, miss=lambda n: np.float32(_miss(n)))
