import os
import sys
from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.exit_codes import exit_code
from grader.cli.parsing import Parser
from grader.core.files import write_atomically
from grader.core.kits import find_course, work_folder
from grader.engine.feedback import add_feedback
from grader.engine.packs.store import PackStore
from grader.student.checking import check_work
from grader.student.overview import overview
from grader.student.workspace import path_and_exercises


def add_arguments(parser: Parser) -> None:
    parser.option("path", "help.path_or_id", nargs="?", type=Path, metavar="PATH")
    parser.only_option()
    parser.option("--trace", "lines.help_trace", action="store_true")
    parser.option("--json", "help.json", action="store_true")
    parser.option("--junit", "platforms.help_junit", type=Path, metavar="FILE")
    parser.option("--classroom50", "platforms.help_classroom50", action="store_true")
    parser.seed_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course, arguments.path)
    path, only = path_and_exercises(course, arguments.path or work_folder(), arguments.only)
    exercises = course.select(only)
    results = check_work(PackStore(course, arguments.seed), exercises, path, console.progress)
    [submission] = results.submissions
    in_github = os.environ.get("GITHUB_ACTIONS") == "true"
    if arguments.json or arguments.junit or arguments.classroom50 or in_github:
        add_feedback(course, exercises, results.submissions)
    if arguments.json:
        console.show_json(results)
    else:
        view = overview(course, exercises, submission, bool(arguments.path or only))
        console.show("check", view=view, with_trace=arguments.trace)
    if in_github:
        from grader.student.platforms import github

        github.write_summary(course, submission)
        for line in github.annotations(submission, path):
            print(line, file=sys.stderr if arguments.json else sys.stdout)
    if arguments.junit:
        from grader.student.platforms.junit import junit

        write_atomically(arguments.junit, junit(exercises, submission))
    if arguments.classroom50:
        from grader.student.platforms.classroom50 import write_result

        write_result(course, submission)
    return exit_code(results.statuses)
