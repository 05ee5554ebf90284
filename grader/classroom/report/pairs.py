"""What two students share that is rare in the class: code, and wrong outputs."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from grader.classroom.report.matches import AnswerShapes, Author, Evidence, WrongOutputs

_LEAST_OVERLAP = 0.4


def pair_evidence(
    shapes: AnswerShapes, given: bytes, wrong: WrongOutputs, count: int
) -> dict[tuple[Author, Author], dict[str, Evidence]]:
    """By pair and then exercise. `given` are the stubs' shapes, and `count` the class's size."""
    found: dict[tuple[Author, Author], dict[str, Evidence]] = defaultdict(dict)
    for exercise, answers in shapes.items():
        for pair, overlap, score in _shared_code(answers, given):
            found[pair][exercise] = Evidence(exercise, pair, score, overlap)
    alike = defaultdict(list)
    for (exercise, author), signature in wrong.items():
        alike[exercise, signature].append(author)
    for (exercise, _), authors in alike.items():
        if len(authors) > _most_sharers(count):
            continue
        for pair in combinations(sorted(authors), 2):
            evidence = found[pair].setdefault(exercise, Evidence(exercise, pair))
            evidence.same_wrong_output = True
            evidence.score += 2 / (len(authors) - 1)
    return found


def _most_sharers(answers: int) -> int:
    """What more students than this share is common. The cap also keeps the work linear."""
    return min(max(answers // 5, 2), 20)


def _shared_code(
    answers: dict[Author, bytes], given: bytes
) -> Iterator[tuple[tuple[Author, Author], float, float]]:
    authors = sorted(answers)
    count = len(authors)
    each = [np.frombuffer(answers[author], np.int64) for author in authors]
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
        yield (authors[one[i]], authors[other[i]]), float(overlap[i]), score
