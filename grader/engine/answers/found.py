"""An answer that is ready to run, and the way back from its chunks to the student's lines."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.core.calls.wire import Frame, Program
from grader.core.verdict import Place
from grader.engine.answers.statements import Statement
from grader.findings import Finding


@dataclass
class FoundAnswer:
    program: Program
    definition: Statement
    # One for each of the program's chunks.
    statements: list[Statement]
    notes: list[Finding] = field(default_factory=list)

    def locate(self, frames: Sequence[Frame]) -> Place:
        """The innermost of the student's lines, or else where the function is defined."""
        for frame in reversed(self._known(frames)):
            return place_in(self.statements[frame.chunk], frame.line)
        return place_in(self.definition)

    def locate_loop(self, frames: Sequence[Frame]) -> Place:
        """The `while` around a sampled line, which unlike that line is the same on every run."""
        for frame in reversed(self._known(frames)):
            statement = self.statements[frame.chunk]
            loops = [
                node.lineno
                for node in ast.walk(ast.parse(statement.text))
                if isinstance(node, ast.While)
                and node.lineno <= frame.line <= (node.end_lineno or 0)
            ]
            if loops:
                return place_in(statement, min(loops))
        return self.locate(frames)

    def _known(self, frames: Sequence[Frame]) -> list[Frame]:
        return [frame for frame in frames if 0 <= frame.chunk < len(self.statements)]


def place_in(statement: Statement, line: int = 1) -> Place:
    lines = statement.text.split("\n")
    index = min(max(line, 1), len(lines)) - 1
    cell = statement.cell
    return Place(cell.file, statement.line + index, lines[index].strip()[:200], cell.number)
