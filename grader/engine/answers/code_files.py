"""A submission's files as modules. A file is decoded and parsed only once it is asked for."""

from collections import defaultdict
from itertools import chain

from grader.engine.answers.cells import MAX_CODE_KB, Cell, Unreadable, module_name, read_cells
from grader.engine.answers.slicing import Module
from grader.findings import Finding

_MAX_TOTAL_CODE = 4 * MAX_CODE_KB * 1024


class CodeFiles:
    def __init__(self, files: dict[str, bytes], earlier: "CodeFiles | None" = None) -> None:
        # Small files first, so that a large stray one cannot crowd out the answers.
        self._files = dict(sorted(files.items(), key=lambda item: (len(item[1]), item[0])))
        self._room = _MAX_TOTAL_CODE
        self._modules: dict[str, list[Module]] = {}
        self._problems: dict[str, Finding] = {}
        self._by_name = defaultdict(list)
        for file, data in self._files.items():
            self._by_name[module_name(file)].append(file)
            if earlier and earlier._modules.get(file) and earlier._files[file] == data:
                self._modules[file] = earlier._modules[file]

    @property
    def problems(self) -> list[Finding]:
        return [self._problems[file] for file in sorted(self._problems)]

    def mentioning(self, name: str) -> list[Module]:
        # In UTF-16, of either byte order, the letters of a name have zeros between them.
        narrow, wide = name.encode(), name.encode("utf-16-le")[:-1]
        files = [
            file
            for file, data in self._files.items()
            if narrow in data or (data[:2] in (b"\xff\xfe", b"\xfe\xff") and wide in data)
        ]
        return self._sorted(files)

    def named(self, name: str) -> list[Module]:
        """Among files of that name, and what the notebooks read so far write under it."""
        modules = self._sorted([*self._by_name.get(name, ()), *self._modules])
        return [module for module in modules if module.name == name]

    def all_cells(self) -> list[Cell]:
        return [cell for module in self._sorted(list(self._files)) for cell in module.cells]

    def _sorted(self, files: list[str]) -> list[Module]:
        modules = chain.from_iterable(map(self._read, dict.fromkeys(files)))
        return sorted(modules, key=lambda module: (module.file, module.name))

    def _read(self, file: str) -> list[Module]:
        if file not in self._modules:
            grouped = defaultdict(list)
            for cell in self._cells(file):
                grouped[cell.module].append(cell)
            self._modules[file] = [Module(name, file, cells) for name, cells in grouped.items()]
        return self._modules[file]

    def _cells(self, file: str) -> list[Cell]:
        try:
            cells = read_cells(file, self._files[file])
            if (size := sum(len(cell.text) for cell in cells)) > self._room:
                raise Unreadable("too_much_code", file=file, limit=MAX_CODE_KB)
        except Unreadable as problem:
            self._problems[file] = problem.finding
            return []
        self._room -= size
        return cells
