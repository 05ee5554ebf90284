import contextlib
from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.parsing import Parser
from grader.core.kits import find_course, work_folder
from grader.core.templating import say
from grader.engine.feedback import feedback
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from grader.findings import UserError
from grader.student.events import events
from grader.student.session import QUIT_KEYS, Session
from grader.student.workspace import path_and_exercises


def add_arguments(parser: Parser) -> None:
    parser.option(
        "path", "help.path_or_id", nargs="?", type=Path, default=work_folder(), metavar="PATH"
    )
    parser.only_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = find_course(arguments.course, arguments.path)
    path, only = path_and_exercises(course, arguments.path, arguments.only)
    exercises = course.select(only)
    if not path.exists():
        raise UserError("no_such_path", path=str(path))
    console.tell(say("check.progress") + "…")
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.closing(Grader(PackStore(course), warm=True)) as grader,
        contextlib.closing(events(path)) as stream,
    ):
        session = Session(grader, path, exercises)
        for event in stream:
            if event in QUIT_KEYS:
                break
            if session.handle(event):
                current = session.current
                item = current and feedback(course, current, session.results[current.id])
                console.clear()
                console.show("watch", course=course, session=session, item=item)
    return 0
