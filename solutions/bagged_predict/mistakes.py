import numpy as np

CONCEPT = [
    "ignores_samples",
    "trains_out_of_bag",
    "samples_pooled",
    "one_tree_only",
    "repeats_dropped",
]
EDGES = ["stored_as_labels_are", "assumes_n_draws"]


def _answer(
    fit,
    X,
    y,
    samples,
    X_new,
    *,
    read=lambda sample, n: sample,
    choose=lambda sample, n: sample,
    take_X=lambda X, rows: X[rows],
    take_y=lambda y, rows: y[rows],
    asked=lambda X_new, X_train: X_new,
    store=lambda prediction: prediction,
    kept=lambda table: table,
    merge=np.mean,
    axis=0,
):
    table = []
    for sample in samples:
        rows = choose(read(sample, len(y)), len(y))  # step: 학습 행 번호
        X_train = take_X(X, rows)  # step: fit에 넘기는 X
        y_train = take_y(y, rows)  # step: fit에 넘기는 y
        predict = fit(X_train, y_train)
        prediction = store(predict(asked(X_new, X_train)))  # step: 나무마다의 예측
        table.append(prediction)
    forest = merge(kept(np.array(table)), axis)  # step: 숲의 예측
    return forest


def _sum_over(count):
    return lambda table, axis: table.sum(axis) / count


def repeats_dropped(fit, X, y, samples, X_new):
    """여러 번 뽑힌 행을 한 번만 넣은 것 같습니다.
    여러 번 뽑힌 행은 뽑힌 횟수만큼 학습 자료에 들어가야 합니다.
    if `unique`: np.unique는 겹치는 번호를 하나만 남깁니다.
    if `set(`: set은 겹치는 번호를 하나만 남깁니다.
    if `isin`: 참·거짓 배열로 고르면 뽑힌 횟수가 사라집니다."""
    return _answer(fit, X, y, samples, X_new, choose=lambda sample, n: np.unique(sample))


def ignores_samples(fit, X, y, samples, X_new):
    """표본을 쓰지 않고 자료 전체로 학습한 것 같습니다.
    같은 자료로는 같은 나무만 나와 평균이 소용없습니다. 나무마다 자기가 뽑은 행으로 학습하세요."""
    return _answer(fit, X, y, samples, X_new, choose=lambda sample, n: np.arange(n))


def trains_out_of_bag(fit, X, y, samples, X_new):
    """표본에 든 행을 빼고 나머지로 학습한 것 같습니다.
    교차검증의 겹과 달리 samples[b]는 시험 행이 아니라 학습에 쓸 행입니다."""
    return _answer(fit, X, y, samples, X_new, choose=lambda rows, n: np.setdiff1d(range(n), rows))


def assumes_n_draws(fit, X, y, samples, X_new):
    """표본의 크기가 늘 n이라고 본 것 같습니다.
    samples의 모양은 (B, s)이고, s는 n보다 작을 수 있습니다."""
    return _answer(fit, X, y, samples, X_new, read=lambda rows, n: rows[np.arange(n)])


def numbered_from_one(fit, X, y, samples, X_new):
    """표본에 적힌 번호보다 하나 앞의 행으로 학습한 것 같습니다.
    samples의 행 번호는 0부터 셉니다."""
    return _answer(fit, X, y, samples - 1, X_new)


def pairs_broken(fit, X, y, samples, X_new):
    """X와 y 가운데 한쪽만 표본의 행 번호로 고른 것 같습니다.
    그러면 행과 라벨의 짝이 어긋납니다. 둘 다 같은 번호로 고르세요."""
    return _answer(fit, X, y, samples, X_new, take_y=lambda y, rows: y)


def pairs_broken__only_y(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, take_X=lambda X, rows: X)


def pairs_broken__first_labels(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, take_y=lambda y, rows: y[: len(rows)])


def samples_pooled(fit, X, y, samples, X_new):
    """표본을 모두 합친 자료로 학습한 것 같습니다.
    배깅은 자료를 합치지 않고 예측을 합칩니다. samples의 행마다 fit을 따로 부르세요."""
    return _answer(fit, X, y, samples.reshape(1, -1), X_new)


def samples_pile_up(fit, X, y, samples, X_new):
    """앞 나무들의 표본이 다음 나무의 학습 자료에 남아 있는 것 같습니다.
    b번 나무는 samples[b]의 행만으로 학습합니다."""
    ends = iter(range(1, samples.size + 1))
    return _answer(fit, X, y, samples, X_new, read=lambda rows, n: samples[: next(ends)].ravel())


def samples_by_column(fit, X, y, samples, X_new):
    """samples의 열 하나를 나무 한 그루의 표본으로 쓴 것 같습니다.
    b번 나무의 표본은 samples의 b번 행입니다."""
    return _answer(fit, X, y, samples.T, X_new)


def one_tree_only(fit, X, y, samples, X_new):
    """나무 한 그루의 예측만 답에 들어간 것 같습니다.
    나무 B그루가 저마다의 표본으로 학습해 낸 예측을 모두 평균 내야 합니다.
    if `for `: return이 반복문 안에 있거나, 반복할 때마다 나무나 예측을 덮어쓰고 있지 않은지 확인하세요."""
    return _answer(fit, X, y, samples[:1], X_new)


