from argparse import Namespace
from pathlib import Path

from grader.classroom.batch.request import FILE_OPTIONS, TEXT_OPTIONS, Request
from grader.classroom.gradebook.questions import subjects_by_sentence
from grader.classroom.grading import grade_class, preview
from grader.cli import console
from grader.cli.exit_codes import GRADER_FAULT
from grader.cli.parsing import Parser
from grader.engine.reading import nfc


def add_arguments(parser: Parser) -> None:
    parser.option(
        "submissions", "grade.help_submissions", type=Path, nargs="?", metavar="SUBMISSIONS"
    )
    parser.option("--out", "grade.help_out", type=Path, required=True, metavar="DIR")
    parser.only_option()
    for name in ("roster", "sheet", "policy"):
        parser.option(f"--{name}", f"grade.help_{name}", type=Path, metavar="FILE")
    parser.option(
        "--overrides",
        "grade.help_overrides",
        action="append",
        type=Path,
        default=[],
        metavar="FILE",
    )
    parser.option("--column", "grade.help_column", metavar="NAME")
    parser.option("--pattern", "grade.help_pattern", metavar="PATTERN")
    parser.option("--dry-run", "grade.help_dry_run", action="store_true")
    parser.option(
        "--drop", "grade.help_drop", action="append", type=nfc, default=[], metavar="NAME"
    )
    parser.option("--fresh", "grade.help_fresh", action="store_true")
    parser.jobs_option()
    parser.option("--scheduler", "grade.help_scheduler", metavar="ADDRESS")
    parser.seed_option()
    parser.sandbox_option("wasm.help")
    parser.option("--trusted", "grade.help_trusted", action="store_true")
    parser.course_option()


def run(arguments: Namespace) -> int:
    given = vars(arguments)
    request = Request(
        submissions=arguments.submissions,
        out=arguments.out,
        options={name: str(given[name]) for name in FILE_OPTIONS + TEXT_OPTIONS if given[name]},
        only=arguments.only,
        drop=arguments.drop,
        fresh=arguments.fresh,
        seed=arguments.seed,
        trusted=arguments.trusted,
        portable=bool(arguments.sandbox),
        jobs=arguments.jobs,
        scheduler=arguments.scheduler,
    )
    for path in arguments.overrides:
        request.add_overrides(path)
    if arguments.dry_run:
        console.show("matches", assignment=preview(request))
        return 0
    report = grade_class(request, console.progress)
    console.show("grade", report=report, subjects_by_sentence=subjects_by_sentence)
    return GRADER_FAULT if "grader_error" in report.results.statuses else 0
