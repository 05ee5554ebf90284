from exercises.lectures.forests import DEPTHS, bowl_test
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Curve, Figure, Plot, Progress

RECORDED = recorded(__file__)


def figure(forest_gain: Answer, progress: Progress) -> Figure:
    _, y = bowl_test()
    single, together, gain = forest_gain(RECORDED["preds"], y)
    table = lecture_table(
        "depth-sweep",
        Column("한 그루 정확도", single),
        Column("50 그루 정확도", together),
        Column("차", gain, asked=[0, 3]),
    )
    curves = [Curve("50그루", DEPTHS, together), Curve("한 그루 평균", DEPTHS, single)]
    return Figure(
        about="깊이마다 50그루씩 심고, 검증 자료 2500행에 낸 예측을 내 함수로 채점했습니다.",
        tables=[table],
        answer=f"한 그루와 50그루의 정확도 차는 깊이가 2일 때 {gain[0]:.6f}, "
        f"16일 때 {gain[3]:.6f}입니다.",
        plots=[Plot("깊이", "정확도", curves)],
    )
