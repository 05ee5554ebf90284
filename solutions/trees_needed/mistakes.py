import math


def _needed(rho, sigma2, target, *, whole=math.ceil, own=None, never=None, shortcut=True):
    floor = rho * sigma2
    if shortcut and sigma2 <= target:
        return 1
    if target <= floor:
        return never
    count = whole((sigma2 - floor if own is None else own) / (target - floor))
    return max(1, count) if shortcut else count


def _next_above(ratio):
    return int(ratio) + 1


def _at_least_one(count):
    return None if count is None else max(1, count)


def rounded_down(rho, sigma2, target):
    """그루 수를 올리지 않고 내리거나 반올림한 것 같습니다.
    2.2그루가 필요하다면 2그루로는 목표에 못 미칩니다. math.ceil로 올리세요."""
    return _needed(rho, sigma2, target, whole=int)


def rounded_down__nearest(rho, sigma2, target):
    return _needed(rho, sigma2, target, whole=round)


def rounded_down__to_zero(rho, sigma2, target):
    return _needed(rho, sigma2, target, whole=int, shortcut=False)


def not_whole(rho, sigma2, target):
    """부등식을 푼 값을 소수인 채로 돌려준 것 같습니다.
    그루 수는 정수입니다. 그 값 이상인 가장 작은 정수를 돌려주세요."""
    return _needed(rho, sigma2, target, whole=float)


def one_too_many_on_target(rho, sigma2, target):
    """분산이 목표와 똑같을 때 한 그루를 더 심은 것 같습니다.
    '목표 이하'이므로 똑같아도 닿은 것입니다. int(x) + 1은 x가 정수일 때 math.ceil(x)보다 1 큽니다."""
    return _needed(rho, sigma2, target, whole=_next_above)


def one_too_many_on_target__strict(rho, sigma2, target):
    return _needed(rho, sigma2, target, whole=_next_above, shortcut=False)


def one_too_many_on_target__unless_identical(rho, sigma2, target):
    return _needed(rho, sigma2, target, whole=_next_above, shortcut=rho == 1)


def floor_counted_as_reachable(rho, sigma2, target):
    """목표가 바닥 ρσ²과 똑같을 때 0으로 나눈 것 같습니다.
    ρ < 1이면 바닥에는 닿지 못하므로 그때도 None입니다. 나누기 전에 걸러 내세요."""
    if rho < 1 and target == rho * sigma2:
        raise ZeroDivisionError
    return _needed(rho, sigma2, target)


def floor_counted_as_reachable__identical_too(rho, sigma2, target):
    if target == rho * sigma2:
        raise ZeroDivisionError
    return _needed(rho, sigma2, target)


def identical_trees(rho, sigma2, target):
    """ρ = 1일 때 한 그루로 이미 충분한 경우를 놓친 것 같습니다.
    ρ = 1이면 몇 그루든 분산이 σ²입니다. 바닥과 견주기 전에 σ² ≤ target인지부터 보고, 그렇다면 1을 돌려주세요."""
    return _needed(rho, sigma2, target, shortcut=False)


def identical_trees__at_least_one(rho, sigma2, target):
    return _at_least_one(_needed(rho, sigma2, target, shortcut=False))


def identical_trees__never(rho, sigma2, target):
    return None if rho == 1 else _needed(rho, sigma2, target)


def floor_not_checked(rho, sigma2, target):
    """바닥 ρσ²보다 낮은 목표를 걸러 내지 않은 것 같습니다.
    그런 목표에서는 부등식을 푼 값이 음수가 되어 뜻이 없습니다. None을 돌려주세요."""
    return 1 if sigma2 <= target else math.ceil((1 - rho) * sigma2 / (target - rho * sigma2))


def floor_not_checked__at_least_one(rho, sigma2, target):
    return max(1, floor_not_checked(rho, sigma2, target))


def number_for_never(rho, sigma2, target):
    """닿지 못하는 목표에 None이 아니라 수를 돌려준 것 같습니다.
    math.inf, −1, 0 대신 None을 돌려주세요."""
    return _needed(rho, sigma2, target, never=math.inf)


def number_for_never__minus_one(rho, sigma2, target):
    return _needed(rho, sigma2, target, never=-1)


def number_for_never__zero(rho, sigma2, target):
    return _needed(rho, sigma2, target, never=0)


def independent_trees(rho, sigma2, target):
    """나무들이 독립일 때의 식 σ²/m ≤ target을 푼 것 같습니다.
    m으로 줄일 수 있는 몫은 (1−ρ)σ²뿐이고, 그 몫을 target − ρσ² 이하로 낮춰야 합니다."""
    return _needed(0, sigma2, target)


def independent_trees__floor_checked(rho, sigma2, target):
    return _needed(rho, sigma2, target) and _needed(0, sigma2, target)


def wrong_shrinking_part(rho, sigma2, target):
    """m으로 나뉘는 몫 (1−ρ)σ²에서 1−ρ나 σ²을 빠뜨린 것 같습니다.
    m = 1을 넣었을 때 분산이 σ²이 되는지 확인하세요."""
    return _needed(rho, sigma2, target, own=sigma2)


def wrong_shrinking_part__no_sigma2(rho, sigma2, target):
    return _needed(rho, sigma2, target, own=1 - rho)


def sigma2_misread(rho, sigma2, target):
    """sigma2를 쓰지 않았거나 한 번 더 제곱한 것 같습니다.
    sigma2는 한 그루의 분산 σ²이고, 식의 두 항에 모두 그대로 곱합니다."""
    return _needed(rho, 1, target)


def sigma2_misread__squared(rho, sigma2, target):
    return _needed(rho, sigma2**2, target)


def search_stops_early(rho, sigma2, target):
    """답에 닿기 전에 찾기를 그만둔 것 같습니다.
    답은 딱 5000까지 나올 수 있습니다. 닿을 수 있는지는 목표를 바닥 ρσ²과 견줘서 판단하세요."""
    count = _needed(rho, sigma2, target)
    return count if count and count <= 1000 else None


def search_stops_early__one_short(rho, sigma2, target):
    count = _needed(rho, sigma2, target)
    return count if count and count < 5000 else None
