"""Finds an exercise's function among a submission's files, by its definition."""

import ast
import re
from functools import cached_property
from pathlib import PurePosixPath

from msgspec import msgpack

from grader.core.calls.wire import Chunk, Program
from grader.core.course import Course
from grader.core.files import digest
from grader.core.submission import Submission
from grader.core.verdict import Verdict
from grader.engine.answers.cells import Cell
from grader.engine.answers.code_files import CodeFiles
from grader.engine.answers.found import FoundAnswer, place_in
from grader.engine.answers.obstacles import Absence, syntax_finding
from grader.engine.answers.slicing import Module, is_stub, own_imports
from grader.engine.answers.statements import Statement
from grader.findings import Finding

_LISTED = 8
_HOME = "<home>"
# The lines that the kit's own notebooks come with.
_KIT_CELL = re.compile(r"(check|hint|figure|prepare_kit)\(")


class AnswerFinder:
    def __init__(
        self, submission: Submission, course: Course, earlier: "AnswerFinder | None" = None
    ) -> None:
        """What an `earlier` finder parsed is kept for the files that have not changed."""
        self._course = course
        self._importable = course.importable
        self._intake_notes = submission.notes
        self._found: dict[str, FoundAnswer | Verdict] = {}
        self._files: CodeFiles = CodeFiles(submission.files, earlier._files if earlier else None)

    @property
    def notes(self) -> list[Finding]:
        """On the submission as a whole, as far as it has been looked at."""
        return self._intake_notes + self._files.problems

    def find(self, function: str) -> FoundAnswer | Verdict:
        """The answer to run, or the verdict if there is nothing to run."""
        if function not in self._found:
            self._found[function] = self._find(function)
        return self._found[function]

    def fingerprint(self, function: str) -> str:
        """Changes whenever the verdict on this function, or a line number in it, could."""
        found = self.find(function)
        if isinstance(found, Verdict):
            return digest(msgpack.encode(found))
        places = [(s.cell.file, s.cell.number, s.line) for s in found.statements]
        return digest(msgpack.encode((found.program, places, found.notes)))

    def _find(self, function: str) -> FoundAnswer | Verdict:
        mentioning = self._files.mentioning(function)
        candidates = {m: d for m in mentioning if (d := m.definition(function))}
        candidates = candidates or {m: a for m in mentioning if (a := _assignment(m, function))}
        if not candidates:
            return self._absence.verdict(function)

        def rank(module: Module) -> tuple[bool, ...]:
            statement = candidates[module]
            # In another exercise's file, a function of this name is that exercise's helper.
            is_helper = module.name != function and module.name in self._course.ids
            return is_stub(statement), is_helper, module.name != function, statement.node is None

        def preference(module: Module) -> tuple[tuple[bool, ...], int, int]:
            return rank(module), -_newness(module.file), module.file.count("/")

        module = min(candidates, key=preference)
        definition = candidates[module]
        if is_stub(definition):
            last_line = place_in(definition, definition.text.count("\n") + 1)
            return Verdict("unfilled", finding=Finding("unfilled"), place=last_line)
        notes = _repetition_notes(module, function, definition)
        if rivals := [
            other.file
            for other, statement in candidates.items()
            if rank(other)[:2] == rank(module)[:2] and not _same_code(statement, definition)
        ]:
            notes.append(Finding("ambiguous", {"chosen": module.file, "others": rivals[:_LISTED]}))
        return self._assemble(function, module, definition, notes)

    def cells(self) -> list[Cell]:
        """All the code that was handed in."""
        return self._files.all_cells()

    @cached_property
    def _absence(self) -> Absence:
        return Absence(self.cells(), self._course.ids, self.notes)

    def _assemble(
        self, function: str, home: Module, definition: Statement, notes: list[Finding]
    ) -> FoundAnswer | Verdict:
        needed = self._needed(function, home)
        pairs = [(name, s) for name, statements in needed.items() for s in statements]
        if broken := [s for _, s in pairs if s.node is None and s.is_definition] or [
            s
            for name, s in pairs
            if s.node is None and not any(s.binds & o.binds for o in needed[name] if o.node)
        ]:
            finding, place = syntax_finding(definition if definition in broken else broken[0])
            return Verdict("error", finding=finding, place=place, notes=notes)
        pairs = [(name, statement) for name, statement in pairs if statement.node]
        if skipped := _skipped(home, needed[_HOME]):
            lines = [[s.cell.number, s.line, s.last_line] for s in skipped[:_LISTED]]
            values = {"file": home.file, "lines": lines, "more": len(skipped[_LISTED:])}
            notes.append(Finding("skipped", values))
        chunks = [Chunk(name, s.text, tuple(sorted(s.binds))) for name, s in pairs]
        # A module of which nothing is needed must still be importable.
        chunks += [Chunk(name, "") for name, statements in needed.items() if not statements]
        program = Program(function, _HOME, tuple(chunks))
        return FoundAnswer(program, definition, [statement for _, statement in pairs], notes)

    def _needed(self, function: str, home: Module) -> dict[str, list[Statement]]:
        """By module: the answer's own, and each of the student's files that it imports."""

        def is_own(parts: list[str]) -> bool:
            # A stray numpy.py or random.py never stands in for the real one.
            return parts[0] not in self._importable and bool(self._files.named(parts[-1].lower()))

        def nearest(name: str) -> Module:
            around = set(PurePosixPath(home.file).parents)
            modules = self._files.named(name)
            return max(modules, key=lambda m: len(around & set(PurePosixPath(m.file).parents)))

        wanted, pending = {_HOME: {function}}, [_HOME]
        needed: dict[str, list[Statement]] = {}
        while pending:
            name = pending.pop()
            needed[name] = (home if name == _HOME else nearest(name)).needed(wanted[name])
            for other, asked in own_imports(needed[name], is_own):
                if other not in wanted or not asked <= wanted[other]:
                    wanted.setdefault(other, set()).update(asked)
                    pending.append(other)
        return needed


