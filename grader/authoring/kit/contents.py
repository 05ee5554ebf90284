"""The files of a student's kit."""

from pathlib import Path

from grader.authoring.kit.course_wheel import course_wheel
from grader.authoring.kit.engine_wheel import student_engine
from grader.authoring.kit.notebooks import notebook
from grader.authoring.kit.stubs import stub_file
from grader.authoring.public_checks import public_checks
from grader.core.course import Course, Exercise
from grader.core.files import Files, files_under
from grader.core.locations import TEMPLATES
from grader.core.templating import render
from grader.engine.feedback import OWN_WORDING
from grader.engine.packs.secret_side import SecretSide
from grader.findings import UserError


def kit_files(course: Course, exercises: list[Exercise], folder: Path) -> Files:
    engine = student_engine()
    kit = course_wheel(course, exercises, engine, folder)
    files = _beside_the_stubs(course, exercises)
    for exercise in exercises:
        files[f"exercises/{exercise.id}.py"] = stub_file(course, exercise)
        files[f"tests/test_{exercise.id}.py"] = public_checks(SecretSide(course, exercise.id))
    # The engine lies apart, so that `wheels` offers just one file to upload to Colab.
    for wheel, place in ((kit, "wheels"), (engine, "wheels/engine")):
        content = wheel.content()
        files[f"{place}/{wheel.file_name}"] = files[f"classroom50/{wheel.file_name}"] = content
    lectures = list(dict.fromkeys(exercise.lecture for exercise in exercises))
    for lecture in lectures:
        own = [exercise for exercise in exercises if exercise.lecture == lecture]
        files[f"notebooks/lecture_{lecture}.ipynb"] = notebook(course, lecture, own, kit)
    values = {"course": course, "exercises": exercises, "kit": kit, "engine": engine}
    for name in files_under(TEMPLATES / "kit" / "files"):
        # Dot-files are spelt out in templates/, since packaging tools tend to drop them.
        target = name.removesuffix(".j2").replace("dot-", ".")
        files[target] = render(f"kit/files/{name}", **values).encode()
    return files


def _beside_the_stubs(course: Course, exercises: list[Exercise]) -> Files:
    """An author's own files, such as data or a helper. In a kit all stubs share one folder."""
    files: Files = {}
    stubs = {f"exercises/{exercise.id}.py" for exercise in exercises}
    for exercise in exercises:
        ours = ("exercise.toml", OWN_WORDING, f"{exercise.id}.py", f"test_{exercise.id}.py")
        for name, data in files_under(course.public / exercise.id).items():
            if name in ours or name.startswith(("figure.py", "figure_")):
                continue
            target = f"exercises/{name}"
            if target in stubs or files.get(target, data) != data:
                raise UserError("release.same_name", file=f"exercises/{exercise.id}/{name}")
            files[target] = data
    return files
