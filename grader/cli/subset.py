"""The exercises that `release` and `gradescope` are to hold."""

from argparse import Namespace
from pathlib import Path

from grader.classroom.gradebook.policy import Policy, read_policy
from grader.cli.parsing import Parser
from grader.core.course import Course


def subset_options(parser: Parser) -> None:
    parser.only_option()
    parser.option("--policy", "release.help_policy", type=Path, metavar="FILE")


def chosen_policy(course: Course, arguments: Namespace) -> Policy:
    """`--only` replaces its exercises."""
    policy = read_policy(arguments.policy, course) if arguments.policy else Policy()
    policy.exercises = arguments.only or policy.exercises
    return policy
