import math
import operator

CONCEPT = ["independent_trees", "floor_not_subtracted", "quotient_inverted"]
EDGES = [
    "one_too_many_on_target",
    "floor_counted_as_reachable",
    "identical_trees",
    "identical_always_enough",
    "one_tree_missed",
    "floor_not_checked",
    "number_for_never",
    "search_stops_early",
]


def _next_above(ratio):
    return int(ratio) + 1


def _answer(
    rho,
    sigma2,
    target,
    *,
    identical=None,
    shortcut=True,
    bottom=operator.mul,
    hopeless=operator.le,
    never=None,
    shrinking=lambda rho, sigma2: (1 - rho) * sigma2,
    allowed=operator.sub,
    solve=operator.truediv,
    whole=math.ceil,
    least=1,
    most=math.inf,
):
    if rho == 1 and identical:
        return identical()
    if shortcut and sigma2 <= target:
        return max(least, 1)
    floor = bottom(rho, sigma2)  # step: 바닥
    if hopeless(target, floor):
        return never
    own = shrinking(rho, sigma2)  # step: m으로 나뉘는 몫
    room = allowed(target, floor)  # step: 목표와 바닥의 차
    ratio = solve(own, room)  # step: 정수로 만들기 전의 그루 수
    count = max(least, whole(ratio))  # step: 그루 수
    return count if count <= most else never


def rounded_down(rho, sigma2, target):
    """그루 수가 모자랍니다. 소수로 나오는 그루 수를 내리거나 반올림했을 때의 값입니다.
    2.2그루가 필요하다면 2그루로는 목표에 못 미칩니다. 목표에 닿는 첫 정수를 돌려주세요."""
    return _answer(rho, sigma2, target, whole=int)


def rounded_down__nearest(rho, sigma2, target):
    return _answer(rho, sigma2, target, whole=round)


def rounded_down__to_zero(rho, sigma2, target):
    return _answer(rho, sigma2, target, whole=int, shortcut=False, least=0)


def not_whole(rho, sigma2, target):
    """부등식을 푼 값을 소수인 채로 돌려준 것 같습니다.
    그루 수는 정수입니다. 그 값 이상인 가장 작은 정수를 돌려주세요."""
    return _answer(rho, sigma2, target, whole=float)


def one_too_many(rho, sigma2, target):
    """필요한 것보다 한 그루를 더 돌려준 것 같습니다.
    목표에 처음 닿는 그루 수가 답입니다. 한 그루를 빼면 목표에 못 닿아야 합니다."""
    return _answer(rho, sigma2, target, whole=lambda ratio: math.ceil(ratio) + 1)


def one_too_many__even_for_one_tree(rho, sigma2, target):
    return _answer(rho, sigma2, target, whole=lambda ratio: math.ceil(ratio) + 1, least=2)


def one_too_few(rho, sigma2, target):
    """필요한 것보다 한 그루를 덜 돌려준 것 같습니다.
    목표에 못 닿는 마지막 그루 수가 아니라 처음 닿는 그루 수가 답입니다."""
    return _answer(rho, sigma2, target, whole=lambda ratio: math.ceil(ratio) - 1)


def one_too_many_on_target(rho, sigma2, target):
    """분산이 목표와 똑같을 때 한 그루를 더 심은 것 같습니다.
    '목표 이하'이므로 똑같아도 닿은 것입니다.
    if `int(`: 소수점 아래를 버리고 1을 더하면, 이미 정수인 값도 1 커집니다."""
    return _answer(rho, sigma2, target, whole=_next_above)


def one_too_many_on_target__strict(rho, sigma2, target):
    return _answer(rho, sigma2, target, whole=_next_above, shortcut=False)


def one_too_many_on_target__unless_identical(rho, sigma2, target):
    return _answer(rho, sigma2, target, whole=_next_above, shortcut=rho == 1)


def floor_counted_as_reachable(rho, sigma2, target):
    """목표가 바닥 ρσ²과 똑같을 때 0으로 나눈 것 같습니다.
    ρ < 1이면 바닥에는 닿지 못하므로 그때도 None입니다. 나누기 전에 걸러 내세요."""
    return _answer(rho, sigma2, target, hopeless=operator.lt)


def floor_counted_as_reachable__identical_too(rho, sigma2, target):
    return _answer(rho, sigma2, target, hopeless=operator.lt, shortcut=False)


def identical_trees(rho, sigma2, target):
    """ρ = 1일 때 한 그루로 이미 충분한 경우를 놓친 것 같습니다.
    ρ = 1이면 몇 그루든 분산이 σ²입니다. 바닥과 견주기 전에 σ² ≤ target인지부터 보고, 그렇다면 1을 돌려주세요."""
    return _answer(rho, sigma2, target, shortcut=False, least=0)


def identical_trees__at_least_one(rho, sigma2, target):
    return _answer(rho, sigma2, target, shortcut=False)


