import math

CONCEPT = [
    "assumes_independence",
    "floor_only",
    "floor_left_out",
    "shares_swapped",
    "sum_divided_by_m",
]
EDGES = ["infinity_over_infinity", "wrong_limit", "infinity_as_integer"]


def _own(rho, sigma2):
    return (1 - rho) * sigma2


def _nothing(rho, sigma2):
    return 0.0


def _nan(rho, sigma2):
    return math.nan


def _half_the_pairs(m):
    return m * (m - 1) / 2


def _answer(
    rho,
    sigma2,
    m,
    *,
    shared=lambda rho, sigma2: rho * sigma2,
    own=_own,
    pairs=lambda m: m * (m - 1),
    power=2,
    limit=None,
):
    """One prediction's variance is `shared` with the others, plus its `own`."""
    covariance = shared(rho, sigma2)  # step: 공분산
    if m == math.inf:
        return limit(rho, sigma2) if limit else covariance
    total = m * (covariance + own(rho, sigma2)) + pairs(m) * covariance  # step: 합의 분산
    return total / m**power


def assumes_independence(rho, sigma2, m):
    """예측들이 서로 독립일 때의 식 σ²/m이 나왔습니다.
    공분산 ρσ²의 몫은 m으로 나뉘지 않습니다. 이 몫을 빠뜨렸거나 괄호 안에 넣어 함께 나누지 않았는지 확인하세요."""
    return _answer(rho, sigma2, m, shared=_nothing, own=lambda rho, sigma2: sigma2)


def assumes_independence__right_limit(rho, sigma2, m):
    return _answer(rho, sigma2, m, pairs=lambda m: 0)


def floor_only(rho, sigma2, m):
    """m과 상관없이 극한값 ρσ²만 돌려준 것 같습니다.
    m이 유한하면 평균으로 아직 다 지우지 못한 몫이 남아 있습니다."""
    return _answer(rho, sigma2, m, own=_nothing)


def floor_left_out(rho, sigma2, m):
    """m으로 나뉘는 몫 (1−ρ)σ²/m만 돌려준 것 같습니다.
    나무들이 함께 흔들리는 몫은 평균을 내도 그대로 남으므로 그것도 더해야 합니다."""
    return _answer(rho, sigma2, m, shared=_nothing, own=_own)


def sigma2_in_one_term(rho, sigma2, m):
    """두 항 가운데 한쪽에 σ²이 제대로 곱해지지 않은 것 같습니다.
    강의의 검산은 σ² = 1이라 티가 나지 않지만 두 항 모두 σ²에 비례합니다. m = 1일 때 σ²이 나오는지 확인하세요."""
    return _answer(rho, sigma2, m, own=lambda rho, sigma2: 1 - rho)


def sigma2_in_one_term__second(rho, sigma2, m):
    return _answer(rho, sigma2, m, shared=lambda rho, sigma2: rho)


def sigma2_in_one_term__no_brackets(rho, sigma2, m):
    return _answer(rho, sigma2, m, own=lambda rho, sigma2: 1 - rho * sigma2)


def sigma2_ignored(rho, sigma2, m):
    """sigma2를 쓰지 않은 것 같습니다.
    강의의 검산은 σ² = 1인 경우입니다. 예측 하나의 분산이 두 배가 되면 평균의 분산도 두 배가 됩니다."""
    return _answer(rho, 1, m)


def sigma2_as_deviation(rho, sigma2, m):
    """sigma2를 제곱하거나 제곱근을 씌워 쓴 것 같습니다.
    sigma2는 이미 분산 σ²이므로 식에 그대로 넣습니다."""
    return _answer(rho, sigma2**2, m)


def sigma2_as_deviation__root(rho, sigma2, m):
    return _answer(rho, math.sqrt(sigma2), m)


def self_pairs_counted(rho, sigma2, m):
    """ρσ²에 σ²/m을 그대로 더한 값이 나옵니다.
    그러면 공분산을 m²개로 세는 셈입니다. 자기 자신과의 쌍을 빼면 m(m−1)개이고, m = 1일 때는 σ²이 나와야 합니다."""
    return _answer(rho, sigma2, m, pairs=lambda m: m * m)


def self_pairs_counted__nan(rho, sigma2, m):
    return _answer(rho, sigma2, m, pairs=lambda m: m * m, limit=_nan)


def pairs_counted_once(rho, sigma2, m):
    """공분산을 m(m−1)/2개만 더한 것 같습니다.
    합의 분산에는 (i, j)와 (j, i)의 공분산이 모두 들어갑니다."""
    return _answer(rho, sigma2, m, pairs=_half_the_pairs)


