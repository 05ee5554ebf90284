import threading
from pathlib import Path

import pytest

from grader.core.files import decode, write_atomically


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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("x = 1  # 값\n", code) for code in ("utf-8", "utf-8-sig", "utf-16", "cp949")),
        ("# 끝", "cp949"),
        ("", "utf-8-sig"),
        ("# José, Müller\n", "latin-1"),
        ("# “quoted” – 5€\n", "cp1252"),
    ],
)
def test_text_comes_back_as_it_was_typed(text, encoding, caplog):
    assert decode(text.encode(encoding)) == text and not caplog.records
