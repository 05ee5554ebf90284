import numpy as np

CONCEPT = [
    "variance_of_the_sum",
    "averages_of_cells",
    "diagonal_counted_again",
    "terms_of_the_formula",
    "divided_by_m",
]
EDGES = ["sign_dropped", "zeros_not_counted"]


def _pairs(cov):
    return cov[~np.eye(len(cov), dtype=bool)]


def _answer(
    cov,
    *,
    own_divisor=None,
    pair_divisor=None,
    pair_sum=lambda cov: _pairs(cov).sum(),
    share=lambda covariances, variances: covariances,
    pairs=None,
    sigma2=None,
    ratio=np.divide,
    least=-np.inf,
):
    m = len(cov)
    variances = np.trace(cov)  # step: 대각 성분의 합
    covariances = pair_sum(cov)  # step: 비대각 성분의 합
    diagonal = variances / (own_divisor or m**2)  # step: 대각 성분에서 오는 부분
    counted = share(covariances, variances)
    off_diagonal = counted / (pair_divisor or m**2)  # step: 비대각 성분에서 오는 부분
    sigma2 = sigma2 or variances / m  # step: σ²
    mean_covariance = covariances / (pairs or m * (m - 1))  # step: 공분산의 평균
    return diagonal, off_diagonal, max(least, ratio(mean_covariance, sigma2))


def divided_by_m(cov):
    """칸의 합을 m으로만 나눈 것 같습니다.
    값을 m으로 나누면 분산은 m²으로 나뉩니다."""
    return _answer(cov, own_divisor=len(cov), pair_divisor=len(cov))


def divided_by_m__rho_solved(cov):
    diagonal, off_diagonal, _ = divided_by_m(cov)
    return diagonal, off_diagonal, (off_diagonal / diagonal + 1 - 1 / len(cov)) / (1 - 1 / len(cov))


def divided_by_m__off_diagonal_only(cov):
    return _answer(cov, pair_divisor=len(cov))


def sigma2_for_diagonal(cov):
    """대각 칸의 합을 m으로만 나눈 것 같습니다.
    그 값은 σ²입니다. 평균의 분산에 들어가는 몫은 대각 칸도 m²으로 나눈 값입니다."""
    return _answer(cov, own_divisor=len(cov))


def variance_of_the_sum(cov):
    """평균이 아니라 합의 분산을 가른 것 같습니다.
    평균의 분산을 얻으려면 두 몫을 모두 m²으로 나눕니다."""
    return _answer(cov, own_divisor=1, pair_divisor=1)


def averages_of_cells(cov):
    """칸의 합을 m²이 아니라 그 칸의 개수로 나눈 것 같습니다.
    그것은 칸 하나의 평균 크기입니다. 평균의 분산에 들어가는 몫은 어느 칸이든 m²으로 나눈 값입니다."""
    return _answer(cov, own_divisor=len(cov), pair_divisor=_pairs(cov).size)


def averages_of_cells__off_diagonal_only(cov):
    return _answer(cov, pair_divisor=_pairs(cov).size)


def one_triangle_only(cov):
    """비대각 칸의 몫이 절반만 나옵니다. 두 나무의 공분산을 한 번씩만 더한 것 같습니다.
    합의 분산에는 (i, j)와 (j, i)가 모두 들어가므로 비대각 칸은 m(m−1)개입니다."""
    return _answer(cov, share=lambda covariances, variances: covariances / 2)


def one_triangle_only__rho_too(cov):
    return _answer(cov, pair_sum=lambda cov: _pairs(cov).sum() / 2)


def diagonal_counted_again(cov):
    """비대각 칸의 몫에 대각 칸까지 넣은 것 같습니다.
    전체 합에서 대각 칸의 합을 빼야 두 몫을 더했을 때 평균의 분산이 됩니다."""
    return _answer(cov, share=np.add)


def diagonal_counted_again__rho_too(cov):
    return _answer(cov, pair_sum=np.sum)


def terms_of_the_formula(cov):
    """공식의 두 항 (1−ρ)σ²/m과 ρσ²을 두 몫으로 돌려준 것 같습니다.
    합은 같지만 가르는 자리가 다릅니다. 여기서는 행렬의 대각 칸과 비대각 칸으로 가릅니다."""
    sigma2, rho = np.diag(cov).mean(), _answer(cov)[2]
    return (1 - rho) * sigma2 / len(cov), rho * sigma2, rho


