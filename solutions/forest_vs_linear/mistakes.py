import numpy as np

CONCEPT = ["trains_on_test_rows", "range_of_test_rows", "sides_not_separated", "one_model_twice"]
EDGES = ["ends_excluded", "empty_side"]


def _fit_line(X, y, intercept=1.0):
    def design(rows):
        return np.column_stack([np.full(len(rows), intercept), rows])

    weights = np.linalg.lstsq(design(X), y)[0]
    return lambda rows: design(rows) @ weights


def _answer(
    fit,
    X,
    y,
    X_test,
    y_test,
    *,
    trained_on_test=(),
    line=_fit_line,
    columns=slice(None),
    models=lambda forest, linear: (forest, linear),
    ends=lambda X: (X.min(axis=0), X.max(axis=0)),
    above=np.greater_equal,
    below=np.less_equal,
    every=lambda within: within.all(axis=1),
    sides=lambda inside: (inside, ~inside),
    loss=np.square,
    count=len,
    empty=lambda: np.nan,
):
    X_forest, y_forest = (X_test, y_test) if "forest" in trained_on_test else (X, y)
    X_line, y_line = (X_test, y_test) if "line" in trained_on_test else (X, y)
    forest = fit(X_forest, y_forest)(X_test)  # step: 숲의 예측
    linear = line(X_line[:, columns], y_line)(X_test[:, columns])  # step: 선형 모형의 예측
    low, high = ends(X)
    inside = every(above(X_test, low) & below(X_test, high))  # step: 범위 안인지의 여부
    errors = []
    for predictions in models(forest, linear):
        losses = loss(y_test - predictions)  # step: 시험 행의 제곱오차
        for side in sides(inside):
            values = losses[side]
            error = values.sum() / count(values) if side.any() else empty()  # step: 평균제곱오차
            errors.append(error)
    return np.reshape(errors, (2, 2))


def _unchecked(values, end):
    return np.ones(values.shape, dtype=bool)


def no_intercept(fit, X, y, X_test, y_test):
    """선형 모형의 예측에 절편이 없는 것 같습니다.
    212강의 릿지 회귀와 달리 여기서는 절편을 기울기와 함께 학습하고, 예측에도 더합니다."""
    return _answer(fit, X, y, X_test, y_test, line=lambda X, y: _fit_line(X, y, 0.0))


def no_intercept__in_the_prediction(fit, X, y, X_test, y_test):
    def line(X, y):
        predict = _fit_line(X, y)
        return lambda rows: predict(rows) - predict(0 * rows)

    return _answer(fit, X, y, X_test, y_test, line=line)


def intercept_is_mean(fit, X, y, X_test, y_test):
    """y의 평균을 그대로 절편으로 쓴 것 같습니다.
    X의 평균이 0이 아니면 절편은 y의 평균과 다릅니다. 최소제곱의 직선은 X의 평균에서 y의 평균을 지납니다."""

    def line(X, y):
        return lambda rows: y.mean() + _fit_line(X, y - y.mean(), 0.0)(rows)

    return _answer(fit, X, y, X_test, y_test, line=line)


def intercept_is_mean__right_slopes(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, line=lambda X, y: _fit_line(X - X.mean(axis=0), y))


def intercept_misplaced(fit, X, y, X_test, y_test):
    """학습할 때와 예측할 때 절편의 자리가 다른 것 같습니다.
    계수의 순서는 학습에 쓴 열의 순서를 따릅니다. 예측할 때도 같은 순서로 곱하세요."""
    return _answer(fit, X, y, X_test, y_test, line=_rolled(1))


def intercept_misplaced__other_way(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, line=_rolled(-1))


def _rolled(places):
    def line(X, y):
        weights = np.roll(np.linalg.lstsq(np.column_stack([np.ones(len(X)), X]), y)[0], places)
        return lambda rows: weights[0] + rows @ weights[1:]

    return line


def line_of_first_column(fit, X, y, X_test, y_test):
    """선형 모형이 0번 열만 쓴 것 같습니다.
    X의 모든 열로 학습하고 예측해야 합니다.
    if `polyfit`: np.polyfit은 변수가 하나일 때만 쓸 수 있습니다."""
    return _answer(fit, X, y, X_test, y_test, columns=slice(1))


def trains_on_test_rows(fit, X, y, X_test, y_test):
    """시험 자료로 학습한 것 같습니다.
    두 모형 모두 X와 y로만 학습하고, X_test와 y_test는 채점에만 씁니다."""
    return _answer(fit, X, y, X_test, y_test, trained_on_test=["line"])


def trains_on_test_rows__both(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, trained_on_test=["forest", "line"])


def trains_on_test_rows__forest(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, trained_on_test=["forest"])


def one_model_twice(fit, X, y, X_test, y_test):
    """두 행에 모두 같은 모형의 오차를 넣은 것 같습니다.
    첫 행은 숲의 예측으로, 둘째 행은 선형 모형의 예측으로 잽니다."""
    return _answer(fit, X, y, X_test, y_test, models=lambda forest, linear: (forest, forest))


