import numpy as np

from exercises.lectures.linear import (
    LAMBDAS,
    ridge_fold_errors,
    ridge_folds,
    ridge_test,
    ridge_train,
    ridge_true_errors,
)
from exercises.lectures.record import lecture_table, printed
from exercises.toolkit.models import fit_ridge
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress, Table


def figure(selection_regret: Answer, progress: Progress) -> Figure:
    train, test = ridge_train(), ridge_test()
    errors = np.array([ridge_fold_errors(train.X, train.y, lam, ridge_folds()) for lam in LAMBDAS])
    cvs, truths = errors.mean(axis=1), ridge_true_errors(train, test)
    picked, best, regret = selection_regret(
        fit_ridge, train.X, train.y, list(LAMBDAS), errors, test.X, test.y
    )
    curve_table = lecture_table(
        "lambda-curve", Column("5 겹 교차검증", cvs), Column("참 오차", truths)
    )
    lecture = [printed("lambda-curve", f"lambda_by_{way}")[0] for way in ("cv", "true_error")]
    found = [
        Column("무엇", ["교차검증이 고른 λ", "참 오차가 가장 작은 λ", "손해"]),
        Column("값", [picked, best, regret], [*lecture, None], asked=[0, 1]),
    ]
    curves = [Curve("5겹 교차검증", LAMBDAS, cvs), Curve("참 오차", LAMBDAS, truths)]
    guides = [Guide(f"고른 λ = {picked:g}", x=picked), Guide(f"가장 좋은 λ = {best:g}", x=best)]
    return Figure(
        about="표본 50개, 변수 30개인 강의의 릿지 회귀에서 잰 겹별 오차와 새 자료 20000개를 내 "
        "함수에 넣었습니다.",
        tables=[curve_table, Table("내 함수가 돌려준 값", found)],
        answer=f"교차검증이 고른 λ는 {picked:g}, 참 오차가 가장 작은 λ는 {best:g}입니다. 두 참 "
        f"오차의 차인 손해는 {regret:.6f}입니다.",
        plots=[Plot("λ (로그 눈금)", "오차", curves, guides, log_x=True)],
    )
