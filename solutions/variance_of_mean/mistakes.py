import numpy as np


def _own(cov):
    return np.diag(cov)


def _pairs(cov):
    return cov[~np.eye(len(cov), dtype=bool)]


def _parts(cov, *, divisors=None, share=1, rho=None):
    m = len(cov)
    first, second = divisors or (m**2, m**2)
    rho = _pairs(cov).mean() / _own(cov).mean() if rho is None else rho
    return _own(cov).sum() / first, share * _pairs(cov).sum() / second, rho


def divided_by_m(cov):
    """칸의 합을 m으로만 나눈 것 같습니다.
    값을 m으로 나누면 분산은 m²으로 나뉩니다."""
    return _parts(cov, divisors=(len(cov), len(cov)))


def divided_by_m__rho_solved(cov):
    diagonal, off_diagonal, _ = divided_by_m(cov)
    return diagonal, off_diagonal, (off_diagonal / diagonal + 1 - 1 / len(cov)) / (1 - 1 / len(cov))


def variance_of_the_sum(cov):
    """평균이 아니라 합의 분산을 가른 것 같습니다.
    평균의 분산을 얻으려면 두 몫을 모두 m²으로 나눕니다."""
    return _parts(cov, divisors=(1, 1))


def averages_of_cells(cov):
    """칸의 합을 m²이 아니라 그 칸의 개수로 나눈 것 같습니다.
    그것은 칸 하나의 평균 크기입니다. 평균의 분산에 들어가는 몫은 어느 칸이든 m²으로 나눈 값입니다."""
    return _parts(cov, divisors=(len(cov), _pairs(cov).size))


def averages_of_cells__off_diagonal_only(cov):
    return _parts(cov, divisors=(cov.size, _pairs(cov).size))


def one_triangle_only(cov):
    """비대각 칸을 한쪽 삼각형에서만 더한 것 같습니다.
    합의 분산에는 (i, j)와 (j, i)가 모두 들어가므로 비대각 칸은 m(m−1)개입니다."""
    return _parts(cov, share=0.5)


def one_triangle_only__rho_too(cov):
    return _parts(cov, share=0.5, rho=_parts(cov)[2] / 2)


def diagonal_counted_again(cov):
    """비대각 칸의 몫에 대각 칸까지 넣은 것 같습니다.
    전체 합에서 대각 칸의 합을 빼야 두 몫을 더했을 때 평균의 분산이 됩니다."""
    diagonal, _, rho = _parts(cov)
    return diagonal, cov.mean(), rho


def diagonal_counted_again__rho_too(cov):
    return _parts(cov)[0], cov.mean(), cov.sum() / _pairs(cov).size / _own(cov).mean()


def terms_of_the_formula(cov):
    """공식의 두 항 (1−ρ)σ²/m과 ρσ²을 두 몫으로 돌려준 것 같습니다.
    합은 같지만 가르는 자리가 다릅니다. 여기서는 행렬의 대각 칸과 비대각 칸으로 가릅니다."""
    sigma2, rho = _own(cov).mean(), _parts(cov)[2]
    return (1 - rho) * sigma2 / len(cov), rho * sigma2, rho


def mean_of_correlations(cov):
    """쌍마다 상관계수를 구해 평균 낸 것 같습니다.
    나무마다 분산이 다르면 그 값으로는 공식이 맞지 않습니다. 공분산의 평균을 분산의 평균과 견주세요."""
    return _parts(cov, rho=_pairs(cov / np.sqrt(np.outer(_own(cov), _own(cov)))).mean())


def covariance_for_rho(cov):
    """ρ 자리에 공분산의 평균을 돌려준 것 같습니다.
    그 값은 ρσ²입니다. σ²으로 나눠야 ρ가 됩니다."""
    return _parts(cov, rho=_pairs(cov).mean())


def pair_count(cov):
    """ρ를 구할 때 비대각 칸의 개수를 잘못 센 것 같습니다.
    비대각 칸은 m²개도 m개도 m(m−1)/2개도 아니고 m(m−1)개입니다."""
    return _parts(cov, rho=_pairs(cov).sum() / cov.size / _own(cov).mean())


def pair_count__m(cov):
    return _parts(cov, rho=_pairs(cov).sum() / _own(cov).sum())


def pair_count__half(cov):
    return _parts(cov, rho=2 * _parts(cov)[2])


def first_cell_for_all(cov):
    """첫 나무의 분산이나 첫 쌍의 공분산을 모든 나무의 값으로 쓴 것 같습니다.
    칸마다 값이 다를 수 있으므로 모든 칸을 더하거나 평균 내야 합니다."""
    return _parts(np.where(np.eye(len(cov)), cov[0, 0], cov[0, 1]))


def first_cell_for_all__sigma2_only(cov):
    return _parts(cov, rho=_pairs(cov).mean() / cov[0, 0])


def sign_dropped(cov):
    """음수인 공분산이나 ρ를 0 이상으로 바꾼 것 같습니다.
    서로 반대로 흔들리는 두 나무는 평균의 분산을 줄입니다. 부호를 그대로 두세요."""
    return _parts(np.abs(cov))


def sign_dropped__rho_clipped(cov):
    return _parts(cov, rho=max(0, _parts(cov)[2]))


def diagonal_erased_in_place(cov):
    """인자로 받은 cov의 대각 칸을 0으로 지운 것 같습니다.
    np.fill_diagonal은 배열을 그 자리에서 바꿉니다. cov.copy()에 쓰거나 전체 합에서 대각 칸의 합을 빼세요."""
    parts = _parts(cov)
    np.fill_diagonal(cov, 0)
    return parts
