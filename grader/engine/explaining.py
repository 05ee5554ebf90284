"""Completes a verdict with what only the files can tell: broken code, rivals and skipped lines."""

import ast
import re
from itertools import islice
from typing import Any

from grader.core.verdict import Verdict
from grader.engine.answers.broken import broken_part, syntax_finding
from grader.engine.answers.finder import AnswerFinder, Candidates
from grader.engine.answers.sources import Source
from grader.engine.answers.statements import Statement
from grader.engine.answers.surroundings import Version
from grader.engine.best_version import MAX_VERSIONS
from grader.engine.trial import Tried
from grader.findings import Finding

_LISTED = 8
_MISSED_A_NAME = ("NameError", "AttributeError", "ImportError")
# The calls that the kit's own notebooks come with.
_KIT_CALL = re.compile(r"(check|hint|figure|copy_data)\(")


def without_answer(finder: AnswerFinder, function: str, found: list[Candidates]) -> Verdict:
    for candidates in found:
        # A line in the first column can leave nothing of a function but its docstring.
        stubs = [Version(function, candidates.source, stub) for stub in candidates.stubs]
        broken = candidates.broken[-1:] or [part for part in map(broken_part, stubs) if part]
        if broken:
            return _broken(Verdict("error"), candidates.source, broken[-1])
    for candidates in found:
        if candidates.stubs:
            return finder.absence.unfilled(function, candidates.source, candidates.stubs[-1])
    return finder.absence.missing(function)


def explained(finder: AnswerFinder, tried: Tried, found: list[Candidates]) -> Verdict:
    verdict, version = tried.verdict, tried.version
    # Latest versions that Python could not read, in this file or another.
    unread = {c.source: c.broken[-1] for c in found if _ends_broken(c)}
    notes = _rival_notes(tried, found)
    skipped = _skipped_note(tried)
    if verdict.status != "passed":
        broken = unread.pop(version.source, None) or broken_part(version)
        source = version.source
        if not broken:
            source, broken = _broken_import(tried) or (source, None)
        if broken:
            verdict, skipped = _broken(verdict, source, broken), []
            if verdict.share:
                notes.append(Finding("score_as_far_as_read"))
    # In a kernel these would be about cells that were run earlier, and may be gone by now.
    if finder.live:
        notes, skipped = [], []
    for source, statement in islice(unread.items(), _LISTED):
        place = syntax_finding(source, statement)[1]
        notes.append(Finding("broken_version", {"function": version.function, "place": place}))
    verdict.notes = notes + skipped + verdict.notes
    return verdict


def _broken_import(tried: Tried) -> tuple[Source, Statement] | None:
    """The syntax error that keeps a name, which the answer has missed, out of another file."""
    finding = tried.verdict.finding
    if not finding or finding.values.get("kind") not in _MISSED_A_NAME:
        return None
    quoted = re.findall(r"'(\w+)'", finding.values["message"])
    for source in tried.listing.imported:
        for name in quoted:
            binders = source.binders(name)
            if binders and binders[-1].node is None:
                return source, binders[-1]
    return None


def _ends_broken(candidates: Candidates) -> bool:
    if not candidates.broken or not candidates.broken[-1].is_definition:
        return False
    return all(s.position < candidates.broken[-1].position for s in candidates.written)


def _broken(verdict: Verdict, source: Source, statement: Statement) -> Verdict:
    """The syntax error takes the place of the diagnosis. The score stays."""
    finding, place = syntax_finding(source, statement)
    return Verdict("error", verdict.share, finding=finding, place=place)


def _rival_notes(tried: Tried, found: list[Candidates]) -> list[Finding]:
    rivals = [s for c in found for s in c.written if s.is_definition] + [tried.version.statement]
    count = len({tuple(statement.text.split()) for statement in rivals})
    if count < 2:
        return []
    place = tried.version.statement.place()
    values = {"function": tried.version.function, "count": count, "most": MAX_VERSIONS}
    return [Finding("versions", {**values, "place": place})]


def _skipped_note(tried: Tried) -> list[Finding]:
    """Unused functions and imports need no mention."""
    skipped = [
        statement
        for statement in tried.version.source.statements
        if statement not in tried.finished or statement.node is None
        if not (statement.is_definition or statement.is_import or _KIT_CALL.match(statement.text))
        if not isinstance(getattr(statement.node, "value", None), ast.Constant)
    ]
    if not skipped:
        return []
    # Of each run of lines: its cell, its first line and its last.
    runs: list[list[Any]] = []
    for statement in skipped:
        cell, first = statement.cell.number, statement.place().line
        if not (runs and runs[-1][0] == cell and first <= runs[-1][2] + 1):
            runs.append([cell, first, first])
        runs[-1][2] = statement.last_place.line
    values = {"file": skipped[0].cell.file, "lines": runs[:_LISTED], "more": len(runs[_LISTED:])}
    return [Finding("skipped", values)]
