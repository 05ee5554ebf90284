"""Pairs of students who share rare code and rare wrong outputs. See docs/similarity.md."""

import ast
import heapq
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from grader.classroom.shapes import shape_hashes
from grader.core.course import Course
from grader.core.results import SubmissionResult

SHOWN_PAIRS = 30
_LEAST_OVERLAP = 0.4
_LEAST_SCORE = 2.0


@dataclass
class Evidence:
    exercise: str
    score: float = 0.0
    # Of the two answers' rare code, the share that they have in common.
    overlap: float = 0.0
    same_wrong_output: bool = False


@dataclass
class Pair:
    students: tuple[str, str]
    score: float
    evidence: list[Evidence] = field(default_factory=list)


def _most_sharers(answers: int) -> int:
    """What more students than this share is common. The cap also keeps the work linear."""
    return min(max(answers // 5, 2), 20)


def similar_pairs(
    course: Course, rows: list[SubmissionResult], shapes: dict[str, dict[str, bytes]]
) -> list[Pair]:
    """`shapes` holds, by exercise and then student, each answer's `shape_hashes`."""
    found: dict[tuple[str, str], dict[str, Evidence]] = defaultdict(dict)
    for exercise, answers in shapes.items():
        stub = course.public / exercise / f"{exercise}.py"
        given = shape_hashes(ast.parse(stub.read_bytes()).body)
        for pair, overlap, score in _shared_code(answers, given):
            found[pair][exercise] = Evidence(exercise, score, overlap)
    for exercise, students in _same_wrong_outputs(rows):
        for pair in combinations(sorted(students), 2):
            evidence = found[pair].setdefault(exercise, Evidence(exercise))
            evidence.same_wrong_output = True
            evidence.score += 2 / (len(students) - 1)
    pairs = (
        Pair(pair, sum(e.score for e in by_exercise.values()), list(by_exercise.values()))
        for pair, by_exercise in sorted(found.items())
    )
    best = heapq.nlargest(SHOWN_PAIRS, pairs, key=lambda pair: pair.score)
    for shown in best:
        shown.evidence.sort(key=lambda evidence: (-evidence.score, evidence.exercise))
    return [pair for pair in best if pair.score >= _LEAST_SCORE]


def _shared_code(
    answers: dict[str, bytes], given: bytes
) -> Iterator[tuple[tuple[str, str], float, float]]:
    students = sorted(answers)
    count = len(students)
    each = [np.frombuffer(answers[student], np.int64) for student in students]
    shape = np.concatenate(each)
    owner = np.repeat(np.arange(count), [len(own) for own in each])
    _, place, sharers = np.unique(shape, return_inverse=True, return_counts=True)
    sharers = sharers[place]
    is_rare = (sharers <= _most_sharers(count)) & ~np.isin(shape, np.frombuffer(given, np.int64))
    order = np.flatnonzero(is_rare)[np.argsort(shape[is_rare], kind="stable")]
    shape, owner = shape[order], owner[order]
    # What a third student has too is that much less a sign of these two.
    weight = 1 / np.sqrt(np.maximum(sharers[order] - 1, 1))
    total = np.bincount(owner, weight, count)

    # Sorted by shape, the sharers of one lie within a few places of each other.
    keys, weights = [], []
    for gap in range(1, _most_sharers(count)):
        is_shared = shape[gap:] == shape[:-gap]
        keys.append(owner[:-gap][is_shared] * count + owner[gap:][is_shared])
        weights.append(weight[gap:][is_shared])
    pairs, place = np.unique(np.concatenate(keys), return_inverse=True)
    shared = np.bincount(place, np.concatenate(weights))
    one, other = np.divmod(pairs, count)
    overlap = 2 * shared / (total[one] + total[other])
    for i in np.flatnonzero((overlap >= _LEAST_OVERLAP) & (shared >= 2)):
        score = float(overlap[i]) ** 2 * math.log2(shared[i])
        yield (students[one[i]], students[other[i]]), float(overlap[i]), score


def _same_wrong_outputs(rows: list[SubmissionResult]) -> Iterator[tuple[str, list[str]]]:
    """Not the mistakes that have a name: many arrive at those on their own."""
    groups = defaultdict(list)
    for row in rows:
        for result in row.exercises:
            if result.status == "failed" and not result.is_named:
                groups[result.id, result.verdict.signature].append(row.student)
    most = _most_sharers(len(rows))
    return ((key[0], students) for key, students in groups.items() if 1 < len(students) <= most)
