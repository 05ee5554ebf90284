"""The groups and pairs of similar answers worth reading. See docs/reference/similarity.md."""

import ast
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.classroom.report.families import families
from grader.classroom.report.groups import groups
from grader.classroom.report.matches import AnswerShapes, Author, Evidence, Match, WrongOutputs
from grader.classroom.report.pairs import pair_evidence
from grader.classroom.shapes import shape_hashes
from grader.core.course import Course
from grader.core.results import SubmissionResult

SHOWN_PAIRS = 30
_LEAST_SCORE = 2.0
# Twice what independent authors reach. Such a pair is listed however many rank above it.
_STRONG_SCORE = 12.0


@dataclass
class Similar:
    """Each list has the strongest first."""

    with_known: list[Match]
    groups: list[Match]
    pairs: list[Match]


def similar_answers(course: Course, rows: list[SubmissionResult], shapes: AnswerShapes) -> Similar:
    given = b"".join(_stub_shapes(course.public / name / f"{name}.py") for name in course.ids)
    wrong = _wrong_outputs(rows)
    authors = {author for answers in shapes.values() for author in answers}
    alike = [family for name in shapes for family in families(name, shapes[name], given)]
    found = groups(alike, wrong, len(authors))
    # Known answers stay out of this, so that adding one never makes a pair's code common.
    of_students = {
        name: own
        for name, answers in shapes.items()
        if (own := {author: answers[author] for author in answers if not author.is_known})
    }
    return Similar(
        [group for group in found if group.known],
        [group for group in found if not group.known],
        _best_pairs(pair_evidence(of_students, given, wrong, len(rows)), found),
    )


@cache
def _stub_shapes(stub: Path) -> bytes:
    return shape_hashes(ast.parse(stub.read_bytes()).body)


def _wrong_outputs(rows: list[SubmissionResult]) -> WrongOutputs:
    """Not the mistakes that have a name: many arrive at those on their own."""
    return {
        (result.id, Author(row.student)): result.verdict.signature
        for row in rows
        for result in row.exercises
        if result.status == "failed" and not result.is_named
    }


def _best_pairs(
    found: dict[tuple[Author, Author], dict[str, Evidence]], shown: list[Match]
) -> list[Match]:
    """Of those that share more than any one group of theirs shows."""
    groups_of: dict[tuple[Author, str], set[int]] = defaultdict(set)
    for number, group in enumerate(shown):
        for evidence in group.evidence:
            for author in evidence.sharers:
                groups_of[author, evidence.exercise].add(number)

    def says_more(pair: Match) -> bool:
        one, other = pair.authors
        told: dict[int, float] = defaultdict(float)
        for evidence in pair.evidence:
            for number in groups_of[one, evidence.exercise] & groups_of[other, evidence.exercise]:
                told[number] += evidence.score
        return pair.score - max(told.values(), default=0) >= _LEAST_SCORE

    matches = (Match(pair, list(by_exercise.values())) for pair, by_exercise in found.items())
    pairs = [pair for pair in matches if pair.score >= _LEAST_SCORE and says_more(pair)]
    pairs.sort(key=lambda pair: (-pair.score, pair.authors))
    return pairs[:SHOWN_PAIRS] + [p for p in pairs[SHOWN_PAIRS:] if p.score >= _STRONG_SCORE]
