"""Sorts one exercise's answers into families of identical and nearly identical ones."""

import math
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain

from grader.classroom.report.matches import Author, is_a_group

_LEAST_OVERLAP = 0.6
# An answer is compared with only a few families, found by its rarest shapes, so the work is linear.
_PROBES, _FAMILIES_PER_SHAPE, _CANDIDATES = 12, 10, 3

_Shapes = frozenset[int]


@dataclass(eq=False)
class Family:
    exercise: str
    # How many shapes most members have in common.
    size: int
    # For each member, the weight of the family's code in their answer, and its share of both.
    weights: dict[Author, float]
    overlaps: dict[Author, float]


def families(exercise: str, answers: dict[Author, bytes], given: bytes) -> list[Family]:
    """Those with enough members for a group. `given` are the stubs' shapes."""
    distinct = _distinct(answers, frozenset(array("q", given)))
    clusters = _clusters(distinct)
    # Rarity is counted over families, so an answer stays rare however many hand it in.
    spread = Counter(chain.from_iterable(frozenset().union(*cluster) for cluster in clusters))
    rarity = {shape: count**-0.5 for shape, count in spread.items()}

    def weight(shapes: _Shapes) -> float:
        return math.fsum(map(rarity.__getitem__, shapes))

    found = []
    for cluster in clusters:
        members = {author: shapes for shapes in cluster for author in distinct[shapes]}
        if not is_a_group(members):
            continue
        holders = Counter(chain.from_iterable(members.values()))
        core = frozenset(shape for shape, count in holders.items() if 2 * count > len(members))
        family, core_weight = Family(exercise, len(core), {}, {}), weight(core)
        for shapes in cluster:
            shared = weight(shapes & core)
            overlap = 2 * shared / (weight(shapes) + core_weight)
            for author in distinct[shapes]:
                family.weights[author], family.overlaps[author] = shared, overlap
        found.append(family)
    return found


def _distinct(answers: dict[Author, bytes], given: _Shapes) -> dict[_Shapes, list[Author]]:
    distinct = defaultdict(list)
    for author in sorted(answers):
        if own := frozenset(array("q", answers[author])) - given:
            distinct[own].append(author)
    return distinct


def _clusters(distinct: dict[_Shapes, list[Author]]) -> list[list[_Shapes]]:
    """An answer joins the cluster whose first is most like it, so that likeness never chains."""
    holders = Counter(chain.from_iterable(distinct))
    shared = {shape for shape, count in holders.items() if count > 1}

    def typical_first(shapes: _Shapes) -> tuple[int, float]:
        return -len(distinct[shapes]), -len(shapes & shared) / len(shapes)

    clusters: list[list[_Shapes]] = []
    by_shape: dict[int, list[int]] = defaultdict(list)
    for shapes in sorted(distinct, key=typical_first):
        rarest = sorted(filter(by_shape.__contains__, shapes), key=holders.__getitem__)[:_PROBES]
        near = Counter(chain.from_iterable(by_shape[shape] for shape in rarest))
        overlaps = [(_overlap(shapes, clusters[n][0]), n) for n, _ in near.most_common(_CANDIDATES)]
        overlap, place = max(overlaps, default=(0, 0))
        if overlap >= _LEAST_OVERLAP:
            clusters[place].append(shapes)
            continue
        for shape in shapes & shared:
            if len(by_shape[shape]) < _FAMILIES_PER_SHAPE:
                by_shape[shape].append(len(clusters))
        clusters.append([shapes])
    return clusters


def _overlap(one: _Shapes, other: _Shapes) -> float:
    return 2 * len(one & other) / (len(one) + len(other))
