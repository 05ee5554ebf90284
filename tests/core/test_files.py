import threading
from pathlib import Path

from grader.core.files import write_atomically


def test_threads_writing_into_one_folder_keep_their_own_bytes(tmp_path, monkeypatch):
    both_have_written, rename = threading.Barrier(2), Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: (both_have_written.wait(), rename(*paths)))
    threads = [
        threading.Thread(target=write_atomically, args=(tmp_path / name, name.encode()))
        for name in "ab"
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            step(thread)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "a", "b": "b"}
