from argparse import Namespace
from pathlib import Path

from grader.authoring.scaffold import scaffold
from grader.cli import console
from grader.cli.parsing import Parser, whole


def add_arguments(parser: Parser) -> None:
    parser.option("id", "new.help_id", metavar="ID")
    parser.option("--lecture", "new.help_lecture", type=whole, default=1, metavar="N")
    parser.option("--course", "new.help_course", type=Path, default=Path(), metavar="DIR")


def run(arguments: Namespace) -> int:
    made = scaffold(arguments.course, arguments.id, arguments.lecture)
    console.show("new", made=made, id=arguments.id, course=arguments.course)
    return 0
