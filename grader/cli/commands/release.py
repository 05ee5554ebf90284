from argparse import Namespace
from pathlib import Path

from grader.batch.pool import Pool
from grader.batch.work import record_packs
from grader.cli import console
from grader.cli.parsing import Parser
from grader.course import Course
from grader.findings import UserError
from grader.isolation.setup import cores
from grader.kit.contents import kit_files
from grader.kit.leaks import refuse_leaks
from grader.kit.writing import write_kit
from grader.packs.store import PackStore
from grader.reports.templating import say


def add_arguments(parser: Parser) -> None:
    parser.option("folder", "release.help_folder", type=Path, metavar="DIR")
    parser.only_option()
    parser.jobs_option()
    parser.course_option()


def run(arguments: Namespace) -> int:
    course, folder = Course(arguments.course), arguments.folder
    exercises = course.select(arguments.only)
    place = folder.resolve()
    if course.secret.is_relative_to(place) or (place / "solutions").exists():
        raise UserError("release.holds_secrets", path=str(folder))
    if place.is_relative_to(course.public) or place.is_relative_to(course.secret):
        raise UserError("release.inside_course", path=str(folder))

    practice = PackStore(course, course.settings.practice_seed)
    unrecorded = [exercise.id for exercise in exercises if not practice.is_recorded(exercise.id)]
    with (
        Pool(min(arguments.jobs or cores(), len(unrecorded))) as pool,
        console.progress(say("release.progress"), len(unrecorded)) as advance,
    ):
        for _ in record_packs(pool, course.root, practice.seed, unrecorded):
            advance()
    files = kit_files(course, exercises)
    refuse_leaks(course, files)
    kept = write_kit(folder, files)
    size = sum(map(len, files.values()))
    console.show("release", folder=str(folder), exercises=exercises, kept=kept, size=size)
    return 0
