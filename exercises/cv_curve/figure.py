from collections.abc import Sequence

import numpy as np

from exercises.lectures.linear import LAMBDAS, equal_folds, ridge_folds, ridge_train
from exercises.lectures.record import lecture_table
from exercises.lectures.repeats import Folds, fresh_splits
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress


def figure(cv_curve: Answer, progress: Progress) -> Figure:
    (X, y, _), rng = ridge_train(), np.random.default_rng(212)

    def means(lams: Sequence[float], first: Folds) -> np.ndarray:
        waiting = [first]

        def split(n: int) -> Folds:
            return waiting.pop() if waiting else equal_folds(rng, 5, n // 5)

        return np.array([np.mean(row) for row in cv_curve(fit_ridge, X, y, list(lams), split)])

    same = means(LAMBDAS, ridge_folds())
    fresh = np.array([means([lam], folds)[0] for lam, folds in zip(LAMBDAS, fresh_splits())])
    table = lecture_table(
        "fresh-folds", Column("같은 나누기", same), Column("후보마다 새 나누기", fresh)
    )
    curves = [Curve("같은 나누기", LAMBDAS, same), Curve("후보마다 새 나누기", LAMBDAS, fresh)]
    return Figure(
        about="표본 50개, 변수 30개인 강의의 릿지 회귀를 내 함수로 5겹 교차검증했습니다. 왼쪽 열은 "
        "후보 일곱 개를 한 번에 넣은 것이고, 오른쪽 열은 후보를 하나씩 따로 넣은 것입니다.",
        tables=[table],
        answer=f"고르는 λ가 같은 나누기로는 {LAMBDAS[same.argmin()]:g}, 후보마다 새로 나누면 "
        f"{LAMBDAS[fresh.argmin()]:g}입니다.",
        plots=[Plot("λ (로그 눈금)", "교차검증 오차", curves, log_x=True)],
    )
