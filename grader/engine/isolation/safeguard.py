"""Where nothing confines a worker, keeps a student's experiments off their own computer.

The statements around an answer run at every check, and may delete files or download data. They
get the refusals that confinement would give. This stops accidents, not an attacker.
"""

import os
import sys
from pathlib import Path
from typing import Any

_REFUSED = (
    *("subprocess.", "socket.", "webbrowser.", "os.system", "os.exec", "os.spawn", "os.fork"),
    *("os.posix_spawn", "os.startfile", "os.kill", "os.chdir", "_winapi.CreateProcess"),
    "os.mkdir",
)
_CHANGES_FILES = {"os.remove", "os.rename", "os.rmdir", "os.truncate", "os.chmod"}
_CHANGES_FILES |= {"os.link", "os.symlink", "shutil.rmtree", "shutil.move", "sqlite3.connect"}


class Safeguard:
    """Active inside a `with` block."""

    def __init__(self) -> None:
        self._is_on = False
        self._scratch = Path.cwd().resolve()
        numpy_home = Path(sys.modules["numpy"].__path__[0]).parent
        self._libraries = [Path(home).resolve() for home in (sys.base_prefix, numpy_home)]
        sys.addaudithook(self._audit)

    def __enter__(self) -> None:
        self._is_on = True

    def __exit__(self, *_: object) -> None:
        self._is_on = False

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._is_on:
            return
        if event.startswith(_REFUSED):
            raise PermissionError(event)
        if event == "open":
            is_reading = not arguments[2] & (os.O_WRONLY | os.O_RDWR)
            self._require_inside(arguments[0], self._libraries if is_reading else [])
        elif event in _CHANGES_FILES:
            for path in arguments[:2]:
                self._require_inside(path, [])

    def _require_inside(self, path: object, other_homes: list[Path]) -> None:
        if isinstance(path, str | bytes | os.PathLike) and path != os.devnull:
            place = Path(os.fsdecode(path)).resolve()
            if not any(place.is_relative_to(home) for home in (self._scratch, *other_homes)):
                raise PermissionError(os.fsdecode(path))
