import numpy as np
from group_bootstrap import group_bootstrap


def draw(groups, seed):
    sample, oob = group_bootstrap(np.array(groups), np.random.default_rng(seed))
    return tuple(sorted(map(int, sample))), tuple(sorted(map(int, oob)))


def test_the_three_cases_of_two_groups():
    cases = {((0, 0, 2, 2), (1,)), ((0, 1, 2), ()), ((1, 1), (0, 2))}
    seen = {draw([7, 3, 7], seed) for seed in range(100)}
    assert seen == cases, "개체가 둘이면 예에 적힌 세 경우가 나오고, 그 밖의 것은 나오지 않습니다."


def test_draws_from_rng():
    assert draw(range(30), seed=0) == draw(range(30), seed=0), "rng가 같으면 답도 같아야 합니다."
    assert draw(range(30), seed=0) != draw(range(30), seed=1), "rng로 개체를 뽑아야 합니다."