def mean_of_correlations(cov):
    """쌍마다 상관계수를 구해 평균 낸 것 같습니다.
    나무마다 분산이 다르면 그 값으로는 공식이 맞지 않습니다. 공분산의 평균을 분산의 평균과 견주세요."""
    correlations = cov / np.sqrt(np.outer(np.diag(cov), np.diag(cov)))
    return _answer(cov, ratio=lambda *_: _pairs(correlations).mean())


def covariance_for_rho(cov):
    """ρ 자리에 공분산의 평균을 돌려준 것 같습니다.
    그 값은 ρσ²입니다. σ²으로 나눠야 ρ가 됩니다."""
    return _answer(cov, ratio=lambda covariance, sigma2: covariance)


def sigma2_misread(cov):
    """ρ를 구할 때 σ²의 제곱근이나 제곱으로 나눈 것 같습니다.
    대각 성분은 이미 분산입니다. 그 평균이 그대로 σ²입니다."""
    return _answer(cov, ratio=lambda covariance, sigma2: covariance / np.sqrt(sigma2))


def sigma2_misread__squared(cov):
    return _answer(cov, ratio=lambda covariance, sigma2: covariance / sigma2**2)


def share_for_rho(cov):
    """평균의 분산에서 비대각 칸의 몫이 차지하는 비율을 ρ로 돌려준 것 같습니다.
    ρ는 ρσ² + (1−ρ)σ²/m이 평균의 분산과 같아지는 값입니다."""
    m = len(cov)
    return _answer(cov, ratio=lambda c, sigma2: (m - 1) * c / (sigma2 + (m - 1) * c))


def total_for_rho(cov):
    """평균의 분산을 σ²으로 나눈 값을 ρ로 돌려준 것 같습니다.
    그것은 m이 끝없이 클 때만 맞습니다. 공식의 둘째 항 (1−ρ)σ²/m도 넣어 푸세요."""
    m = len(cov)
    return _answer(cov, ratio=lambda c, sigma2: (sigma2 + (m - 1) * c) / m / sigma2)


def pair_count(cov):
    """ρ가 비대각 칸의 개수를 m², m, m(m−1)/2 가운데 하나로 셌을 때의 값으로 나옵니다.
    ρσ²은 비대각 칸 m(m−1)개의 평균입니다."""
    return _answer(cov, pairs=cov.size)


def pair_count__m(cov):
    return _answer(cov, pairs=len(cov))


def pair_count__half(cov):
    return _answer(cov, pairs=_pairs(cov).size / 2)


def zeros_not_counted(cov):
    """ρ를 구할 때 0인 공분산을 빼고 평균 낸 것 같습니다.
    값이 0인 칸도 비대각 칸 m(m−1)개에 들어갑니다."""
    return _answer(cov, pairs=np.count_nonzero(_pairs(cov)))


def first_cell_for_all(cov):
    """첫 나무의 분산이나 첫 쌍의 공분산을 모든 나무의 값으로 쓴 것 같습니다.
    칸마다 값이 다를 수 있으므로 모든 칸을 더하거나 평균 내야 합니다."""
    return _answer(np.where(np.eye(len(cov)), cov[0, 0], cov[0, 1]))


def first_cell_for_all__sigma2_only(cov):
    return _answer(cov, sigma2=cov[0, 0])


def sign_dropped(cov):
    """음수인 공분산이나 ρ를 0 이상으로 바꾼 것 같습니다.
    서로 반대로 흔들리는 두 나무는 평균의 분산을 줄입니다. 부호를 그대로 두세요."""
    return _answer(np.abs(cov))


def sign_dropped__rho_clipped(cov):
    return _answer(cov, least=0)


def sign_dropped__rho_only(cov):
    diagonal, off_diagonal, rho = _answer(cov)
    return diagonal, off_diagonal, abs(rho)


def diagonal_erased_in_place(cov):
    """인자로 받은 cov를 함수 안에서 바꿨습니다.
    부른 쪽의 행렬은 그대로 남아야 합니다. 칸을 고쳐 쓰려면 사본을 만드세요.
    if `fill_diagonal`: np.fill_diagonal은 배열을 그 자리에서 바꿉니다."""
    parts = _answer(cov)
    np.fill_diagonal(cov, 0)
    return parts
