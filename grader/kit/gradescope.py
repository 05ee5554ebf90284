"""The zip for Gradescope. Unlike a kit it holds the secret side, which only staff can see there."""

import sys

from grader.course import Course, Exercise
from grader.kit.contents import public_course
from grader.kit.wheel import build_wheel, engine_files, files_under, requirements, zipped
from grader.packs.store import PackStore
from grader.reports.templating import render


def autograder_zip(course: Course, exercises: list[Exercise]) -> bytes:
    left_out = set(course.ids) - {exercise.id for exercise in exercises}
    # One exercise's tests may use another's reference.
    secret = {
        f"solutions/{name}": data
        for name, data in files_under(course.secret).items()
        if (folder := name.split("/")[0]) not in left_out or name == f"{folder}/{folder}.py"
    }
    data = public_course(course, exercises) | secret
    package = engine_files() | {f"data/{name}": data[name] for name in data}
    # The same versions draw the same examples, and so give the grades of `grader grade` here.
    pins = [f"{name}=={version}" for name, version in PackStore(course).versions.items() if version]
    needs = requirements(course.settings.allowed_imports, for_students=False) + pins
    wheel_name, wheel = build_wheel(package, needs, "gradescope")
    # This version, since the pinned numpy is known to exist for it.
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    scripts = {
        name: render(f"platforms/gradescope/{name}.j2", wheel=wheel_name, python=python).encode()
        for name in ("setup.sh", "run_autograder")
    }
    return zipped({**scripts, wheel_name: wheel})
