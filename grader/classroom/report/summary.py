"""What a run has to tell the instructor, in the terminal and on the class's page alike."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.batch.assignment import Assignment
from grader.classroom.report.attention import Concern
from grader.core.results import Results, Standing


@dataclass
class Move:
    student: str
    before: float
    after: float


@dataclass
class Report:
    out: Path
    assignment: Assignment
    results: Results
    moves: list[Move]
    concerns: list[Concern] = field(default_factory=list)
    # How many grades went into the LMS's sheet.
    filled: int = 0
    has_feedback_zip: bool = False
    # The options taken over from the last run, and how many answers were graded anew.
    remembered: list[str] = field(default_factory=list)
    answers_graded: int = 0

    @property
    def standings(self) -> list[Standing]:
        return [row.standing for row in self.results.submissions if row.standing]

    @property
    def layouts(self) -> Counter[str]:
        return Counter(entry.handin.layout for entry in self.assignment.download.entries)

    @property
    def time_sources(self) -> Counter[str]:
        return Counter(s.lateness.source for s in self.standings if s.lateness)

    @property
    def late_count(self) -> int:
        return sum(s.lateness.is_late for s in self.standings if s.lateness)


def moves(assignment: Assignment, results: Results, earlier: Results | None) -> list[Move]:
    by_label = {row.student: row for row in earlier.submissions} if earlier else {}
    found = []
    for seat, row in zip(assignment.seats, results.submissions, strict=True):
        was_absent = by_label.get(seat.person.label) if seat.person else None
        before = seat.earlier or by_label.get(seat.label) or was_absent
        if before and before.score != row.score:
            found.append(Move(row.student, before.score, row.score))
    return found
