"""The pytest plugin that runs hidden tests live: `pytest solutions [--answers DIR]`.

Every pytest run in this environment loads it, so it imports the engine only once it is used.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from grader.authoring.properties import Answer
    from grader.core.course import Course
    from grader.engine.answers.finder import AnswerFinder


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--answers",
        type=Path,
        metavar="DIR",
        help="test this trusted folder of answers, in process, instead of the references",
    )


def pytest_configure(config: pytest.Config) -> None:
    answers = config.getoption("answers")
    if answers is not None and not answers.exists():
        raise pytest.UsageError(f"--answers: {answers} does not exist")


def pytest_pycollect_makemodule(module_path: Path) -> None:
    secret = module_path.parent.parent
    if secret.name == "solutions" and (secret.parent / "exercises" / "course.toml").is_file():
        _course(secret.parent).mount()


@cache
def _course(root: Path) -> "Course":
    from grader.core.course import Course

    return Course(root)


@cache
def _finder(root: Path, answers: Path) -> "AnswerFinder":
    from grader.engine.answers.finder import AnswerFinder
    from grader.engine.reading import read_submission

    return AnswerFinder(read_submission(answers.name, answers), _course(root))


@pytest.fixture
def answer(request: pytest.FixtureRequest) -> "Answer":
    """The answer under test: the reference, or the function found under --answers."""
    from grader.authoring.in_process import load_answer
    from grader.authoring.live import live_answer
    from grader.authoring.properties import Answer
    from grader.engine.packs.secret_side import SecretSide

    root, exercise_id = request.path.parents[2], request.path.parent.name
    secret = SecretSide(_course(root), exercise_id)
    reference, may_change = secret.reference, secret.exercise.may_change_arguments
    answers = request.config.getoption("answers")
    if answers is None:
        return live_answer(reference, reference, may_change)
    function = load_answer(_course(root), _finder(root, answers), exercise_id)
    if function is None:
        # From inside the test: a fixture's failure would be reported as an error of ours.
        return Answer(reference, lambda *_: pytest.fail("no answer", pytrace=False))
    return live_answer(reference, secret.as_graded(function), may_change)
