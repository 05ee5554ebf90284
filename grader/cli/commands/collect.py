from argparse import Namespace
from pathlib import Path

from grader.classroom.repositories.collecting import collect_all
from grader.classroom.repositories.listing import read_repositories
from grader.cli import console
from grader.cli.parsing import Parser


def add_arguments(parser: Parser) -> None:
    parser.option("table", "repositories.help_table", type=Path, metavar="FILE")
    parser.option("--out", "repositories.help_out", type=Path, required=True, metavar="DIR")
    parser.option("--host", "repositories.help_host", default="github.com", metavar="HOST")


def run(arguments: Namespace) -> int:
    wanted = read_repositories(arguments.table)
    done, kept = collect_all(wanted, arguments.out, arguments.host, console.progress)
    failed = [(repository.student, repository.error) for repository in done if repository.error]
    console.show("collect", count=len(done), kept=len(kept), failed=failed, out=str(arguments.out))
    # If all fail, the fault is the token's or the network's, and grading would be for nothing.
    return 1 if len(failed) == len(done) else 0
