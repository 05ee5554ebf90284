import numpy as np

from exercises.lectures.record import generator, lecture_table
from grader.figures.model import Answer, Column, Figure, Progress

N, KS = 60, (5, 10, 60)


def figure(kfold_indices: Answer, progress: Progress) -> Figure:
    rng = generator("split-spread")
    splits = [kfold_indices(N, k, rng) for k in KS]
    trained = [N - np.mean([len(fold) for fold in folds]) for folds in splits]
    exams = np.array([np.bincount(np.concatenate(folds), minlength=N) for folds in splits])
    table = lecture_table(
        "fold-sizes",
        Column("학습에 쓰는 수", trained),
        Column("시험에 쓰는 수", np.count_nonzero(exams, axis=1)),
        Column("추정을 몇 번 평균", [len(folds) for folds in splits]),
        rows=[1, 2, 3],
    )
    first = ", ".join(map(str, sorted(splits[0][0])))
    return Figure(
        about=f"표본 {N}개를 내 함수로 5겹, 10겹, 60겹(하나씩 빼기)으로 나눴습니다.",
        tables=[table],
        answer=f"섞은 행을 겹치지 않게 나누면 됩니다. 내 함수로는 {N}행 가운데 "
        f"{np.all(exams == 1, axis=0).sum()}행이 어느 나누기에서나 꼭 한 번 시험지가 되었습니다.",
        notes=[f"5겹으로 나눴을 때 첫 겹에 든 행은 {first}번입니다."],
    )
