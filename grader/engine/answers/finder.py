"""Finds the statements of a submission that may define an exercise's function."""

import ast
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import msgpack

from grader.core.calls.wire import Program
from grader.core.course import Course
from grader.core.files import digest
from grader.core.submission import Submission
from grader.engine.answers.absence import Absence
from grader.engine.answers.cells import Cell
from grader.engine.answers.code_files import CodeFiles
from grader.engine.answers.programs import Listing
from grader.engine.answers.sources import Source, module_name
from grader.engine.answers.statements import ANY_NAME, Statement
from grader.engine.answers.surroundings import Version
from grader.findings import Finding


@dataclass
class Candidates:
    """The statements of one source that may set the function's name, in order."""

    source: Source
    written: list[Statement] = field(default_factory=list)
    stubs: list[Statement] = field(default_factory=list)
    broken: list[Statement] = field(default_factory=list)
    # `from other import function`: another file's version, in new surroundings.
    imported: list[Statement] = field(default_factory=list)

    @property
    def is_certain(self) -> bool:
        """Whether `written` are its versions for sure, with no need to run the file and see."""
        are_definitions = all(statement.is_definition for statement in self.written)
        return are_definitions and not self.source.binders(ANY_NAME)


class AnswerFinder:
    def __init__(
        self, submission: Submission, course: Course, live: str | None = None, owner: object = None
    ) -> None:
        """With `live`, only what that file's name holds at its end counts, as in a kernel."""
        self._course, self.live = course, live
        # Only the code of one owner may share a process. An author's samples have one in common.
        self.owner = owner or object()
        self._files = CodeFiles(submission.files)
        # On the submission as a whole.
        self.notes: list[Finding] = submission.notes + self._files.problems
        # What running it has shown, so that no exercise pays for the same experiment again.
        self.slow_texts: set[str] = set()
        self.hopeless: set[Statement] = set()
        self.seconds_lost = 0.0

    def candidates(self, function: str) -> list[Candidates]:
        """By source, the likeliest first. That order only breaks ties."""

        def order(source: Source) -> tuple[bool, bool, int]:
            name = module_name(source.path)
            # In another exercise's file, a function of this name is that exercise's helper.
            is_own = name == function.lower()
            is_helper = not is_own and name in map(str.lower, self._course.ids)
            return is_helper, not is_own, source.path.count("/")

        sources = [s for s in self._files.mentioning(function) if self.live in (None, s.path)]
        found = [_candidates(source, function) for source in sorted(sources, key=order)]
        return [c for c in found if c.source.binders(function) or not c.is_certain]

    def listing(self, version: Version, statements: list[Statement]) -> Listing:
        source = version.source
        may_import = any("import" in s.text or not source.is_plain(s) for s in statements)
        sources = self._files.loadable_from(source) if may_import else [source]
        return Listing(sources, statements, version.statement)

    def last_program(self, function: str) -> Program | None:
        """Of a trusted answer: its last version, as it stood when its own cell had finished."""
        for candidates in self.candidates(function):
            if candidates.written:
                version = Version(function, candidates.source, candidates.written[-1])
                statements = next(version.surroundings()).statements
                return self.listing(version, statements).program(function)
        return None

    def fingerprint(self, function: str) -> str:
        """Changes whenever the verdict on this function, or a line number in it, could."""
        found = [c for c in self.candidates(function) if c.written or c.broken or c.imported]
        sources = [loaded for c in found for loaded in self._files.loadable_from(c.source)]
        if not any(c.written and c.is_certain for c in found):
            # Why a function is missing is told from all the files.
            return self._whole_fingerprint
        sources += [c.source for c in self.candidates(function) if not c.is_certain]
        return digest(msgpack.encode([source.cells for source in dict.fromkeys(sources)]))

    @cached_property
    def _whole_fingerprint(self) -> str:
        return digest(msgpack.encode((self.cells(), self.notes)))

    def cells(self) -> list[Cell]:
        """All the code that was handed in."""
        return [cell for source in self._files.sources for cell in source.cells]

    @cached_property
    def absence(self) -> Absence:
        return Absence(self._files.sources, self._course.ids, self.notes)


def _candidates(source: Source, function: str) -> Candidates:
    found = Candidates(source)
    for statement in source.binders(function):
        if statement.node is None:
            found.broken.append(statement)
        elif statement.is_stub:
            found.stubs.append(statement)
        elif _imports_as_it_is(statement, function):
            found.imported.append(statement)
        else:
            found.written.append(statement)
    return found


def _imports_as_it_is(statement: Statement, function: str) -> bool:
    node = statement.node
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return False
    return any(alias.name == function for alias in node.names)
