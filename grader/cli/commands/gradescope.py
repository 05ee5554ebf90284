from argparse import Namespace
from pathlib import Path

from grader.authoring.kit.gradescope import autograder_zip
from grader.cli import console
from grader.cli.parsing import Parser
from grader.cli.subset import chosen_policy, subset_options
from grader.core.course import Course
from grader.core.files import write_atomically
from grader.core.templating import say


def add_arguments(parser: Parser) -> None:
    parser.option("zip", "platforms.help_zip", type=Path, metavar="FILE")
    subset_options(parser)
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    policy = chosen_policy(course, arguments)
    chosen = course.select(policy.exercises) if policy.exercises else course.graded_by_default()
    exercises = [policy.weighted(exercise) for exercise in chosen]
    write_atomically(arguments.zip, autograder_zip(course, exercises))
    points = sum(exercise.points for exercise in exercises)
    console.tell(say("platforms.zip_made", path=str(arguments.zip), points=points))
    if policy.deadline or policy.written or policy.attempts == "best":
        console.tell(say("platforms.policy_left_out"))
    return 0
