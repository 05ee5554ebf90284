from argparse import Namespace
from pathlib import Path

from grader.authoring.scaffold import borrow, scaffold
from grader.cli import console
from grader.cli.parsing import Parser, whole


def add_arguments(parser: Parser) -> None:
    parser.option("id", "new.help_id", metavar="ID")
    parser.option("--lecture", "new.help_lecture", type=whole, default=1, metavar="N")
    parser.option("--copy", "new.help_copy", action="store_true")
    parser.option("--course", "new.help_course", type=Path, default=Path(), metavar="DIR")


def run(arguments: Namespace) -> int:
    root, name = arguments.course, arguments.id
    made = borrow(root, name) if arguments.copy else scaffold(root, name, arguments.lecture)
    console.show("new", made=made, id=name, course=root, is_a_copy=arguments.copy)
    return 0
