"""A kit's course as a wheel of data, named after its content so that kits never collide."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

import msgspec

from grader.authoring.kit.engine_wheel import course_requirements
from grader.authoring.kit.wheel import Wheel
from grader.core.course import Course, Exercise
from grader.core.files import Files, digest, files_under, write_atomically
from grader.core.kits import KIT_PREFIX
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore, encode_recording


def public_course(course: Course, exercises: list[Exercise]) -> Files:
    """All of `exercises/` but the folders of the other exercises."""
    left_out = {*course.ids, *course.orphans} - {exercise.id for exercise in exercises}
    # Without a secret side beside it, this file is what marks a folder as an exercise.
    files = {f"exercises/{exercise.id}/exercise.toml": b"" for exercise in exercises}
    files |= files_under(course.public, "exercises/")
    return {name: data for name, data in files.items() if name.split("/")[1] not in left_out}


def course_wheel(course: Course, exercises: list[Exercise], engine: Wheel, folder: Path) -> Wheel:
    """It carries a copy of the engine's wheel, so that Colab takes a single upload."""
    practice = PackStore(course, course.settings.practice_seed)
    data = public_course(course, exercises)
    for exercise in exercises:
        pack = practice.get(exercise.id)
        data[f"packs/{exercise.id}.pack"] = encode_recording(pack)
        data[f"packs/{exercise.id}.mistakes"] = encode_recording(practice.recorded_mistakes(pack))
        if exercise.speed:
            data[f"packs/{exercise.id}.speed"] = _reference_time(practice, exercise)
    data |= {"__init__.py": b"", engine.file_name: engine.content()}
    name = KIT_PREFIX + digest(msgspec.msgpack.encode(data))[:10]
    files = {f"{name}/{file}": content for file, content in data.items()}
    wheel = Wheel(name, _release_time(name, folder), files, course_requirements(course, exercises))
    # What a notebook's set-up cell reads, whatever a browser has renamed the file to.
    about = {
        "name": name,
        "released": int(wheel.version),
        "file": wheel.file_name,
        "engine": engine.version,
        "engine_file": f"{name}/{engine.file_name}",
        "exercises": [exercise.id for exercise in exercises],
    }
    wheel.comment = msgspec.json.encode(about)
    return wheel


def _reference_time(practice: PackStore, exercise: Exercise) -> bytes:
    """Kept beside the pack, since a new measurement would make an unchanged kit a new one."""
    path = practice.path(exercise.id).with_suffix(".speed")
    if not path.is_file():
        with closing(Grader(practice, warm=False)) as grader:
            ratios = [grader.pace(exercise).in_yardsticks() for _ in range(3)]
        write_atomically(path, b"%.2g" % median(ratios))
    return path.read_bytes()


def _release_time(name: str, folder: Path) -> str:
    """The version, by which a notebook tells the newer kit. An unchanged kit keeps its own."""
    for earlier in folder.glob(f"wheels/{name}-*-py3-none-any.whl"):
        return earlier.name.split("-")[1]
    # To the millisecond, since a release can take less than a second.
    return datetime.now(UTC).strftime("%Y%m%d%H%M%S%f")[:-3]
