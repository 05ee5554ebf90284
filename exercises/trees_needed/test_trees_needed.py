from trees_needed import trees_needed


def test_example():
    assert trees_needed(0.5, 4.0, 2.9) == 3, "2그루는 분산이 3이라 모자라고 3그루는 2.67입니다."


def test_exactly_on_target():
    assert trees_needed(0.5, 4.0, 2.5) == 4, "분산이 목표와 똑같아도 닿은 것입니다."


def test_one_tree_is_enough():
    assert trees_needed(1.0, 4.0, 5.0) == 1, "한 그루의 분산이 이미 목표 이하입니다."


def test_below_the_floor():
    assert trees_needed(0.5, 4.0, 1.5) is None, "바닥 ρσ² = 2보다 낮은 목표에는 닿지 못합니다."
