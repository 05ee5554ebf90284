"""The flow of `grader term`, and its table."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from grader.classroom.spreadsheets import SheetValue
from grader.classroom.term.entries import Assignment, read_assignment
from grader.classroom.term.folders import folders_by_assignment, name_of
from grader.classroom.term.rows import Row, rows_of
from grader.classroom.term.saving import check_destination, save
from grader.classroom.term.weights import Weights, read_weights, rounded
from grader.core.templating import messages, say
from grader.findings import UserError


@dataclass
class Term:
    assignments: list[Assignment]
    weights: Weights
    drop: int
    rows: list[Row]
    # Where a file that was in the sheet's place has gone.
    kept: Path | None = None

    @property
    def percentages(self) -> list[float]:
        return [rounded(weight / self.weights.whole * 100) for weight in self.weights.values]

    @property
    def absences(self) -> list[int]:
        """By assignment. Far too many mean that a section's folder was left out."""
        places = range(len(self.assignments))
        return [sum(row.cells[place].is_absent for row in self.rows) for place in places]

    @property
    def labels_by_reason(self) -> dict[str, list[str]]:
        labels = defaultdict(list)
        for row in self.rows:
            for reason in row.reasons:
                labels[reason].append(row.who.title)
        return labels

    @property
    def notices(self) -> list[str]:
        """What changes no rule, but may not be what was meant."""
        notices, alike = [], defaultdict(list)
        for assignment in self.assignments:
            alike[assignment.exercise_ids].append(assignment.name)
            if len(assignment.maxima) > 1:
                notices.append(say("term.other_maxima", name=assignment.name))
        notices += [say("term.alike", names=names) for names in alike.values() if names[1:]]
        if self.weights.are_percentages and self.weights.whole != 100:
            notices.append(say("term.not_hundred", whole=float(self.weights.whole)))
        return notices


def make_term_sheet(folders: list[str], out: Path, weights_given: str | None, drop: int) -> Term:
    check_destination(out)
    groups = folders_by_assignment(folders)
    weights = read_weights(weights_given, [name_of(group) for group in groups])
    if drop >= len(groups):
        raise UserError("term.drops_all", drop=drop, count=len(groups))
    assignments = [read_assignment(group) for group in groups]
    term = Term(assignments, weights, drop, rows_of(assignments, weights.values, drop))
    term.kept = save(out, _table(term))
    return term


def _table(term: Term) -> list[list[SheetValue]]:
    words = messages("term")
    names = [assignment.name for assignment in term.assignments]
    scales = [Fraction(str(assignment.scale)) for assignment in term.assignments]
    headings = [
        say("term.column", name=name, scale=float(scale), percent=percent)
        for name, scale, percent in zip(names, scales, term.percentages)
    ]
    if term.drop:
        headings.append(words["column_dropped"])
    table: list[list[SheetValue]] = [[*words["columns"], *headings, words["column_reason"]]]
    for row in term.rows:
        line: list[SheetValue] = [row.who.title, row.who.student_id, row.who.name]
        line.append(None if row.total is None else rounded(row.total * 100))
        for cell, scale in zip(row.cells, scales):
            if cell.word or cell.share is None:
                line.append(cell.word)
            else:
                line.append(rounded(cell.share * scale))
        if term.drop:
            line.append(", ".join(names[place] for place in row.dropped))
        table.append([*line, " / ".join(row.reasons)])
    return table
