import gc
import os
import tempfile
from contextlib import closing

import pytest
from hypothesis import settings

from grader.core.course import Course
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from tests.kits import kit, released  # noqa: F401
from tests.support import chromium, grade_files

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As the command does. With all that pytest keeps alive, each full collection is slow.
gc.set_threshold(50_000)

# Under GitHub Actions, `check` would annotate this project's own job.
os.environ.pop("GITHUB_ACTIONS", None)

# One cache for the whole run, inherited by xdist's workers and by every command that tests start.
if "GRADER_CACHE" not in os.environ:
    _cache = tempfile.TemporaryDirectory(prefix="test-cache-")
    os.environ["GRADER_CACHE"] = _cache.name


@pytest.fixture(scope="session")
def course():
    return Course()


@pytest.fixture(scope="session")
def grader(course):
    with closing(Grader(PackStore(course), warm=True)) as made:
        yield made


@pytest.fixture(scope="session")
def portable(course):
    with closing(Grader(PackStore(course), warm=True, portable=True)) as made:
        yield made


@pytest.fixture
def sandbox():
    return "native"


def pytest_generate_tests(metafunc):
    if (
        metafunc.definition.get_closest_marker("both_sandboxes")
        and "grade" in metafunc.fixturenames
    ):
        metafunc.parametrize("sandbox", ["native", pytest.param("wasm", marks=pytest.mark.slow)])


@pytest.fixture
def grade(request, sandbox, course):
    """`grade(source or {file: content}, exercise)` by the students' own route.

    All have one owner, so in the portable sandbox each also meets what the ones before left.
    """
    grader = request.getfixturevalue("portable" if sandbox == "wasm" else "grader")
    return lambda files, exercise="one_se_rule": grade_files(grader, files, exercise, owner=course)


@pytest.fixture(scope="module")
def browser():
    path = chromium()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
