"""Folders that are named after what they hold, and so are made only once."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from grader.core.files import Files, digest

# It is given a folder to work in, and the path of the one to make.
Fill = Callable[[Path, Path], None]


def version_of(files: Files, *extra: object) -> str:
    """Changes with any file's name, content or place in the order, and with `extra`."""
    contents = [(name, digest(data)) for name, data in files.items()]
    return digest(repr((contents, extra)).encode())


def fill_once(place: Path, fill: Fill) -> None:
    """The place is whole or absent. Of it and its neighbours, one is filled at a time."""
    with FileLock(place.parent / "lock"):
        if not place.is_dir():
            with tempfile.TemporaryDirectory(dir=place.parent) as work:
                whole = Path(work, "whole")
                fill(Path(work), whole)
                whole.rename(place)
