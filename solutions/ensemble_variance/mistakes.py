import math


def _variance(rho, sigma2, m, *, limit=None):
    if m == math.inf and limit is not None:
        return limit
    return rho * sigma2 + (1 - rho) * sigma2 / m


def _counted(rho, sigma2, m, *, pairs=lambda m: m * (m - 1), power=2, limit=None):
    if m == math.inf and limit is not None:
        return limit
    return (m * sigma2 + pairs(m) * rho * sigma2) / m**power


def assumes_independence(rho, sigma2, m):
    """예측들이 서로 독립일 때의 식 σ²/m이 나왔습니다.
    공분산 ρσ²의 몫은 m으로 나뉘지 않습니다. 이 몫을 빠뜨렸거나 괄호 안에 넣어 함께 나누지 않았는지 확인하세요."""
    return sigma2 / m


def assumes_independence__right_limit(rho, sigma2, m):
    return _variance(0, sigma2, m, limit=rho * sigma2)


def floor_only(rho, sigma2, m):
    """m과 상관없이 극한값 ρσ²만 돌려준 것 같습니다.
    m이 유한하면 평균으로 아직 다 지우지 못한 몫이 남아 있습니다."""
    return rho * sigma2


def floor_left_out(rho, sigma2, m):
    """m으로 나뉘는 몫 (1−ρ)σ²/m만 돌려준 것 같습니다.
    나무들이 함께 흔들리는 몫은 평균을 내도 그대로 남으므로 그것도 더해야 합니다."""
    return (1 - rho) * sigma2 / m


def sigma2_in_one_term(rho, sigma2, m):
    """두 항 가운데 한쪽에만 σ²을 곱한 것 같습니다.
    강의의 검산은 σ² = 1이라 티가 나지 않지만 두 항 모두 σ²에 비례합니다. m = 1일 때 σ²이 나오는지 확인하세요."""
    return rho * sigma2 + (1 - rho) / m


def sigma2_in_one_term__second(rho, sigma2, m):
    return rho + (1 - rho) * sigma2 / m


def sigma2_in_one_term__no_brackets(rho, sigma2, m):
    return rho * sigma2 + (1 - rho * sigma2) / m


def sigma2_ignored(rho, sigma2, m):
    """sigma2를 쓰지 않은 것 같습니다.
    강의의 검산은 σ² = 1인 경우입니다. 예측 하나의 분산이 두 배가 되면 평균의 분산도 두 배가 됩니다."""
    return _variance(rho, 1, m)


def sigma2_as_deviation(rho, sigma2, m):
    """sigma2를 제곱하거나 제곱근을 씌워 쓴 것 같습니다.
    sigma2는 이미 분산 σ²이므로 식에 그대로 넣습니다."""
    return _variance(rho, sigma2**2, m)


def sigma2_as_deviation__root(rho, sigma2, m):
    return _variance(rho, math.sqrt(sigma2), m)


def self_pairs_counted(rho, sigma2, m):
    """ρσ²에 σ²/m을 그대로 더한 것 같습니다.
    그러면 공분산을 m²개로 세는 셈입니다. 자기 자신과의 쌍을 빼면 m(m−1)개이고, m = 1일 때는 σ²이 나와야 합니다."""
    return rho * sigma2 + sigma2 / m


def self_pairs_counted__nan(rho, sigma2, m):
    return _counted(rho, sigma2, m, pairs=lambda m: m * m)


def pairs_counted_once(rho, sigma2, m):
    """공분산을 m(m−1)/2개만 더한 것 같습니다.
    합의 분산에는 (i, j)와 (j, i)의 공분산이 모두 들어갑니다."""
    return _counted(rho, sigma2, m, pairs=lambda m: m * (m - 1) / 2, limit=rho * sigma2)


def pairs_counted_once__half_limit(rho, sigma2, m):
    return _variance(rho / 2, sigma2, m)


def pairs_counted_once__nan(rho, sigma2, m):
    return _counted(rho, sigma2, m, pairs=lambda m: m * (m - 1) / 2)


def sum_divided_by_m(rho, sigma2, m):
    """합의 분산을 m으로만 나눈 것 같습니다.
    값을 m으로 나누면 분산은 m²으로 나뉩니다."""
    return _counted(rho, sigma2, m, power=1, limit=rho * sigma2)


def sum_divided_by_m__nan(rho, sigma2, m):
    return _counted(rho, sigma2, m, power=1)


def shares_swapped(rho, sigma2, m):
    """ρ와 1−ρ의 자리가 바뀐 것 같습니다.
    ρ = 1이면 예측이 모두 같아서 평균을 내도 분산이 줄지 않아야 합니다."""
    return _variance(1 - rho, sigma2, m)


def rho_squared(rho, sigma2, m):
    """ρ 자리에 ρ²을 쓴 것 같습니다.
    공분산은 상관계수에 두 표준편차를 곱한 것이므로 ρσ²입니다."""
    return _variance(rho**2, sigma2, m)


def infinity_over_infinity(rho, sigma2, m):
    """m이 math.inf일 때 nan이 나옵니다.
    분자와 분모에 모두 m이 있으면 inf / inf가 됩니다. m이 분모에만 오게 정리하거나 그 경우를 따로 다루세요."""
    return _counted(rho, sigma2, m)


def wrong_limit(rho, sigma2, m):
    """m이 유한할 때의 식은 맞는데 math.inf일 때 따로 돌려주는 값이 틀렸습니다.
    그 식에서 m을 키워 보세요. m으로 나뉘는 항만 사라지고 다른 항은 그대로 남습니다."""
    return _variance(rho, sigma2, m, limit=0.0)


def wrong_limit__rho(rho, sigma2, m):
    return _variance(rho, sigma2, m, limit=rho)


def wrong_limit__sigma2(rho, sigma2, m):
    return _variance(rho, sigma2, m, limit=sigma2)


def infinity_as_integer(rho, sigma2, m):
    """m을 정수로 바꾸다가 math.inf에서 멈춘 것 같습니다.
    무한대는 정수로 바꿀 수 없습니다. m을 받은 그대로 나눗셈에 쓰세요."""
    return _variance(rho, sigma2, int(m))
