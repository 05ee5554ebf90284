"""The runtime is fetched once, and only what has its pinned hash is kept."""

import pytest
from msgspec.structs import replace

from grader.core.progress import no_progress
from grader.engine.isolation.wasm import downloads
from grader.findings import UserError
from tests.support import run

pytestmark = pytest.mark.slow


def test_once_fetched_it_starts_no_download(monkeypatch):
    fetched = downloads.runtime(no_progress)
    monkeypatch.setattr(downloads, "_run", None)
    assert downloads.runtime(no_progress) == fetched and fetched.deno.is_file()


def test_a_file_with_another_hash_is_refused():
    wrong = {"crelt": downloads.NpmPin("1.0.7", {"index.js": "0" * 64})}
    with pytest.raises(UserError, match="wrong_hash"):
        downloads.from_npm("wrong", wrong, no_progress)
    assert not downloads._place("wrong", wrong).exists()


def test_a_wheel_with_another_hash_is_refused(tmp_path):
    wrong = replace(downloads.pins().wheels["msgspec"], hashes=("0" * 64,))
    with pytest.raises(UserError, match="cannot_download") as refusal:
        downloads._fetch_wheel("msgspec", wrong, tmp_path, tmp_path / "whole")
    assert "0" * 64 in str(refusal.value.finding) and not (tmp_path / "whole").exists()


def test_with_no_network_it_says_so(tmp_path):
    offline = {"GRADER_CACHE": str(tmp_path), "PIP_NO_INDEX": "1"}
    done = run("doctor", "--sandbox", "wasm", env=offline)
    assert done.returncode == 2 and "내려받지 못했습니다" in done.stderr
