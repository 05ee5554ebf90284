"""Which of the student's files an import means: Python's choice first, then the nearest."""

import os
import posixpath
import sys
from pathlib import Path

from grader.core.calls.wire import Module


class OwnFiles:
    """A module is known by its place: its path without the suffix, or a package's folder."""

    def __init__(self, modules: list[Module]) -> None:
        self.home = posixpath.dirname(modules[0].path)
        self._modules: dict[str, Module] = {}
        self._folders = {""}
        # Later ones win: a package over a module, and either over a notebook.
        for module in sorted(modules, key=_precedence):
            place = posixpath.splitext(module.path)[0].removesuffix("/__init__")
            self._modules[place] = module
            self._folders.update(_parents(module.path))

    def at(self, place: str) -> Module | None:
        """None for a folder that has no `__init__.py`."""
        return self._modules.get(place)

    def beside_the_answer(self, name: str) -> str | None:
        place = posixpath.join(self.home, name)
        return place if place in self._modules else None

    def inside(self, folder: str, name: str) -> str | None:
        return self._search([folder], name)

    def anywhere(self, name: str) -> str | None:
        """Where Python would find nothing, the student ran it from another folder or renamed it."""
        around = set(_parents(f"{self.home}/x"))

        def distance(folder: str) -> tuple[int, int, str]:
            return -len(around & set(_parents(f"{folder}/x"))), folder.count("/"), folder

        return self._search([*self._search_path(), *sorted(self._folders, key=distance)], name)

    def _search_path(self) -> list[str]:
        """`sys.path`, with the working folder standing for the answer's own."""
        added_first: list[str] = []
        added_last: list[str] = []
        before_library = True
        for entry in sys.path:
            if not isinstance(entry, str) or entry.startswith(sys.base_prefix):
                before_library = False
                continue
            try:
                relative = Path(os.path.relpath(entry or ".")).as_posix()
            # On Windows, another drive.
            except ValueError:
                continue
            folder = posixpath.normpath(posixpath.join(self.home, relative))
            (added_first if before_library else added_last).append("" if folder == "." else folder)
        return [*added_first, self.home, *added_last]

    def _search(self, folders: list[str], name: str) -> str | None:
        renamed = [place for place, module in self._modules.items() if module.name == name.lower()]
        for folder in folders:
            if posixpath.join(folder, name) in self._modules:
                return posixpath.join(folder, name)
            in_folder = [place for place in renamed if posixpath.dirname(place) == folder]
            if in_folder:
                return max(in_folder)
        packages = [posixpath.join(folder, name) for folder in folders]
        return next((package for package in packages if package in self._folders), None)


def _precedence(module: Module) -> tuple[bool, bool]:
    return module.path.lower().endswith(".py"), module.path.endswith("/__init__.py")


def _parents(path: str) -> list[str]:
    parts = path.split("/")
    return ["/".join(parts[:length]) for length in range(1, len(parts))]
