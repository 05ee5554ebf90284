"""What the search for similar answers takes and gives."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple


class Author(NamedTuple):
    """A student, or a source in the instructor's `known` folder."""

    name: str
    is_known: bool = False


# By exercise and author, each answer's `shape_hashes`.
AnswerShapes = dict[str, dict[Author, bytes]]
# By exercise and author, the signature of a wrong output that has no name.
WrongOutputs = dict[tuple[str, Author], str]


@dataclass
class Evidence:
    exercise: str
    # The two whose answers are put side by side.
    shown: tuple[Author, Author]
    score: float = 0.0
    # Of the answers' rare code, the share that they have in common.
    overlap: float = 0.0
    same_wrong_output: bool = False
    # Those of a group who have this answer. Empty for a pair.
    sharers: frozenset[Author] = frozenset()


@dataclass
class Match:
    """A pair or a group, and its evidence, the strongest first."""

    authors: tuple[Author, ...]
    evidence: list[Evidence]

    def __post_init__(self) -> None:
        self.evidence.sort(key=lambda evidence: (-evidence.score, evidence.exercise))

    @property
    def score(self) -> float:
        return sum(evidence.score for evidence in self.evidence)

    @property
    def students(self) -> list[str]:
        return [author.name for author in self.authors if not author.is_known]

    @property
    def known(self) -> list[str]:
        return [author.name for author in self.authors if author.is_known]


def is_a_group(authors: Collection[Author]) -> bool:
    """Three students, or one and a known answer. Two students are left to the search for pairs."""
    students = sum(not author.is_known for author in authors)
    return students >= 3 or 0 < students < len(authors)
