"""`grader release`: record the practice packs, build the kit, search it for leaks, write it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader.authoring.kit.contents import kit_files
from grader.authoring.kit.leaks import refuse_leaks
from grader.authoring.kit.writing import write_kit
from grader.authoring.site.building import has_a_site, site_files
from grader.core.course import Course, Exercise
from grader.core.files import Files
from grader.core.pool import Pool
from grader.core.progress import ProgressBar
from grader.core.templating import say
from grader.engine.packs.faults import explained
from grader.engine.packs.store import PackStore
from grader.findings import UserError


@dataclass
class Release:
    size: int
    # 0 if there is no site.
    site_size: int
    # The files that were left alone because someone has changed them.
    kept: list[str]


def release(
    course: Course,
    exercises: list[Exercise],
    folder: Path,
    with_site: bool,
    jobs: int,
    progress: ProgressBar,
) -> Release:
    place = folder.resolve()
    if course.secret.is_relative_to(place) or (place / "solutions").exists():
        raise UserError("release.holds_secrets", path=str(folder))
    if place.is_relative_to(course.public) or place.is_relative_to(course.secret):
        raise UserError("release.inside_course", path=str(folder))

    practice = PackStore(course, course.settings.practice_seed)
    unrecorded = [e.id for e in exercises if not practice.is_recorded(e.id, ".mistakes")]
    with (
        Pool(min(jobs, len(unrecorded))) as pool,
        progress(say("release.progress"), len(unrecorded)) as advance,
    ):
        for _ in pool.map(partial(_record, course.root, practice.seed), unrecorded):
            advance()
    files = kit_files(course, exercises, folder)
    refuse_leaks(course, files)
    # A site that students are using must neither go nor fall behind for want of an option.
    has_site = with_site or has_a_site(folder)
    site = site_files(course, exercises, files, progress) if has_site else {}
    return Release(_size(files), _size(site), write_kit(folder, files | site))


def _size(files: Files) -> int:
    return sum(map(len, files.values()))


def _record(root: Path, seed: int, exercise_id: str) -> None:
    packs = PackStore(Course(root), seed)
    try:
        packs.recorded_mistakes(packs.get(exercise_id))
    except UserError:
        raise
    except Exception as error:
        lines = explained(error, root)
        raise UserError("authoring.cannot_record", id=exercise_id, lines=lines) from None
