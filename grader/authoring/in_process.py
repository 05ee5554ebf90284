"""A trusted answer as a function of this process, for `pytest --answers`."""

from grader.core.course import Course
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.surroundings import Version
from grader.engine.isolation.loading import Function, Loader


def load_answer(course: Course, finder: AnswerFinder, name: str) -> Function | None:
    """Its last version, as it stood when its own cell had finished. Nothing stops a loop."""
    for candidates in finder.candidates(name):
        if candidates.written:
            version = Version(name, candidates.source, candidates.written[-1])
            listing = finder.listing(version, next(version.surroundings()).statements)
            return Loader(listing.program(name), course.importable).function()
    return None
