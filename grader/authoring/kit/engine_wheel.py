"""The engine as a wheel, made from the installed package. It holds no course."""

import re
from importlib import metadata
from pathlib import Path

from grader.authoring.kit.wheel import Wheel
from grader.core.course import Course, Exercise
from grader.core.files import files_under
from grader.core.locations import PACKAGE, TEMPLATES
from grader.core.version import engine_version

_STUDENT_COMMANDS = {"__init__", "check", "watch", "hint", "figure", "list", "pack", "doctor"}
_INSTRUCTOR_ONLY = (
    "grader/cli/subset.py",
    "grader/classroom/",
    "grader/authoring/",
    "grader/engine/packs/drawing.py",
    "grader/engine/packs/expectations.py",
    "grader/engine/packs/faults.py",
    "grader/engine/packs/gradients.py",
    "grader/engine/packs/parts.py",
    "grader/engine/packs/settings.py",
    "grader/engine/packs/record.py",
    "grader/engine/packs/running_mistakes.py",
    "grader/engine/packs/secret_side.py",
    "grader/student/platforms/gradescope.py",
    "grader/data/templates/kit/",
    "grader/data/templates/review/",
    "grader/data/templates/scaffold/",
    "grader/data/templates/site/",
)
_STUDENT_NEEDS = {
    *("beautifulsoup4", "ipython", "jinja2", "msgspec", "numpy", "platformdirs", "psutil"),
    *("py-landlock", "pyseccomp", "pytest", "rich", "watchfiles"),
}


def full_engine() -> Wheel:
    installed = files_under(PACKAGE, "grader/")
    files = {name: data for name, data in installed.items() if not name.startswith("grader/data/")}
    files |= files_under(TEMPLATES, "grader/data/templates/")
    needs = [line for line in metadata.requires("grader") or () if "extra ==" not in line]
    script = b"[console_scripts]\ngrader = grader.cli.main:program\n"
    return Wheel("grader", engine_version(), files, needs, script)


def student_engine() -> Wheel:
    wheel = full_engine()
    wheel.files = {name: data for name, data in wheel.files.items() if _is_for_students(name)}
    wheel.requirements = [line for line in wheel.requirements if _name_in(line) in _STUDENT_NEEDS]
    return wheel


def _is_for_students(file: str) -> bool:
    if file.startswith("grader/cli/commands/"):
        return Path(file).stem in _STUDENT_COMMANDS
    return not file.startswith(_INSTRUCTOR_ONLY)


def _name_in(requirement: str) -> str:
    return re.split(r"[^\w-]", requirement)[0]


def course_requirements(course: Course, exercises: list[Exercise]) -> list[str]:
    """What pip calls the packages that the course allows, beyond the engine's own."""
    own = [name for exercise in exercises for name in course.packages(exercise)]
    extra = sorted({*course.settings.allowed_imports, *own} - _STUDENT_NEEDS)
    owners = metadata.packages_distributions() if extra else {}
    return [owners.get(name, [name])[0] for name in extra]
