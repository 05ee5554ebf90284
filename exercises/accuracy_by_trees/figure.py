import numpy as np

from exercises.lectures.forests import bowl_log_odds, bowl_test
from exercises.lectures.record import lecture_table, recorded
from grader.figures.model import Answer, Column, Curve, Figure, Guide, Plot, Progress

RECORDED = recorded(__file__)
COUNTS = np.array([1, 5, 25, 100, 200])
CHANCE = "이만한 오르내림은 우연입니다. 그림을 보면 곡선은 흔들리면서 평평해집니다."


def figure(accuracy_by_trees: Answer, progress: Progress) -> Figure:
    X, y = bowl_test()
    curve = np.array(accuracy_by_trees(RECORDED["preds"], y))
    best = np.mean((bowl_log_odds(X) > 0) == y)
    accuracies, plateau = curve[COUNTS - 1], curve[COUNTS[2] - 1 :]
    table = lecture_table(
        "tree-count",
        Column("검증 정확도", accuracies),
        Column("앞 행 대비", np.diff(accuracies, prepend=accuracies[0]), notes={4: CHANCE}),
        Column("최적과의 차", accuracies - best),
    )
    curves = [Curve("숲", range(1, len(curve) + 1), curve)]
    return Figure(
        about="강의의 200그루를 한 그루씩 더해 가며, 검증 정확도를 내 함수로 쟀습니다.",
        tables=[table],
        answer=f"정확도는 한 그루일 때 {curve[0]:.6f}이고, 25그루부터 200그루까지는 "
        f"{plateau.min():.6f}에서 {plateau.max():.6f} 사이에 머뭅니다.",
        plots=[Plot("그루 수", "검증 정확도", curves, [Guide("베이즈 최적", y=best)])],
    )