def one_tree_only__first_over_count(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples[:1], X_new, merge=_sum_over(len(samples)))


def one_tree_only__last(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, kept=lambda table: table[-1:])


def one_tree_only__last_over_count(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, kept=lambda table: table[-1:] / len(table))


def one_tree_left_out(fit, X, y, samples, X_new):
    """첫 나무나 마지막 나무의 예측이 빠진 것 같습니다.
    0번부터 B−1번까지 모든 나무의 예측을 평균 냅니다."""
    return _answer(fit, X, y, samples, X_new, kept=lambda table: table[:-1])


def one_tree_left_out__first(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, kept=lambda table: table[1:])


def one_tree_left_out__last_but_counted(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, kept=lambda t: np.vstack([t[:-1], 0 * t[-1]]))


def one_tree_left_out__first_but_counted(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, kept=lambda t: np.vstack([0 * t[0], t[1:]]))


def not_averaged(fit, X, y, samples, X_new):
    """나무들의 예측을 더하거나 모으기만 한 것 같습니다.
    X_new의 행마다 나무 B그루의 평균을 내세요."""
    return _answer(fit, X, y, samples, X_new, merge=np.sum)


def not_averaged__stacked(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, merge=lambda table, axis: table)


def divided_by_rows(fit, X, y, samples, X_new):
    """예측의 합을 그루 수가 아니라 행의 수로 나눈 것 같습니다.
    그루 수 B는 samples의 첫째 축의 길이입니다."""
    return _answer(fit, X, y, samples, X_new, merge=_sum_over(len(y)))


def divided_by_rows__drawn(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, merge=_sum_over(samples.shape[1]))


def divided_by_rows__new(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, merge=_sum_over(len(X_new)))


def count_off_by_one(fit, X, y, samples, X_new):
    """예측의 합을 그루 수보다 하나 작은 수로 나눈 것 같습니다.
    마지막 나무의 번호는 B−1이지만 그루 수는 B입니다."""
    return _answer(fit, X, y, samples, X_new, merge=_sum_over(len(samples) - 1))


def unequal_weights(fit, X, y, samples, X_new):
    """나무를 더할 때마다 나눠서, 앞의 나무일수록 몫이 작아진 것 같습니다.
    나무 B그루의 가중치는 모두 1/B입니다."""

    def merge(table, axis):
        return sum(row / len(table) ** (age + 1) for age, row in enumerate(table[::-1]))

    return _answer(fit, X, y, samples, X_new, merge=merge)


def unequal_weights__halving(fit, X, y, samples, X_new):
    def merge(table, axis):
        forest = table[0]
        for prediction in table[1:]:
            forest = (forest + prediction) / 2
        return forest

    return _answer(fit, X, y, samples, X_new, merge=merge)


def wrong_axis(fit, X, y, samples, X_new):
    """X_new의 서로 다른 행끼리 평균 낸 것 같습니다.
    평균은 나무끼리만 내고, X_new의 행마다 값이 하나씩 남아야 합니다.
    if `mean(`: 예측을 모은 배열에서 어느 축이 나무인지 확인하세요."""
    return _answer(fit, X, y, samples, X_new, axis=1)


def wrong_axis__none(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, axis=None)


def predicts_training_rows(fit, X, y, samples, X_new):
    """X_new가 아니라 학습 자료를 예측한 것 같습니다.
    학습한 나무에는 X_new를 넣으세요."""
    return _answer(fit, X, y, samples, X_new, asked=lambda X_new, X_train: X)


def predicts_training_rows__drawn(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, asked=lambda X_new, X_train: X_train)


def median_of_trees(fit, X, y, samples, X_new):
    """나무들의 예측에서 중앙값을 고른 것 같습니다.
    배깅은 평균을 냅니다."""
    return _answer(fit, X, y, samples, X_new, merge=np.median)


def turned_into_classes(fit, X, y, samples, X_new):
    """예측을 0과 1의 갈래로 바꾼 것 같습니다.
    여기서는 나무의 예측도 그 평균도 실수 그대로 둡니다."""
    return (_answer(fit, X, y, samples, X_new) > 0.5).astype(float)


def turned_into_classes__each_tree(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, store=lambda prediction: prediction > 0.5)


def turned_into_classes__at_least_half(fit, X, y, samples, X_new):
    return (_answer(fit, X, y, samples, X_new) >= 0.5).astype(float)


def rounded_forest(fit, X, y, samples, X_new):
    """예측의 평균을 정수로 반올림한 것 같습니다.
    평균은 반올림하지 않고 그대로 돌려줍니다."""
    return np.round(_answer(fit, X, y, samples, X_new))


def stored_as_labels_are(fit, X, y, samples, X_new):
    """y가 정수 배열일 때 예측의 소수 부분이 잘린 것 같습니다.
    y가 정수여도 예측과 그 평균은 실수입니다.
    if `dtype`: y의 dtype으로 만든 배열은 y가 정수이면 정수만 담습니다.
    if `_like`: y를 본떠 만든 배열은 y가 정수이면 정수만 담습니다."""
    return _answer(fit, X, y, samples, X_new).astype(y.dtype)


def stored_as_labels_are__each_tree(fit, X, y, samples, X_new):
    return _answer(fit, X, y, samples, X_new, store=lambda prediction: prediction.astype(y.dtype))
