"""Groups, of any size, that share more code than short right answers do."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean

from grader.classroom.report.families import Family
from grader.classroom.report.matches import Author, Evidence, Match, WrongOutputs, is_a_group

# In shapes. People write an answer this short identically on their own.
_SHORT_ANSWER = 14
# In weight. This much of a longer answer is the same by chance too.
_BY_CHANCE = 9.0
# What a member must share beyond that, over all exercises.
_LEAST_EXCESS = 3.0
# A ring is believed if chance would give a class fewer than this many like it.
_MOST_BY_CHANCE = 0.01

# By family, what each member shares beyond a short answer. Those with nothing are left out.
_Excess = dict[Family, dict[Author, float]]
# Who may form a group, and over which families.
_Candidate = tuple[set[Author], list[Family]]


def groups(families: list[Family], wrong: WrongOutputs, author_count: int) -> list[Match]:
    """The strongest first."""
    excess = {family: own for family in families if is_a_group(own := _excess(family))}
    families_of = defaultdict(list)
    for family in families:
        for author in family.weights:
            families_of[author].append(family)
    found = []
    for authors, shared in [*_bundles(excess), *_rings(families_of, excess, author_count)]:
        # Nobody is named for the company they keep: each member must share enough.
        members = {
            author
            for author in authors
            if sum(excess[family].get(author, 0) for family in shared) >= _LEAST_EXCESS
        }
        if is_a_group(members):
            shared = list(dict.fromkeys(shared + _also_shared(members, families_of)))
            evidence = (_evidence(family, members, wrong) for family in shared)
            found.append(Match(tuple(sorted(members)), list(filter(None, evidence))))
    telling = _without_repeats([group for group in found if group.evidence])
    return sorted(telling, key=lambda group: (-group.score, group.authors))


def _excess(family: Family) -> dict[Author, float]:
    if family.size <= _SHORT_ANSWER:
        return {}
    shared = {a: weight * family.overlaps[a] ** 2 for a, weight in family.weights.items()}
    return {a: weight - _BY_CHANCE for a, weight in shared.items() if weight > _BY_CHANCE}


def _bundles(excess: _Excess) -> Iterator[_Candidate]:
    """A family joins a stronger one if over half of all their members are in both."""
    bundles: list[list[Family]] = []
    places: dict[Author, list[int]] = defaultdict(list)
    for family in sorted(excess, key=lambda family: -fmean(excess[family].values())):
        members = excess[family]
        in_both = Counter(place for author in members for place in places[author])
        for place, count in in_both.most_common():
            if 2 * count > len(members) + len(excess[bundles[place][0]]) - count:
                bundles[place].append(family)
                break
        else:
            for author in members:
                places[author].append(len(bundles))
            bundles.append([family])
    for bundle in bundles:
        yield {author for family in bundle for author in excess[family]}, bundle


def _rings(
    families_of: dict[Author, list[Family]], excess: _Excess, author_count: int
) -> Iterator[_Candidate]:
    """Those who are together in every family, though each family has many others too."""
    rings = defaultdict(set)
    for author, own in families_of.items():
        rings[tuple(own)].add(author)
    for shared, authors in rings.items():
        telling = [family for family in shared if family in excess]
        if len(telling) > 1 and is_a_group(authors):
            shares = [len(family.weights) / author_count for family in shared]
            if _is_beyond_chance(len(authors), shares, author_count):
                yield authors, telling


def _is_beyond_chance(size: int, shares: list[float], author_count: int) -> bool:
    """n (nq)^(k-1) / k! bounds the number of rings of k, if each of n is in all with chance q."""
    log_count = math.log(author_count)
    log_expected = log_count + sum(map(math.log, shares))
    log_rings = log_count + (size - 1) * log_expected - math.lgamma(size + 1)
    return log_rings < math.log(_MOST_BY_CHANCE)


def _also_shared(members: set[Author], families_of: dict[Author, list[Family]]) -> list[Family]:
    """Short answers make no group, but are told with one that has most of those who give them."""
    counts = Counter(family for author in sorted(members) for family in families_of[author])
    return [f for f, count in counts.items() if 2 * count > max(len(members), len(f.weights))]


def _evidence(family: Family, members: set[Author], wrong: WrongOutputs) -> Evidence | None:
    sharers = [author for author in members if author in family.weights]
    sharers.sort(key=lambda author: (-family.overlaps[author], author))
    students = [author for author in sharers if not author.is_known]
    if not students or len(sharers) < 2:
        return None
    # Beside the most typical student: a known answer, or else the least typical member.
    other = next((author for author in sharers if author.is_known), sharers[-1])
    overlap = fmean(family.overlaps[author] for author in sharers)
    score = overlap**2 * math.log2(1 + fmean(family.weights[author] for author in sharers))
    outputs = {wrong.get((family.exercise, author)) for author in students}
    is_wrong_alike = len(students) > 1 and len(outputs) == 1 and None not in outputs
    shown = students[0], other
    return Evidence(family.exercise, shown, score, overlap, is_wrong_alike, frozenset(sharers))


def _without_repeats(found: list[Match]) -> list[Match]:
    """A group says nothing new if another has all its members sharing all its answers."""
    kept: list[Match] = []
    groups_of: dict[Author, list[Match]] = defaultdict(list)
    for group in sorted(found, key=lambda group: (-len(group.authors), -len(group.evidence))):
        if not any(_covers(other, group) for other in groups_of[group.authors[0]]):
            kept.append(group)
            for author in group.authors:
                groups_of[author].append(group)
    return kept


def _covers(larger: Match, group: Match) -> bool:
    return all(
        any(e.exercise == own.exercise and own.sharers <= e.sharers for e in larger.evidence)
        for own in group.evidence
    )
