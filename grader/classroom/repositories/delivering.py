"""Puts a student's feedback on a branch of its own in their repository, and touches no other."""

import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.batch.folder import read_results
from grader.classroom.decisions.store import DecisionStore
from grader.classroom.repositories.git import GitError, is_local, scratch_repository
from grader.classroom.repositories.listing import same_place
from grader.classroom.repositories.together import for_each
from grader.core.course import Course
from grader.core.progress import ProgressBar
from grader.core.results import SubmissionResult
from grader.core.templating import say
from grader.findings import UserError
from grader.student.platforms.markdown import markdown

BRANCH = "grader-feedback"
# The receiving end of a local repository runs on this machine, under that repository's settings.
_INERT = (
    f"git -c core.hooksPath={os.devnull} -c core.fsmonitor=false -c core.alternateRefsCommand=true"
    " -c receive.autogc=false -c receive.denyCurrentBranch=refuse receive-pack"
)


@dataclass
class Delivery:
    sent: int = 0
    unchanged: int = 0
    # Each student, and why nothing was sent.
    failed: list[tuple[str, str]] = field(default_factory=list)


def deliver_all(out: Path, token_host: str, progress: ProgressBar) -> Delivery:
    path = out / "results.json"
    results = read_results(path)
    if results is None:
        raise UserError("repositories.damaged_results", path=str(path))
    DecisionStore(out).require_applied(results)
    elsewhere = results.options.get("course")
    course = Course(out / elsewhere if elsewhere else None)
    rows = [row for row in results.submissions if _address(row) is not None]
    if not rows:
        raise UserError("repositories.nothing_collected", path=str(path))
    owners = Counter(same_place(_address(row) or "") for row in rows)

    def send(row: SubmissionResult) -> bool | str:
        """Whether anything was new, or else why nothing was sent."""
        assert row.standing and row.standing.handin
        commit, url = row.standing.handin.commit, row.standing.handin.sources[0]
        if not commit:
            return say("repositories.never_fetched")
        if owners[same_place(url)] > 1:
            return say("repositories.two_owners")
        if row.standing.state in ("incomplete", "held", "unmarked"):
            return say(f"repositories.{row.standing.state}")
        page = markdown(course, row, practice=False)
        try:
            return _push(url, page, say("repositories.message", commit=commit), token_host)
        except GitError as error:
            return error.reason

    delivery = Delivery()
    with progress(say("repositories.delivering"), len(rows)) as advance:
        for row, outcome in zip(rows, for_each(send, rows), strict=True):
            if isinstance(outcome, str):
                delivery.failed.append((row.student, outcome))
            elif outcome:
                delivery.sent += 1
            else:
                delivery.unchanged += 1
            advance()
    return delivery


def _address(row: SubmissionResult) -> str | None:
    """None for work that did not come from `grader collect`."""
    handin = row.standing.handin if row.standing else None
    return handin.sources[0] if handin and handin.layout == "collected" else None


def _push(url: str, page: str, message: str, token_host: str) -> bool:
    """False if the branch already says this."""
    reference = f"refs/heads/{BRANCH}"
    with scratch_repository(token_host) as scratch:
        blob = scratch.word("hash-object", "-w", "--stdin", given=page.encode(errors="replace"))
        tree = scratch.word("mktree", given=f"100644 blob {blob}\tREADME.md\n".encode())
        parents = []
        if scratch.git("ls-remote", "--", url, reference):
            parents = ["-p", scratch.fetch(url, reference)]
            if scratch.word("rev-parse", "FETCH_HEAD^{tree}") == tree:
                return False
        commit = scratch.word("commit-tree", tree, *parents, given=message.encode())
        inert = [f"--receive-pack={_INERT}"] if is_local(url) else []
        scratch.git("push", "--quiet", *inert, "--", url, f"{commit}:{reference}")
    return True