def pairs_counted_once__half_limit(rho, sigma2, m):
    return _answer(
        rho, sigma2, m, pairs=_half_the_pairs, limit=lambda rho, sigma2: rho * sigma2 / 2
    )


def pairs_counted_once__nan(rho, sigma2, m):
    return _answer(rho, sigma2, m, pairs=_half_the_pairs, limit=_nan)


def too_few_pairs(rho, sigma2, m):
    """공분산을 m개나 m−1개만 더한 것 같습니다.
    예측 m개가 저마다 다른 m−1개와 짝을 이루므로 공분산은 m(m−1)개입니다."""
    return _answer(rho, sigma2, m, pairs=lambda m: m - 1)


def too_few_pairs__m(rho, sigma2, m):
    return _answer(rho, sigma2, m, pairs=lambda m: m)


def sum_divided_by_m(rho, sigma2, m):
    """합의 분산을 m으로만 나눈 것 같습니다.
    값을 m으로 나누면 분산은 m²으로 나뉩니다."""
    return _answer(rho, sigma2, m, power=1)


def sum_divided_by_m__nan(rho, sigma2, m):
    return _answer(rho, sigma2, m, power=1, limit=_nan)


def variance_of_the_sum(rho, sigma2, m):
    """평균이 아니라 합의 분산을 돌려준 것 같습니다.
    평균은 합을 m으로 나눈 것이고, 그때 분산은 m²으로 나뉩니다."""
    return _answer(rho, sigma2, m, power=0)


def own_part_divided_twice(rho, sigma2, m):
    """(1−ρ)σ²을 m이 아니라 m²으로 나눈 것 같습니다.
    합에는 이 몫이 m개 들어 있으므로, m²으로 나누고 나면 분모에 m 하나가 남습니다."""
    return _answer(rho, sigma2, m, own=lambda rho, sigma2: _own(rho, sigma2) / m)


def own_part_subtracted(rho, sigma2, m):
    """(1−ρ)σ²/m을 더하지 않고 뺀 값이 나옵니다.
    분산은 ρσ²보다 큰 값에서 내려옵니다. m = 1일 때 σ²이 나오는지 확인하세요."""
    return _answer(rho, sigma2, m, own=lambda rho, sigma2: -_own(rho, sigma2))


def shares_swapped(rho, sigma2, m):
    """ρ와 1−ρ의 자리가 바뀐 것 같습니다.
    ρ = 1이면 예측이 모두 같아서 평균을 내도 분산이 줄지 않아야 합니다."""
    return _answer(1 - rho, sigma2, m)


def rho_squared(rho, sigma2, m):
    """ρ 자리에 ρ²을 쓴 것 같습니다.
    공분산은 상관계수에 두 표준편차를 곱한 것이므로 ρσ²입니다."""
    return _answer(rho**2, sigma2, m)


def standard_deviation_returned(rho, sigma2, m):
    """분산이 아니라 그 제곱근을 돌려준 것 같습니다.
    묻는 것은 평균의 분산입니다."""
    return math.sqrt(_answer(rho, sigma2, m))


def infinity_over_infinity(rho, sigma2, m):
    """m이 math.inf일 때 nan이 나옵니다.
    그때는 극한을 돌려줍니다. inf / inf, inf − inf, 0 × inf는 nan이므로 m이 분모에만 오게 정리하거나 그 경우를 따로 다루세요.
    if ` is `: is는 값이 아니라 같은 객체인지를 봅니다. 값이 무한대인지는 ==로 견줍니다."""
    return _answer(rho, sigma2, m, limit=_nan)


def wrong_limit(rho, sigma2, m):
    """m이 math.inf일 때 돌려주는 값이 극한과 다릅니다.
    평균의 분산에서 m을 키워 보세요. m으로 나뉘는 항만 사라지고 다른 항은 그대로 남습니다."""
    return _answer(rho, sigma2, m, limit=_nothing)


def wrong_limit__rho(rho, sigma2, m):
    return _answer(rho, sigma2, m, limit=lambda rho, sigma2: rho)


def wrong_limit__sigma2(rho, sigma2, m):
    return _answer(rho, sigma2, m, limit=lambda rho, sigma2: sigma2)


def wrong_limit__own_part(rho, sigma2, m):
    return _answer(rho, sigma2, m, limit=_own)


def wrong_limit__infinite(rho, sigma2, m):
    return _answer(rho, sigma2, m, limit=lambda rho, sigma2: math.inf)


def infinity_as_integer(rho, sigma2, m):
    """m을 정수로 바꾸다가 math.inf에서 멈춘 것 같습니다.
    무한대는 정수로 바꿀 수 없습니다. m을 받은 그대로 나눗셈에 쓰세요."""
    return _answer(rho, sigma2, m, limit=lambda rho, sigma2: int(m))
