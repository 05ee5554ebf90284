import numpy as np

from exercises.lectures.linear import LAMBDAS, ridge_fold_errors, ridge_folds, ridge_train
from exercises.lectures.record import lecture_table, printed
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress, Table

INVERTED = "강의의 열 이름은 뜻이 뒤집혀 있습니다. '예'는 문턱 안에 든다는 뜻입니다."
GLMNET = "glmnet처럼 표준편차를 k − 1로 나누면(ddof=1) 문턱이 조금 높아집니다. 강의는 k로 나눕니다."


def figure(one_se_rule: Answer, progress: Progress) -> Figure:
    X, y, _ = ridge_train()
    errors = np.array([ridge_fold_errors(X, y, lam, ridge_folds()) for lam in LAMBDAS])
    means, bands = errors.mean(axis=1), np.sqrt(errors.var(axis=1) / errors.shape[1])
    lam, threshold = one_se_rule(list(LAMBDAS), errors)
    within = Column("한 표준오차 위인가", means <= threshold, notes={4: INVERTED})
    lecture = [*printed("one-se-rule", "threshold"), *printed("lambda-curve", "lambda_by_cv")]
    found = Column("값", [threshold, lam], lecture, asked=[0])
    guides = [Guide(f"문턱 {threshold:.6f}", y=threshold), Guide(f"고른 λ = {lam:g}", x=lam)]
    curve = Curve("5겹 교차검증 ± 한 표준오차", LAMBDAS, means, band=bands)
    return Figure(
        about="표본 50개, 변수 30개인 강의의 릿지 회귀에서 잰 겹별 오차를 내 함수에 넣었습니다.",
        tables=[
            lecture_table("one-se-rule", Column("교차검증", means), within),
            Table("한 표준오차 규칙", [Column("무엇", ["문턱", "고른 λ"]), found]),
        ],
        answer=f"문턱은 {threshold:.6f}이고, 그 안에 드는 가장 큰 λ는 {lam:g}입니다.",
        plots=[Plot("λ (로그 눈금)", "교차검증 오차", [curve], guides, log_x=True)],
        notes=[GLMNET],
    )
