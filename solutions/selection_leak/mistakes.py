import numpy as np


def _mean(losses):
    return sum(fold.sum() / len(fold) for fold in losses) / len(losses)


def _leak(
    fit,
    select,
    X,
    y,
    folds,
    X_new,
    y_new,
    *,
    before="all train test",
    inside="train train test",
    true="all all new",
    true_folds=slice(1),
    average=_mean,
):
    """Each plan names the rows to select on, to fit on and to score on."""

    def losses(plan, fold):
        train = np.delete(np.arange(len(y)), fold)
        rows = {"all": (X, y), "train": (X[train], y[train]), "test": (X[fold], y[fold])}
        rows["new"] = X_new, y_new
        (S, s), (A, a), (B, b) = (rows[name] for name in plan.split())
        keep = select(S, s)
        return (b - fit(A[:, keep], a)(B[:, keep])) ** 2

    estimates = [average([losses(plan, fold) for fold in folds]) for plan in (before, inside)]
    return *estimates, _mean([losses(true, fold) for fold in folds[true_folds]])


def inside_leaks_too(*problem):
    """inside에서도 전체 자료로 고른 열을 쓴 것 같습니다.
    겹마다 select에 학습 행만, 줄이기 전의 열을 모두 넘기세요. 이미 고른 열에서 다시 고르면 그대로 샙니다."""
    return _leak(*problem, inside="all train test")


def before_does_not_leak(*problem):
    """before에서도 겹마다 열을 다시 고른 것 같습니다.
    before는 일부러 틀린 순서로 잽니다. 나누기 전에 전체 X, y로 고른 열을 모든 겹에 쓰세요."""
    return _leak(*problem, before="train train test")


def estimates_swapped(*problem):
    """before와 inside의 자리가 바뀐 것 같습니다.
    전체 자료로 먼저 고른 쪽이 첫째이고, 겹 안에서 고른 쪽이 둘째입니다."""
    before, inside, true_error = _leak(*problem)
    return inside, before, true_error


def selects_on_test_rows(*problem):
    """inside에서 시험 행으로 열을 고른 것 같습니다.
    folds에 든 것은 시험 행입니다. select에는 나머지 겹의 행을 넘기세요."""
    return _leak(*problem, inside="test train test")


def trains_on_test_rows(*problem):
    """교차검증의 모형을 시험 겹까지 넣어 학습한 것 같습니다.
    before에서 미리 해 두는 것은 열 고르기뿐입니다. 모형은 두 방법 모두 겹마다 그 겹을 빼고 학습하세요."""
    return _leak(*problem, before="all all test")


def trains_on_test_rows__both(*problem):
    return _leak(*problem, before="all all test", inside="train all test")


def selects_on_new_data(*problem):
    """true_error를 구할 때 X_new, y_new로 열을 고른 것 같습니다.
    그러면 참 오차에도 누출이 생깁니다. 고르기와 학습은 X, y로 하고, 새 자료로는 재기만 하세요."""
    return _leak(*problem, true="new all new")


def trains_on_new_data(*problem):
    """true_error를 구할 때 X_new, y_new로 학습한 것 같습니다.
    고르기와 학습은 X, y로 하고, 새 자료로는 재기만 하세요."""
    return _leak(*problem, true="all new new")


def trains_on_new_data__and_selects(*problem):
    return _leak(*problem, true="new new new")


def training_error_as_truth(*problem):
    """true_error를 학습에 쓴 X, y에서 잰 것 같습니다.
    그것은 학습 오차입니다. 참 오차는 X_new, y_new에서 재세요."""
    return _leak(*problem, true="all all all")


def truth_from_a_fold(*problem):
    """겹에서 고른 열이나 겹에서 학습한 모형으로 true_error를 잰 것 같습니다.
    전체 X, y로 고르고 다시 학습하세요. 반복문이 열 번호나 모형을 담은 변수를 덮어쓰지 않는지도 확인하세요."""
    return _leak(*problem, true="train train new", true_folds=slice(-1, None))


def truth_from_a_fold__columns(*problem):
    return _leak(*problem, true="train all new", true_folds=slice(-1, None))


def truth_from_a_fold__model(*problem):
    return _leak(*problem, true="all train new", true_folds=slice(-1, None))


def truth_from_a_fold__averaged(*problem):
    return _leak(*problem, true="train train new", true_folds=slice(None))


def truth_without_selection(fit, select, X, y, folds, X_new, y_new):
    """true_error를 구할 때 열을 고르지 않고 모두 쓴 것 같습니다.
    두 교차검증 값이 맞히려는 것은 열을 골라 만든 모형의 오차입니다. 전체 X, y로 고른 열만 쓰세요."""
    before, inside, _ = _leak(fit, select, X, y, folds, X_new, y_new)
    return before, inside, np.mean((y_new - fit(X, y)(X_new)) ** 2)


def pooled_rows(*problem):
    """모든 행의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _leak(*problem, average=lambda losses: np.concatenate(losses).mean())


def sum_over_folds(*problem):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _leak(*problem, average=lambda losses: _mean(losses) * len(losses))
