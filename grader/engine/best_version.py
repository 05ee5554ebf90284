"""Tries a function's versions, and keeps the best. See docs/reference/answers.md."""

from collections.abc import Iterator
from itertools import islice

from grader.engine.answers.finder import Candidates
from grader.engine.answers.statements import Statement
from grader.engine.answers.surroundings import Version
from grader.engine.trial import Trial, Tried

MAX_VERSIONS = 5
_MAX_FILES = 20
# Of one version's equal scores, the state in which it got furthest gives the feedback.
_FURTHEST_LAST = ("unfilled", "memory", "timeout", "error", "failed", "passed")


def best_version(trial: Trial, found: list[Candidates]) -> Tried | None:
    """None if the submission defines no such function."""
    best = None
    for version in _versions(trial, found):
        tried = _best_surroundings(trial, version, best)
        if tried and (best is None or _score(tried) > _score(best)):
            best = tried
        if best and best.verdict.status == "passed":
            break
    return best


def _score(tried: Tried) -> tuple[float, bool]:
    """At equal scores, an attempt of the student's own is more worth telling of."""
    is_an_attempt = tried.verdict.status != "unfilled" and not tried.version.statement.is_import
    return tried.verdict.share, is_an_attempt


def _best_surroundings(trial: Trial, version: Version, rival: Tried | None) -> Tried | None:
    def progress(tried: Tried) -> tuple[float, int]:
        return tried.verdict.share, _FURTHEST_LAST.index(tried.verdict.status)

    best = None
    for surroundings in version.surroundings(only_at_the_end=bool(trial.finder.live)):
        # An endless loop is waited for again only where it might now end.
        if best and best.verdict.status == "timeout" and not surroundings.changes_names:
            continue
        tried = trial.attempt(version, surroundings.statements, best or rival)
        if tried and (best is None or progress(tried) > progress(best)):
            best = tried
        if best and best.verdict.status == "passed":
            break
    return best


def _versions(trial: Trial, found: list[Candidates]) -> Iterator[Version]:
    function = trial.exercise.id
    is_any_defined = False
    for version in islice(_latest_first(trial, found), 1 if trial.finder.live else MAX_VERSIONS):
        is_any_defined = True
        yield version
    if trial.finder.live and is_any_defined:
        return
    for candidates in found[:MAX_VERSIONS]:
        source = candidates.source
        if is_any_defined:
            # The importing file may set something up for it, as in `helper.K = 2`.
            sets_up = any(not (s.is_import or source.is_plain(s)) for s in source.statements)
            last_resorts = candidates.imported if sets_up else []
        else:
            # It fails, and its error is what the student needs to see.
            last_resorts = [s for s in candidates.written if "def" not in s.words]
        if last_resorts and not (candidates.stubs and not is_any_defined):
            yield Version(function, source, last_resorts[-1])


def _latest_first(trial: Trial, found: list[Candidates]) -> Iterator[Version]:
    """Each file's last version, then each file's last but one, and so on."""
    possible = [c for c in found if c.written or not c.is_certain or trial.finder.live]
    by_file = [_versions_in(trial, candidates) for candidates in possible[:_MAX_FILES]]
    while by_file:
        for versions in list(by_file):
            version = next(versions, None)
            if version:
                yield version
            else:
                by_file.remove(versions)


def _versions_in(trial: Trial, candidates: Candidates) -> Iterator[Version]:
    function, source = trial.exercise.id, candidates.source
    defining: list[Statement] = candidates.written
    if not candidates.is_certain:
        probe = Version(function, source, source.statements[-1])
        defining = [s for s in trial.defining(probe, candidates.written) if not s.is_stub]
        defining = [s for s in defining if s not in candidates.imported]
    if trial.finder.live:
        # In a kernel the name holds what was set last, even if that is a stub.
        everything = [*defining, *candidates.imported, *candidates.stubs]
        defining = sorted(everything, key=lambda statement: statement.position)[-1:]
    for statement in reversed(defining):
        if not statement.is_stub:
            yield Version(function, source, statement)
