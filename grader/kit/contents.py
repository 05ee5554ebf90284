"""The files of a student's kit. Each is named here: nothing is copied for merely lying there."""

from grader.answers.finder import AnswerFinder
from grader.course import Course, Exercise
from grader.findings import UserError
from grader.kit.notebooks import notebook
from grader.kit.wheel import Files, build_wheel, files_under, requirements, student_engine_files
from grader.locations import TEMPLATES
from grader.packs.store import PackStore, encode_pack
from grader.reports.templating import render
from grader.submissions.model import Submission


def public_course(course: Course, exercises: list[Exercise]) -> Files:
    """`exercises/` with only these exercises, and of them only what the engine reads."""
    own = {f"{e.id}/{file}" for e in exercises for file in ("exercise.toml", "figure.py")}
    exercise_folders = {*course.ids, *course.orphans}
    return {
        f"exercises/{name}": data
        for name, data in files_under(course.public).items()
        if name in own
        or name == "course.toml"
        or ("/" in name and name.split("/")[0] not in exercise_folders)
    }


def practice_wheel(course: Course, exercises: list[Exercise]) -> tuple[str, bytes]:
    practice = PackStore(course, course.settings.practice_seed)
    packs = {f"packs/{e.id}.pack": encode_pack(practice.get(e.id)) for e in exercises}
    data = public_course(course, exercises) | packs
    package = student_engine_files() | {f"data/{name}": data[name] for name in data}
    needs = requirements(course.settings.allowed_imports, for_students=True)
    return build_wheel(package, needs, "kit")


def kit_files(course: Course, exercises: list[Exercise]) -> Files:
    wheel_name, wheel = practice_wheel(course, exercises)
    files = {f"wheels/{wheel_name}": wheel, f"classroom50/{wheel_name}": wheel}
    for exercise in exercises:
        folder = course.public / exercise.id
        files[f"exercises/{exercise.id}.py"] = _stub(course, exercise)
        files[f"tests/test_{exercise.id}.py"] = (folder / f"test_{exercise.id}.py").read_bytes()
    lectures = list(dict.fromkeys(exercise.lecture for exercise in exercises))
    for lecture in lectures:
        own = [exercise for exercise in exercises if exercise.lecture == lecture]
        files[f"notebooks/lecture_{lecture}.ipynb"] = notebook(course, lecture, own)
    values = {"course": course, "exercises": exercises, "lectures": lectures, "wheel": wheel_name}
    for name in files_under(TEMPLATES / "kit" / "files"):
        # Dot-files are spelt out in templates/, since packaging tools tend to drop them.
        target = name.removesuffix(".j2").replace("dot-", ".")
        files[target] = render(f"kit/files/{name}", **values).encode()
    return files


def _stub(course: Course, exercise: Exercise) -> bytes:
    name = f"{exercise.id}.py"
    stub = (course.public / exercise.id / name).read_bytes()
    found = AnswerFinder(Submission("stub", {name: stub}), course).find(exercise.id)
    if getattr(found, "status", None) != "unfilled":
        raise UserError("release.filled_stub", file=f"exercises/{exercise.id}/{name}")
    return stub
