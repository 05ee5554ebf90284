import contextlib
from argparse import Namespace
from pathlib import Path

from grader.cli import console
from grader.cli.parsing import Parser
from grader.course import Course
from grader.findings import UserError
from grader.packs.store import PackStore
from grader.practice.events import READY, SAVED, events
from grader.practice.session import Session
from grader.practice.workspace import path_and_exercises
from grader.reports.feedback import feedback
from grader.reports.templating import say
from grader.scores.grading import Grader

# The Hangul letter is what the same key types with the Korean layout on.
_HINT, _NEXT, _QUIT = "hHㅗ", "nNㅜ", "qQㅂ\x03\x04"


def add_arguments(parser: Parser) -> None:
    parser.option("path", "help.path", nargs="?", type=Path, default=Path(), metavar="PATH")
    parser.only_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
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
            if event in (READY, SAVED):
                # Between an editor's delete and its rename there is nothing to read.
                if not path.exists():
                    continue
                session.refresh()
            elif event in _HINT:
                session.hints_shown += 1
            elif event in _NEXT:
                session.just_passed = []
                session.skip()
            elif event in _QUIT:
                break
            else:
                continue
            current = session.current
            item = current and feedback(course, current, session.results[current.id])
            console.clear()
            console.show("watch", course=course, session=session, item=item)
    return 0
