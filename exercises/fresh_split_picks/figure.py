from collections import Counter

from exercises.lectures.linear import LAMBDAS, ridge_cv, ridge_folds, ridge_train
from exercises.lectures.record import lecture_table, printed
from exercises.lectures.repeats import fresh_splits
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress, Table


def figure(fresh_split_picks: Answer, progress: Progress) -> Figure:
    data, splits = ridge_train(), fresh_splits()
    fresh, pick, shared = fresh_split_picks(fit_ridge, data.X, data.y, list(LAMBDAS), splits)
    same = [ridge_cv(data, ridge_folds(), lam) for lam in LAMBDAS]
    table = lecture_table(
        "fresh-folds", Column("같은 나누기", same), Column("후보마다 새 나누기", fresh)
    )
    ways = ["후보마다 새 나누기", *(f"모두 {s + 1}번째 나누기로" for s in range(len(splits)))]
    lecture = [*printed("fresh-folds", "lambda_by_fresh_folds"), *[None] * len(splits)]
    picks = [
        Column("어떻게 쟀나", ways),
        Column("고른 λ", [float(lam) for lam in (pick, *shared)], lecture, asked=[0], decimals=4),
    ]
    usual, times = Counter(shared).most_common(1)[0]
    curves = [Curve("같은 나누기", LAMBDAS, same), Curve("후보마다 새 나누기", LAMBDAS, fresh)]
    guide = Guide(f"새 나누기로 고른 λ = {pick:g}", x=pick)
    return Figure(
        about="표본 50개, 변수 30개인 강의의 릿지 회귀와, 강의가 후보마다 새로 뽑은 나누기 일곱 "
        "개를 내 함수에 넣었습니다.",
        tables=[table, Table("나누기를 따로 쓸 때와 함께 쓸 때", picks)],
        answer=f"후보마다 새 나누기를 쓰면 고르는 λ는 {pick:g}입니다. 모든 후보를 같은 "
        f"나누기로 재면 나누기 {len(shared)}개 가운데 {times}개에서 {usual:g}입니다.",
        plots=[Plot("λ (로그 눈금)", "교차검증 오차", curves, [guide], log_x=True)],
    )
