"""The score distribution, and how each exercise did. Only graded submissions count."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from grader.core.course import Exercise
from grader.core.results import SubmissionResult

_BINS = 10
_LEAST_FOR_CORRELATION = 5


@dataclass
class ExerciseFigures:
    exercise: Exercise
    statuses: Counter[str]
    mean_share: float
    # Its score's correlation with the sum of the others; None where that is not defined.
    discrimination: float | None


@dataclass
class Statistics:
    count: int
    mean: float
    median: float
    deviation: float
    # How many fall in each tenth of full marks. The last includes full marks.
    bins: list[int]
    exercises: list[ExerciseFigures]


def statistics(exercises: list[Exercise], everyone: list[SubmissionResult]) -> Statistics | None:
    rows = [
        row
        for row in everyone
        if row.standing and row.standing.handin and row.standing.state == "graded"
        if len(row.exercises) == len(exercises)
    ]
    if not rows:
        return None
    totals = np.array([row.score for row in rows])
    tenths = np.minimum((totals * _BINS / rows[0].max_score + 1e-9).astype(int), _BINS - 1)
    scores = np.array([[result.score for result in row.counted] for row in rows], float)
    sums = scores.sum(axis=1)
    figures = []
    for place, (exercise, own) in enumerate(zip(exercises, scores.T)):
        statuses = Counter[str](row.exercises[place].status for row in rows)
        rest = sums - own
        is_defined = len(rows) >= _LEAST_FOR_CORRELATION and min(own.std(), rest.std()) > 1e-9
        discrimination = float(np.corrcoef(own, rest)[0, 1]) if is_defined else None
        share = float(own.mean()) / exercise.points if exercise.points else 0.0
        figures.append(ExerciseFigures(exercise, statuses, share, discrimination))
    bins = np.bincount(tenths, minlength=_BINS).tolist()
    mean, median = float(totals.mean()), float(np.median(totals))
    return Statistics(len(rows), mean, median, float(totals.std()), bins, figures)
