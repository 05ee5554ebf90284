import numpy as np


def _fit_line(X, y, intercept=1.0):
    def design(rows):
        return np.column_stack([np.full(len(rows), intercept), rows])

    weights = np.linalg.lstsq(design(X), y)[0]
    return lambda rows: design(rows) @ weights


def _within(X, X_test, below=np.less_equal, above=np.greater_equal, axis=0):
    return above(X_test, X.min(axis=axis)) & below(X_test, X.max(axis=axis))


def _table(fit, X, y, X_test, y_test, *, line=_fit_line, inside=None, loss=None, empty=np.nan):
    inside = _within(X, X_test).all(axis=1) if inside is None else inside
    loss = loss or (lambda residuals: np.mean(residuals**2))
    models = [y_test - learner(X, y)(X_test) for learner in (fit, line)]
    return np.array([[loss(r[s]) if s.any() else empty for s in (inside, ~inside)] for r in models])


def no_intercept(fit, X, y, X_test, y_test):
    """선형 모형에 절편을 넣지 않은 것 같습니다.
    212강의 릿지 회귀와 달리 여기서는 절편이 있습니다. X와 X_test에 1로 채운 열을 붙이세요."""
    return _table(fit, X, y, X_test, y_test, line=lambda X, y: _fit_line(X, y, 0.0))


def intercept_is_mean(fit, X, y, X_test, y_test):
    """y의 평균을 그대로 절편으로 쓴 것 같습니다.
    X의 평균이 0이 아니면 절편은 y의 평균과 다릅니다. 1로 채운 열을 붙여 기울기와 함께 구하세요."""

    def line(X, y):
        return lambda rows: y.mean() + _fit_line(X, y - y.mean(), 0.0)(rows)

    return _table(fit, X, y, X_test, y_test, line=line)


def intercept_is_mean__right_slopes(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test, line=lambda X, y: _fit_line(X - X.mean(axis=0), y))


def line_of_first_column(fit, X, y, X_test, y_test):
    """선형 모형이 0번 열만 쓴 것 같습니다.
    np.polyfit은 변수가 하나일 때만 쓸 수 있습니다. np.linalg.lstsq에 모든 열을 넣으세요."""

    def line(X, y):
        return lambda rows: _fit_line(X[:, :1], y)(rows[:, :1])

    return _table(fit, X, y, X_test, y_test, line=line)


def trains_on_test_rows(fit, X, y, X_test, y_test):
    """시험 자료로 학습한 것 같습니다.
    두 모형 모두 X와 y로만 학습하고, X_test와 y_test는 채점에만 씁니다."""
    return _table(fit, X, y, X_test, y_test, line=lambda X, y: _fit_line(X_test, y_test))


def trains_on_test_rows__both(fit, X, y, X_test, y_test):
    return _table(fit, X_test, y_test, X_test, y_test, inside=_within(X, X_test).all(axis=1))


def any_column_inside(fit, X, y, X_test, y_test):
    """한 열만 범위에 들어도 범위 안으로 본 것 같습니다.
    모든 열이 범위에 들어야 범위 안입니다. any와 all을 확인하세요."""
    return _table(fit, X, y, X_test, y_test, inside=_within(X, X_test).any(axis=1))


def range_not_by_column(fit, X, y, X_test, y_test):
    """범위를 열마다 따로 보지 않은 것 같습니다.
    X.min()은 표 전체의 최솟값입니다. axis=0으로 열마다 범위를 구해 모든 열을 확인하세요."""
    return _table(fit, X, y, X_test, y_test, inside=_within(X, X_test, axis=None).all(axis=1))


def range_not_by_column__first_column(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test, inside=_within(X, X_test)[:, 0])


def one_end_only(fit, X, y, X_test, y_test):
    """범위의 한쪽 끝만 확인한 것 같습니다.
    최댓값보다 큰 행도, 최솟값보다 작은 행도 범위 밖입니다."""
    return _table(fit, X, y, X_test, y_test, inside=(X_test <= X.max(axis=0)).all(axis=1))


def one_end_only__lower(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test, inside=(X_test >= X.min(axis=0)).all(axis=1))


def range_of_test_rows(fit, X, y, X_test, y_test):
    """모든 시험 행을 범위 안으로 본 것 같습니다.
    범위는 X_test가 아니라 학습 자료 X에서 구하고, 두 끝의 조건은 |가 아니라 &로 묶습니다."""
    return _table(fit, X, y, X_test, y_test, inside=np.ones(len(y_test), dtype=bool))


def ends_excluded(fit, X, y, X_test, y_test):
    """최솟값이나 최댓값과 똑같은 행을 범위 밖으로 본 것 같습니다.
    양 끝은 범위 안입니다. <와 >가 아니라 <=와 >=로 견주세요."""
    inside = _within(X, X_test, np.less, np.greater).all(axis=1)
    return _table(fit, X, y, X_test, y_test, inside=inside)


def ends_excluded__upper(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test, inside=_within(X, X_test, np.less).all(axis=1))


def empty_side(fit, X, y, X_test, y_test):
    """시험 행이 없는 쪽의 오차를 nan으로 두지 않은 것 같습니다.
    0은 완벽하게 맞혔다는 뜻이 됩니다. 잴 행이 없으면 np.nan을 넣으세요."""
    return _table(fit, X, y, X_test, y_test, empty=0.0)


def empty_side__raises(fit, X, y, X_test, y_test):
    table = _table(fit, X, y, X_test, y_test)
    if np.isnan(table).any():
        raise ZeroDivisionError
    return table


def divided_by_all_rows(fit, X, y, X_test, y_test):
    """제곱오차의 합을 그쪽 행의 수로 나누지 않은 것 같습니다.
    범위 안의 오차는 범위 안인 행의 수로, 범위 밖의 오차는 범위 밖인 행의 수로 나눕니다."""
    return _table(fit, X, y, X_test, y_test, loss=lambda r: r @ r / len(y_test))


def divided_by_all_rows__never_nan(fit, X, y, X_test, y_test):
    return np.nan_to_num(divided_by_all_rows(fit, X, y, X_test, y_test))


def divided_by_all_rows__undivided(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test, loss=lambda r: r @ r)


def other_loss(fit, X, y, X_test, y_test):
    """평균제곱오차가 아닌 오차를 쓴 것 같습니다.
    차를 제곱해 평균만 냅니다. 절댓값이나 제곱근은 쓰지 않습니다."""
    return np.sqrt(_table(fit, X, y, X_test, y_test))


def other_loss__absolute(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test, loss=lambda r: np.abs(r).mean())


def cells_out_of_order(fit, X, y, X_test, y_test):
    """네 값은 맞는데 놓인 자리가 다른 것 같습니다.
    첫 행이 숲, 둘째 행이 선형 모형이고, 첫 열이 범위 안, 둘째 열이 범위 밖입니다."""
    return _table(fit, X, y, X_test, y_test).T


def cells_out_of_order__sides(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test)[:, ::-1]


def cells_out_of_order__models(fit, X, y, X_test, y_test):
    return _table(fit, X, y, X_test, y_test)[::-1]
