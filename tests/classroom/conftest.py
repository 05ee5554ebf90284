import pytest

from tests.classroom.downloads import Desk


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path, capsys)


@pytest.fixture
def without_lines(monkeypatch):
    """For tests of whose grade is whose, where finding faulty lines would take most of the time."""
    monkeypatch.setattr("grader.engine.pointing.completing.complete", lambda trial, tried: None)
