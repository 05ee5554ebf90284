import numpy as np

from exercises.toolkit.guesses import guess_zero
from grader.figures.model import Column, Figure, Table


def figure(mae, progress):
    y = np.array([1.0, 4.0])
    columns = [Column("예측", ["늘 0"]), Column("오차", [mae(y, guess_zero(y))], ["2.5"])]
    return Figure("늘 0으로 예측했습니다.", [Table("검산", columns)], "")
