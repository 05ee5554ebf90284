"""The exercises that `release` and `gradescope` are to hold."""

from argparse import Namespace
from pathlib import Path

from grader.classroom.gradebook.policy import read_policy
from grader.cli.parsing import Parser
from grader.core.course import Course


def subset_options(parser: Parser) -> None:
    parser.only_option()
    parser.option("--policy", "release.help_policy", type=Path, metavar="FILE")


def names_chosen(course: Course, arguments: Namespace) -> list[str]:
    """Those of `--only`, or else those of the policy."""
    only: list[str] = arguments.only
    return only or (read_policy(arguments.policy, course).exercises if arguments.policy else [])
