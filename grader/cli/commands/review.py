import getpass
import webbrowser
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from grader.classroom.review.keeper import Keeper
from grader.classroom.review.server import serve
from grader.cli import console
from grader.cli.exit_codes import MISUSE
from grader.cli.parsing import Parser, whole
from grader.core.templating import say
from grader.engine.reading import nfc


def add_arguments(parser: Parser) -> None:
    parser.option("out", "review.help_out", type=Path, metavar="DIR")
    parser.option("--name", "review.help_name", type=nfc, metavar="NAME")
    parser.option("--no-browser", "review.help_no_browser", action="store_true")
    parser.option("--port", "review.help_port", type=whole, default=0, metavar="N")
    parser.option("--trusted", "grade.help_trusted", action="store_true")
    parser.course_option()


def run(arguments: Namespace) -> int:
    def when_ready(link: str) -> None:
        print(link, flush=True)
        console.tell(say("review.serving"))
        if not arguments.no_browser:
            webbrowser.open(link)

    out = arguments.out.resolve()
    options = {"course": str(arguments.course.resolve())} if arguments.course else {}
    console.tell(say("review.opening"), error=True)
    with closing(Keeper(out, options, arguments.trusted)) as keeper:
        serve(out, arguments.name or getpass.getuser(), keeper, arguments.port, when_ready)
        console.tell(say("review.closing"), error=True)
    if keeper.problem:
        console.tell(say("review.left_behind") + "\n" + keeper.problem, error=True)
        return MISUSE
    return 0