def _newness(file: str) -> int:
    """A browser numbers later downloads, an LMS later uploads, and people write 최종 or v2."""
    numbers = re.findall(r"(?i)(?:\(|-|(?<![a-z])v)(\d{1,3})\)?(?=\.|$)|\((\d\d?)\)/", file)
    words = re.findall(r"(?i)최종|수정|재제출|final", file)
    return sum(int(a or b) for a, b in numbers) + len(words)


def _assignment(module: Module, function: str) -> Statement | None:
    """`gini = impurity`, `import x as gini`, or a definition inside `if` or `try`."""
    for statement in reversed(module.binders.get(function, [])):
        node = statement.node
        if not isinstance(node, ast.Import | ast.ImportFrom):
            return statement if function not in statement.uses or "def " in statement.text else None
        if node.names[0].asname:
            return statement
    return None


def _same_code(one: Statement, other: Statement) -> bool:
    return one.text.split() == other.text.split()


def _repetition_notes(module: Module, function: str, chosen: Statement) -> list[Finding]:
    filled = [statement for statement in module.definitions(function) if not is_stub(statement)]
    if len(filled) < 2:
        return []
    values = {"function": function, "times": len(filled), "place": place_in(chosen)}
    return [Finding("redefined", {**values, "is_last": chosen is filled[-1]})]


def _skipped(module: Module, needed: list[Statement]) -> list[Statement]:
    """The experiments that were not run. Unused functions and imports need no mention."""
    used = set(needed)
    return [
        statement
        for statement in module.statements
        if statement not in used
        and not statement.is_definition
        and not isinstance(statement.node, ast.Import | ast.ImportFrom)
        and not isinstance(getattr(statement.node, "value", None), ast.Constant)
        and not _KIT_CELL.match(statement.text)
    ]
