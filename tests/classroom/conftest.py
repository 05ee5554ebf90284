import pytest

from tests.classroom.downloads import Desk
from tests.support import chromium


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path, capsys)


@pytest.fixture(scope="module")
def browser():
    path = chromium()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def without_lines(monkeypatch):
    """For tests of whose grade is whose, where finding faulty lines would take most of the time."""
    monkeypatch.setattr("grader.engine.pointing.completing.complete", lambda trial, tried: None)
