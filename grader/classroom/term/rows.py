"""One person's row: what counts in each assignment, and the total or why there is none."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from grader.classroom.term.entries import Assignment, Entry
from grader.classroom.term.joining import Member, members_of
from grader.classroom.term.strays import Strays
from grader.classroom.term.weights import best_total
from grader.core.templating import messages, say

_WAITING = ("held", "unreadable", "incomplete", "unmarked")
_LISTED = 4


@dataclass
class Cell:
    # None unless it counts.
    share: Fraction | None
    # What is shown in place of a score.
    word: str = ""
    reason: str = ""
    is_absent: bool = False


@dataclass
class Row:
    who: Entry
    cells: list[Cell]
    reasons: list[str]
    # A share of full marks. None if there are reasons.
    total: Fraction | None = None
    # The places of the assignments that the total leaves out.
    dropped: list[int] = field(default_factory=list)


def rows_of(assignments: list[Assignment], weights: list[Fraction], drop: int) -> list[Row]:
    places = {folder: n for n, one in enumerate(assignments) for folder in one.folders}
    strays = [Strays(assignment) for assignment in assignments]
    rows = []
    for member in members_of([entry for one in assignments for entry in one.entries]):
        own = defaultdict(list)
        for entry in member.entries:
            own[places[entry.folder]].append(entry)
        cells = [_cell(one, own[n], strays[n]) for n, one in enumerate(assignments)]
        doubt = _doubt_of_identity(member, is_joined=len(places) > 1)
        if doubt:
            # That they are missing elsewhere only follows from the doubt.
            cells = [cell if own[n] else Cell(None) for n, cell in enumerate(cells)]
        reasons = list(dict.fromkeys(filter(None, [doubt, *(cell.reason for cell in cells)])))
        row = Row(member.shown_as, cells, reasons)
        if not reasons:
            shares = [cell.share for cell in cells if cell.share is not None]
            assert len(shares) == len(weights)
            row.total, row.dropped = best_total(shares, weights, drop)
        rows.append(row)
    return rows


def _doubt_of_identity(member: Member, is_joined: bool) -> str:
    first = member.entries[0]
    if member.clash:
        return say("term.clash", entries=member.clash[:_LISTED])
    if first.is_ownerless:
        return _reason("ownerless" if first.state == "held" else "unmatched", first.folder.name)
    return _reason("no_key", first.folder.name) if is_joined and not first.keys else ""


def _cell(assignment: Assignment, entries: list[Entry], strays: Strays) -> Cell:
    words = messages("term")
    if not entries:
        return Cell(None, words["cell_missing"], _reason("missing", assignment.name))
    waiting = next((entry for entry in entries if not entry.counts), None)
    if waiting:
        return _waiting(waiting)
    # With the whole class's roster, each section's folder calls the other sections absent.
    graded = [entry for entry in entries if entry.state == "graded"]
    if len({entry.share for entry in graded}) > 1:
        where = ", ".join(dict.fromkeys(entry.folder.name for entry in graded))
        return Cell(None, words["cell_unsure"], _reason("two_scores", where))
    if graded:
        return Cell(graded[0].share)
    if folder := strays.where(entries):
        return Cell(None, words["cell_unsure"], _reason("perhaps_not_absent", folder.name))
    return Cell(Fraction(0), say("standing.absent"), is_absent=True)


def _waiting(entry: Entry) -> Cell:
    if entry.state not in _WAITING:
        return Cell(None, say("term.cell_unsure"), _reason("unknown_state", entry.folder.name))
    is_stand_in = entry.is_ownerless and entry.state == "held"
    reason = _reason("ownerless" if is_stand_in else entry.state, entry.folder.name)
    return Cell(None, say(f"standing.{entry.state}"), reason)


@lru_cache(maxsize=1024)
def _reason(label: str, where: str) -> str:
    return say(f"term.{label}", where=where)
