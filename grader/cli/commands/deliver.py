from argparse import Namespace
from collections import Counter
from pathlib import Path

from grader.batch.folder import read_results
from grader.cli import console
from grader.cli.parsing import Parser
from grader.course import Course
from grader.findings import UserError
from grader.platforms.markdown import markdown
from grader.reports.templating import say
from grader.repositories.collecting import reason
from grader.repositories.delivering import BRANCH, deliver
from grader.repositories.git import GitError
from grader.repositories.listing import same_place
from grader.repositories.together import for_each
from grader.scores.results import SubmissionResult
from grader.submissions.model import Handin


def add_arguments(parser: Parser) -> None:
    parser.option("results", "repositories.help_results", type=Path, metavar="DIR")
    parser.option("--host", "repositories.help_host", default="github.com", metavar="HOST")


def run(arguments: Namespace) -> int:
    path = arguments.results / "results.json"
    if (results := read_results(path)) is None:
        raise UserError("repositories.damaged_results", path=str(path))
    elsewhere = results.options.get("course")
    course = Course(arguments.results / elsewhere if elsewhere else None)
    rows = [
        (row, row.standing.state, handin)
        for row in results.submissions
        if row.standing and (handin := row.standing.handin) and handin.layout == "collected"
    ]
    if not rows:
        raise UserError("repositories.nothing_collected", path=str(path))

    owners = Counter(same_place(handin.sources[0]) for *_, handin in rows)

    def send(item: tuple[SubmissionResult, str, Handin]) -> bool | str:
        """Whether anything was new, or else why nothing was sent."""
        row, state, handin = item
        if state == "incomplete" or not handin.commit:
            return say(f"repositories.{'incomplete' if handin.commit else 'never_fetched'}")
        if owners[same_place(handin.sources[0])] > 1:
            return say("repositories.two_owners")
        message = say("repositories.message", commit=handin.commit)
        try:
            return deliver(handin.sources[0], markdown(course, row, False), message, arguments.host)
        except GitError as error:
            return reason(error)

    outcomes = []
    with console.progress(say("repositories.delivering"), len(rows)) as advance:
        for outcome in for_each(send, rows):
            outcomes.append(outcome)
            advance()
    failed = [(row.student, why) for (row, *_), why in zip(rows, outcomes) if isinstance(why, str)]
    console.show("deliver", outcomes=outcomes, failed=failed, branch=BRANCH)
    return 1 if failed else 0
