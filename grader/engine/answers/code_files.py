"""A submission's files as sources. A file is parsed only once it is asked for."""

import re
from collections import defaultdict

from grader.core.files import decode
from grader.engine.answers.cells import Cell, Unreadable, read_cells
from grader.engine.answers.sources import Source, module_name
from grader.engine.reading import MAX_CODE_KB
from grader.findings import Finding

_MAX_TOTAL_CODE = 4 * MAX_CODE_KB * 1024


class CodeFiles:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.sources: list[Source] = []
        self.problems: list[Finding] = []
        self._by_module: dict[str, list[Source]] = defaultdict(list)
        room = _MAX_TOTAL_CODE
        # Small files first, so that a large stray one cannot crowd out the answers.
        for file in sorted(files, key=lambda name: (len(files[name]), name)):
            try:
                cells = read_cells(file, decode(files[file]))
                size = sum(len(cell.text) for cell in cells)
                if size > room:
                    raise Unreadable("too_much_code", file=file, limit=MAX_CODE_KB)
            except Unreadable as problem:
                if not file.endswith("__init__.py"):
                    self.problems.append(problem.finding)
                continue
            room -= size
            self._add(cells)
        self.problems.sort(key=lambda problem: problem.values["file"])
        self.sources.sort(key=lambda source: (source.cells[0].file, source.path))

    def _add(self, cells: list[Cell]) -> None:
        by_path = defaultdict(list)
        for cell in cells:
            by_path[cell.path].append(cell)
        for path, own in by_path.items():
            source = Source(path, own, self._is_module)
            self.sources.append(source)
            self._by_module[module_name(path)].append(source)

    def _is_module(self, name: str) -> bool:
        return name.lower() in self._by_module

    def mentioning(self, name: str) -> list[Source]:
        word = re.compile(rf"{name}\b")
        return [s for s in self.sources if any(word.search(cell.text) for cell in s.cells)]

    def loadable_from(self, main: Source) -> list[Source]:
        """`main`, and every source that it may import or run, at any remove."""
        found = [main]
        asked: set[str] = set()
        for source in found:
            for name in sorted({word.lower() for word in source.may_load} - asked):
                asked.add(name)
                found += [other for other in self._by_module.get(name, ()) if other is not main]
        return found
