"""The zip for Gradescope. Unlike a kit it holds the secret side, which only staff can see there."""

import sys

import msgspec

from grader.authoring.kit.course_wheel import public_course
from grader.authoring.kit.engine_wheel import course_requirements, full_engine
from grader.core.course import Course, Exercise
from grader.core.files import files_under, zipped
from grader.core.templating import render
from grader.engine.packs.store import PackStore


def autograder_zip(course: Course, exercises: list[Exercise]) -> bytes:
    left_out = set(course.ids) - {exercise.id for exercise in exercises}
    data = public_course(course, exercises)
    for name, content in files_under(course.secret).items():
        folder = name.split("/")[0]
        # One exercise's tests may use another's reference.
        if folder not in left_out or name == f"{folder}/{folder}.py":
            data[f"solutions/{name}"] = content
    data["points.json"] = msgspec.json.encode({each.id: each.points for each in exercises})
    wheel = full_engine()
    wheel.files |= {f"grader/data/{name}": content for name, content in data.items()}
    # The same versions draw the same examples, and so give the grades of `grader grade` here.
    pins = [f"{name}=={version}" for name, version in PackStore(course).versions.items() if version]
    wheel.requirements += course_requirements(course, exercises) + pins
    # This version, since the pinned numpy is known to exist for it.
    values = {"wheel": wheel.file_name, "python": "{}.{}".format(*sys.version_info)}
    scripts = [
        (name, render(f"platforms/gradescope/{name}.j2", **values).encode())
        for name in ("setup.sh", "run_autograder")
    ]
    return zipped([*scripts, (wheel.file_name, wheel.content())])
