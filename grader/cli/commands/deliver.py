from argparse import Namespace
from pathlib import Path

from grader.classroom.repositories.delivering import BRANCH, deliver_all
from grader.cli import console
from grader.cli.parsing import Parser


def add_arguments(parser: Parser) -> None:
    parser.option("results", "repositories.help_results", type=Path, metavar="DIR")
    parser.option("--host", "repositories.help_host", default="github.com", metavar="HOST")


def run(arguments: Namespace) -> int:
    delivery = deliver_all(arguments.results, arguments.host, console.progress)
    console.show("deliver", delivery=delivery, branch=BRANCH)
    return 1 if delivery.failed else 0
