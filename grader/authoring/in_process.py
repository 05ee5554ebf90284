"""A trusted answer as a function of this process, for `pytest --answers`."""

import sys

from grader.core.course import Course
from grader.engine.answers.finder import AnswerFinder
from grader.engine.isolation.loading import Function, Loader


def load_answer(course: Course, finder: AnswerFinder, name: str) -> Function | None:
    """Nothing stops a loop."""
    exercise, program = course.exercise(name), finder.last_program(name)
    importable = frozenset(sys.stdlib_module_names).union(course.packages(exercise))
    return Loader(program, importable, exercise.forbidden).function() if program else None