def one_model_twice__linear(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, models=lambda forest, linear: (linear, linear))


def any_column_inside(fit, X, y, X_test, y_test):
    """한 열만 범위에 들어도 범위 안으로 본 것 같습니다.
    모든 열이 범위에 들어야 범위 안이고, 한 열이라도 벗어나면 범위 밖입니다."""
    return _answer(fit, X, y, X_test, y_test, every=lambda within: within.any(axis=1))


def range_not_by_column(fit, X, y, X_test, y_test):
    """모든 열을 저마다의 범위와 견주지 않은 것 같습니다.
    범위는 열마다 따로 구하고, 시험 행의 모든 열을 확인합니다.
    if `X.min()`: X.min()은 표 전체의 최솟값입니다."""
    return _answer(fit, X, y, X_test, y_test, ends=lambda X: (X.min(), X.max()))


def range_not_by_column__first_column(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, every=lambda within: within[:, 0])


def range_not_by_column__last_column(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, every=lambda within: within[:, -1])


def one_end_only(fit, X, y, X_test, y_test):
    """범위의 한쪽 끝만 확인한 것 같습니다.
    최댓값보다 큰 행도, 최솟값보다 작은 행도 범위 밖입니다."""
    return _answer(fit, X, y, X_test, y_test, above=_unchecked)


def one_end_only__lower(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, below=_unchecked)


def range_of_test_rows(fit, X, y, X_test, y_test):
    """모든 시험 행을 범위 안으로 본 것 같습니다.
    범위는 학습 자료 X에서 구하고, 두 끝의 조건을 모두 만족해야 범위 안입니다.
    if `X_test.min`: X_test에서 구한 범위에는 모든 시험 행이 들어갑니다."""
    return _answer(fit, X, y, X_test, y_test, above=_unchecked, below=_unchecked)


def sides_not_separated(fit, X, y, X_test, y_test):
    """범위 안과 밖의 오차를 같은 행들로 잰 것 같습니다.
    첫 열은 범위 안인 시험 행만으로, 둘째 열은 범위 밖인 시험 행만으로 잽니다."""
    return _answer(fit, X, y, X_test, y_test, sides=lambda inside: (inside, inside))


def sides_not_separated__all_rows(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, sides=lambda inside: [np.ones_like(inside)] * 2)


def ends_excluded(fit, X, y, X_test, y_test):
    """최솟값이나 최댓값과 똑같은 행을 범위 밖으로 본 것 같습니다.
    '최솟값 이상, 최댓값 이하'이므로 양 끝은 범위 안입니다."""
    return _answer(fit, X, y, X_test, y_test, above=np.greater, below=np.less)


def ends_excluded__upper(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, below=np.less)


def ends_excluded__lower(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, above=np.greater)


def empty_side(fit, X, y, X_test, y_test):
    """시험 행이 없는 쪽의 오차를 nan으로 두지 않은 것 같습니다.
    잴 행이 없는 쪽에는 np.nan을 넣습니다. 0은 완벽하게 맞혔다는 뜻이 됩니다."""
    return _answer(fit, X, y, X_test, y_test, empty=lambda: 0.0)


def empty_side__raises(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, empty=lambda: 0 / 0)


def divided_by_all_rows(fit, X, y, X_test, y_test):
    """제곱오차의 합을 그쪽 행의 수로 나누지 않은 것 같습니다.
    범위 안의 오차는 범위 안인 행의 수로, 범위 밖의 오차는 범위 밖인 행의 수로 나눕니다."""
    return _answer(fit, X, y, X_test, y_test, count=lambda values: len(y_test))


def divided_by_all_rows__never_nan(fit, X, y, X_test, y_test):
    return np.nan_to_num(divided_by_all_rows(fit, X, y, X_test, y_test))


def divided_by_all_rows__undivided(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, count=lambda values: 1)


def other_loss(fit, X, y, X_test, y_test):
    """평균제곱오차가 아닌 오차를 쓴 것 같습니다.
    행마다 예측과 y_test의 차를 제곱하고, 그 평균을 그대로 돌려줍니다."""
    return np.sqrt(_answer(fit, X, y, X_test, y_test))


def other_loss__absolute(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, loss=np.abs)


def other_loss__squared_late(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test, loss=np.positive) ** 2


def cells_out_of_order(fit, X, y, X_test, y_test):
    """네 값이 놓인 자리가 다른 것 같습니다.
    첫 행이 숲, 둘째 행이 선형 모형이고, 첫 열이 범위 안, 둘째 열이 범위 밖입니다."""
    return _answer(fit, X, y, X_test, y_test).T


def cells_out_of_order__sides(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test)[:, ::-1]


def cells_out_of_order__models(fit, X, y, X_test, y_test):
    return _answer(fit, X, y, X_test, y_test)[::-1]