def identical_trees__never(rho, sigma2, target):
    return _answer(rho, sigma2, target, identical=lambda: None)


def identical_always_enough(rho, sigma2, target):
    """ρ = 1이면 목표가 σ²보다 낮아도 1을 돌려준 것 같습니다.
    ρ = 1이면 몇 그루든 분산이 σ²이므로, 그보다 낮은 목표에는 닿지 못합니다."""
    return _answer(rho, sigma2, target, identical=lambda: 1)


def one_tree_missed(rho, sigma2, target):
    """한 그루로 충분한데 2를 돌려준 것 같습니다.
    한 그루의 분산 σ²이 이미 목표 이하이면 답은 1입니다."""
    return _answer(rho, sigma2, target, least=2)


def floor_not_checked(rho, sigma2, target):
    """바닥 ρσ²보다 낮은 목표를 걸러 내지 않은 것 같습니다.
    그런 목표에서는 부등식을 푼 값이 음수가 되어 뜻이 없습니다. None을 돌려주세요."""
    return _answer(rho, sigma2, target, hopeless=lambda target, floor: False, least=-math.inf)


def floor_not_checked__at_least_one(rho, sigma2, target):
    return _answer(rho, sigma2, target, hopeless=lambda target, floor: False)


def number_for_never(rho, sigma2, target):
    """닿지 못하는 목표에 None이 아니라 수를 돌려준 것 같습니다.
    그런 그루 수가 없으면 None을 돌려주세요."""
    return _answer(rho, sigma2, target, never=math.inf)


def number_for_never__minus_one(rho, sigma2, target):
    return _answer(rho, sigma2, target, never=-1)


def number_for_never__zero(rho, sigma2, target):
    return _answer(rho, sigma2, target, never=0)


def number_for_never__end_of_the_search(rho, sigma2, target):
    return _answer(rho, sigma2, target, never=5000)


def independent_trees(rho, sigma2, target):
    """나무들이 독립일 때의 식 σ²/m ≤ target을 푼 것 같습니다.
    m으로 줄일 수 있는 몫은 (1−ρ)σ²뿐이고, 그 몫을 target − ρσ² 이하로 낮춰야 합니다."""
    return _answer(0, sigma2, target)


def independent_trees__floor_checked(rho, sigma2, target):
    return _answer(
        rho,
        sigma2,
        target,
        shrinking=lambda rho, sigma2: sigma2,
        allowed=lambda target, floor: target,
    )


def floor_not_subtracted(rho, sigma2, target):
    """(1−ρ)σ²/m만 목표 이하로 낮춘 것 같습니다.
    분산에는 바닥 ρσ²도 들어 있습니다. m으로 나뉘는 몫은 목표에서 바닥을 뺀 만큼까지만 허락됩니다."""
    return _answer(rho, sigma2, target, allowed=lambda target, floor: target)


def floor_without_sigma2(rho, sigma2, target):
    """바닥을 ρσ²이 아니라 ρ로 둔 것 같습니다.
    σ²은 식의 두 항에 모두 곱합니다."""
    return _answer(rho, sigma2, target, bottom=lambda rho, sigma2: rho)


def quotient_inverted(rho, sigma2, target):
    """닿을 수 있는 목표에는 늘 1이 나옵니다.
    목표가 바닥에 가까울수록 그루 수가 늘어야 합니다. 부등식을 m에 대해 다시 풀어 보세요."""
    return _answer(rho, sigma2, target, solve=lambda own, room: room / own)


def wrong_shrinking_part(rho, sigma2, target):
    """m으로 나뉘는 몫 (1−ρ)σ²에서 1−ρ나 σ²을 빠뜨린 것 같습니다.
    m = 1을 넣었을 때 분산이 σ²이 되는지 확인하세요."""
    return _answer(rho, sigma2, target, shrinking=lambda rho, sigma2: sigma2)


def wrong_shrinking_part__no_sigma2(rho, sigma2, target):
    return _answer(rho, sigma2, target, shrinking=lambda rho, sigma2: 1 - rho)


def sigma2_misread(rho, sigma2, target):
    """sigma2를 쓰지 않았거나 한 번 더 제곱한 것 같습니다.
    sigma2는 한 그루의 분산 σ²이고, 식의 두 항에 모두 그대로 곱합니다."""
    return _answer(rho, 1, target)


def sigma2_misread__squared(rho, sigma2, target):
    return _answer(rho, sigma2**2, target)


def search_stops_early(rho, sigma2, target):
    """수천 그루를 심으면 닿는 목표에 None을 돌려준 것 같습니다.
    답은 딱 5000까지 나올 수 있습니다. 닿을 수 있는지는 목표를 바닥 ρσ²과 견줘서 판단하세요."""
    return _answer(rho, sigma2, target, most=1000)


def search_stops_early__one_short(rho, sigma2, target):
    return _answer(rho, sigma2, target, most=4999)
